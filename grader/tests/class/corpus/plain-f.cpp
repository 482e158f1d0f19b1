#include "puzzleSolver.hpp"
#include <queue>

class Solver {
public:
    Solver(std::string x, std::string y, std::string z) : first(x), second(y), total(z) {}

    int number(const std::string& w) {
        int n = 0;
        for (size_t k = 0; k < w.size(); ++k) n = 10 * n + table[w[k] - 'A'];
        return n;
    }

    bool attempt(std::queue<char> todo, int mask) {
        if (todo.empty()) return number(first) + number(second) == number(total);
        char next = todo.front();
        todo.pop();
        for (int v = 9; v >= 0; --v) {
            table[next - 'A'] = v;
            if (!(mask & (1 << v)) && attempt(todo, mask | (1 << v))) return true;
        }
        return false;
    }

    std::string first, second, total;
    int table[26];
};

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::queue<char> todo;
    for (char c : s1 + s2 + s3) {
        if (mapping.insert({c, 0}).second) todo.push(c);
    }
    Solver solver(s1, s2, s3);
    if (!solver.attempt(todo, 0)) return false;
    for (auto& entry : mapping) entry.second = solver.table[entry.first - 'A'];
    return true;
}
