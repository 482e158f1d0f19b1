#include "puzzleSolver.hpp"

struct State {
    int count = 0;
    char letter[26];
    long long weight[26] = {};
    int digit[26];
    bool used[10] = {};

    void add(const std::string& word, int sign) {
        long long place = sign;
        for (int i = word.size() - 1; i >= 0; i--, place *= 10) {
            int k = 0;
            while (k < count && letter[k] != word[i]) k++;
            if (k == count) letter[count++] = word[i];
            weight[k] += place;
        }
    }
};

template <int Depth>
bool search(State& state, int next, long long total) {
    if constexpr (Depth > 10) {
        return false;
    } else {
        if (next == state.count) return total == 0;
        for (int d = 0; d < 10; d++) {
            if (state.used[d]) continue;
            state.used[d] = true;
            state.digit[next] = d;
            if (search<Depth + 1>(state, next + 1, total + d * state.weight[next])) return true;
            state.used[d] = false;
        }
        return false;
    }
}

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    State state;
    state.add(s1, 1);
    state.add(s2, 1);
    state.add(s3, -1);
    if (state.count > 10) return false;
    const bool solved = search<0>(state, 0, 0);
    if (solved) {
        for (int i = 0; i < state.count; i++) mapping[state.letter[i]] = state.digit[i];
    }
    return solved;
}
