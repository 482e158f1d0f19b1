#include "puzzleSolver.hpp"

#include <cstdlib>
#include <vector>

struct Term {
    char letter;
    long long weight;
};

struct Balance {
    std::unordered_map<char, unsigned>& mapping;
    std::vector<Term> terms = {};  // the heaviest first
    bool used[10] = {};

    // `rest` is the most that the letters from `next` on can add or take away.
    bool search(std::size_t next, long long total, long long rest) {
        if (next == terms.size()) return total == 0;
        if (std::llabs(total) > rest) return false;
        const Term term = terms[next];
        for (unsigned digit = 0; digit <= 9; ++digit) {
            if (used[digit]) continue;
            used[digit] = true;
            mapping[term.letter] = digit;
            if (search(next + 1, total + term.weight * digit, rest - 9 * std::llabs(term.weight)))
                return true;
            used[digit] = false;
        }
        return false;
    }
};

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    std::unordered_map<char, long long> weights;
    long long place = 1;
    for (std::size_t i = s1.size(); i > 0; --i, place *= 10) weights[s1[i - 1]] += place;
    place = 1;
    for (std::size_t i = s2.size(); i > 0; --i, place *= 10) weights[s2[i - 1]] += place;
    place = 1;
    for (std::size_t i = s3.size(); i > 0; --i, place *= 10) weights[s3[i - 1]] -= place;
    if (weights.size() > 10) return false;

    Balance balance{mapping};
    std::string cancelled;
    long long reach = 0;
    for (const auto& [letter, weight] : weights) {
        if (weight == 0) {
            cancelled += letter;
            continue;
        }
        auto at = balance.terms.begin();
        while (at != balance.terms.end() && std::llabs(at->weight) > std::llabs(weight)) ++at;
        balance.terms.insert(at, {letter, weight});
        reach += 9 * std::llabs(weight);
    }
    if (!balance.search(0, 0, reach)) return false;

    for (unsigned digit = 0; digit < 10 && !cancelled.empty(); ++digit) {
        if (balance.used[digit]) continue;
        mapping[cancelled.back()] = digit;
        cancelled.pop_back();
    }
    return true;
}
