#include "puzzleSolver.hpp"

struct Adder {
    std::string top, bottom, sum;  // each reversed, so that the units come first
    std::unordered_map<char, unsigned>& mapping;
    bool used[10] = {};

    bool known(char letter) const { return mapping.count(letter) != 0; }

    // Tries each free digit for a letter, and takes the column again.
    bool guess(char letter, std::size_t i, unsigned carry) {
        for (unsigned digit = 0; digit < 10; ++digit) {
            if (used[digit]) continue;
            used[digit] = true;
            mapping[letter] = digit;
            if (column(i, carry)) return true;
            mapping.erase(letter);
            used[digit] = false;
        }
        return false;
    }

    bool bothAddends(std::size_t i, unsigned carry) {
        if (!known(top[i])) return guess(top[i], i, carry);
        if (!known(bottom[i])) return guess(bottom[i], i, carry);
        const unsigned total = mapping[top[i]] + mapping[bottom[i]] + carry;
        if (i >= sum.size()) return total % 10 == 0 && column(i + 1, total / 10);
        if (!known(sum[i])) return guess(sum[i], i, carry);
        return mapping[sum[i]] == total % 10 && column(i + 1, total / 10);
    }

    bool topOnly(std::size_t i, unsigned carry) {
        if (!known(top[i])) return guess(top[i], i, carry);
        const unsigned total = mapping[top[i]] + carry;
        if (i >= sum.size()) return total % 10 == 0 && column(i + 1, total / 10);
        if (!known(sum[i])) return guess(sum[i], i, carry);
        return mapping[sum[i]] == total % 10 && column(i + 1, total / 10);
    }

    bool bottomOnly(std::size_t i, unsigned carry) {
        if (!known(bottom[i])) return guess(bottom[i], i, carry);
        const unsigned total = mapping[bottom[i]] + carry;
        if (i >= sum.size()) return total % 10 == 0 && column(i + 1, total / 10);
        if (!known(sum[i])) return guess(sum[i], i, carry);
        return mapping[sum[i]] == total % 10 && column(i + 1, total / 10);
    }

    bool sumOnly(std::size_t i, unsigned carry) {
        if (known(sum[i])) return mapping[sum[i]] == carry && column(i + 1, 0);
        if (used[carry]) return false;
        used[carry] = true;
        mapping[sum[i]] = carry;
        if (column(i + 1, 0)) return true;
        mapping.erase(sum[i]);
        used[carry] = false;
        return false;
    }

    bool column(std::size_t i, unsigned carry) {
        if (i < top.size() && i < bottom.size()) return bothAddends(i, carry);
        if (i < top.size()) return topOnly(i, carry);
        if (i < bottom.size()) return bottomOnly(i, carry);
        if (i < sum.size()) return sumOnly(i, carry);
        return carry == 0;
    }
};

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    Adder adder{{s1.rbegin(), s1.rend()}, {s2.rbegin(), s2.rend()}, {s3.rbegin(), s3.rend()}, mapping};
    return adder.column(0, 0);
}
