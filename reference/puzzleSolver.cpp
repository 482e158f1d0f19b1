// Solves a summation puzzle the way one adds by hand: from the rightmost column, with a carry.
//
// Each level of the recursion gives one letter a digit, and checks the columns which that completes. A wrong
// guess is dropped at the first column that it spoils. No word ever becomes a number, so nothing overflows,
// and the recursion is at most ten letters deep however long the words are.

#include "puzzleSolver.hpp"

#include <cstddef>
#include <vector>

namespace {

constexpr unsigned base = 10;

/// Letters are numbered 0-9 in the order that the search meets them. `blank` pads short words, and is worth
/// 0.
using Letter = unsigned;
constexpr Letter blank = base;

/// A set of digits: bit d is set if d is in it.
using Digits = unsigned;
constexpr Digits all_digits = (1U << base) - 1;

struct Column {
    Letter top;
    Letter bottom;
    Letter sum;
};

/// What is known about one letter before the search starts.
struct Step {
    char name = 0;
    Digits allowed = all_digits;
    /// The columns [first, last) can be checked as soon as this letter has a digit.
    std::size_t first = 0;
    std::size_t last = 0;
    /// The digits that balance column `first`, by how far off (modulo 10) it is without this letter.
    Digits balancing[base] = {};
};

class Search {
public:
    Search(const std::string& s1, const std::string& s2, const std::string& s3) {
        const std::size_t addend_width = s1.size() > s2.size() ? s1.size() : s2.size();
        // One blank column past the longest word: it balances only if no carry is left over.
        const std::size_t width = (addend_width > s3.size() ? addend_width : s3.size()) + 1;
        columns_.reserve(width);
        for (std::size_t place = 0; place < width; ++place) {
            columns_.push_back({letter_at(s1, place), letter_at(s2, place), letter_at(s3, place)});
            if (too_many_letters_) return;
            if (letter_count_ > 0) complete_column(place);
        }
        narrow_leading_letters();
    }

    /// Searches until `wanted` solutions have turned up or none is left, and returns how many did.
    std::uint64_t run(std::uint64_t wanted) {
        if (too_many_letters_) return 0;
        wanted_ = wanted;
        assign(0, all_digits, 0);
        return found_;
    }

    /// The solution at which run() stopped.
    void copy_to(std::unordered_map<char, unsigned>& mapping) const {
        mapping.clear();
        for (Letter letter = 0; letter < letter_count_; ++letter)
            mapping[steps_[letter].name] = digit_[letter];
    }

private:
    /// The letter `place` columns from the right of `word`. A new letter gets the next number.
    Letter letter_at(const std::string& word, std::size_t place) {
        if (place >= word.size()) return blank;
        const char name = word[word.size() - 1 - place];
        for (Letter letter = 0; letter < letter_count_; ++letter) {
            if (steps_[letter].name == name) return letter;
        }
        if (letter_count_ == base) {
            too_many_letters_ = true;
            return blank;
        }
        steps_[letter_count_].name = name;
        return letter_count_++;
    }

    /// Hands a column to the newest letter, which is the last of those it needs to get a digit.
    void complete_column(std::size_t place) {
        const Letter letter = letter_count_ - 1;
        Step& step = steps_[letter];
        if (step.first == step.last) {
            step.first = place;
            const Column& column = columns_[place];
            // Modulo 10, taking a digit away is adding it nine times.
            const unsigned times = (column.top == letter ? 1U : 0U) + (column.bottom == letter ? 1U : 0U) +
                                   (column.sum == letter ? base - 1 : 0U);
            for (unsigned digit = 0; digit < base; ++digit) {
                step.balancing[(base - times * digit % base) % base] |= 1U << digit;
            }
        }
        step.last = place + 1;
    }

    /// The search reaches the left end last, so rule out now what one can see there at a glance.
    void narrow_leading_letters() {
        // A column that overhangs both addends holds just a carry.
        for (const Column& column : columns_) {
            if (column.top == blank && column.bottom == blank) allow_only(column.sum, 0b11U);
            if (column.sum != blank) continue;
            // What overhangs the sum must be 0.
            allow_only(column.top, 0b1U);
            allow_only(column.bottom, 0b1U);
        }
    }

    void allow_only(Letter letter, Digits digits) {
        if (letter != blank) steps_[letter].allowed &= digits;
    }

    /// Gives `letter`, and then each later one, every unused digit that fits. True means: stop searching.
    bool assign(Letter letter, Digits unused, unsigned carry) {
        if (letter == letter_count_) return ++found_ == wanted_;

        const Step& step = steps_[letter];
        Digits choices = unused & step.allowed;
        if (step.first != step.last) {
            const Column& column = columns_[step.first];
            digit_[letter] = 0;
            choices &= step.balancing[(added(column, carry) + base - digit_[column.sum]) % base];
        }
        for (; choices != 0; choices &= choices - 1) {
            const auto digit = static_cast<unsigned>(__builtin_ctz(choices));  // the smallest one left
            digit_[letter] = digit;
            unsigned next_carry = carry;
            if (columns_hold(step, next_carry) && assign(letter + 1, unused & ~(1U << digit), next_carry)) {
                return true;
            }
        }
        return false;
    }

    /// Adds up the columns that `step` completes, and leaves their carry in `carry`.
    bool columns_hold(const Step& step, unsigned& carry) const {
        for (std::size_t place = step.first; place < step.last; ++place) {
            const unsigned total = added(columns_[place], carry);
            carry = total >= base ? 1 : 0;
            if (total - carry * base != digit_[columns_[place].sum]) return false;
        }
        return true;
    }

    unsigned added(const Column& column, unsigned carry) const {
        return digit_[column.top] + digit_[column.bottom] + carry;
    }

    std::vector<Column> columns_;  // rightmost first
    Step steps_[base];
    Letter letter_count_ = 0;
    bool too_many_letters_ = false;
    unsigned digit_[base + 1] = {};
    std::uint64_t found_ = 0;
    std::uint64_t wanted_ = 0;
};

}  // namespace

bool puzzleSolver(const std::string& s1, const std::string& s2, const std::string& s3,
                  std::unordered_map<char, unsigned>& mapping) {
    Search search(s1, s2, s3);
    if (search.run(1) == 0) return false;
    search.copy_to(mapping);
    return true;
}

std::uint64_t count_solutions(const std::string& s1, const std::string& s2, const std::string& s3) {
    return Search(s1, s2, s3).run(UINT64_MAX);
}
