#include "kinds/summation/staff/equation_drafts.hpp"

#include "util/text.hpp"

namespace pg::inline kinds::summation {
namespace {

/// The letter or digit `column` places from the right, or 0 past the word's start.
char in_column(const std::string& word, std::size_t column) {
    return column < word.size() ? word[word.size() - 1 - column] : '\0';
}

std::size_t column_count(const Equation& equation) {
    return std::max({equation.words[0].size(), equation.words[1].size(), equation.words[2].size()});
}

/// Looks for digits that satisfy a few neighbouring columns, ignoring the others.
class ColumnWindow {
public:
    ColumnWindow(const Equation& equation, std::size_t end) : equation_(equation), end_(end) {
        digits_.fill(-1);
        digits_[0] = 0;
    }

    /// `total` is the carry plus the column's rows above `row`.
    bool holds(std::size_t column, std::size_t row, int total) {
        if (column == end_) return total == 0 || end_ < column_count(equation_);
        int& digit = digits_[static_cast<unsigned char>(in_column(equation_.words[row], column))];
        if (digit >= 0) {
            if (row < 2) return holds(column, row + 1, total + digit);
            return total % 10 == digit && holds(column + 1, 0, total / 10);
        }
        bool found = false;
        for (std::size_t choice = 0; choice < 10 && !found; ++choice) {
            if (std::exchange(taken_[choice], true)) continue;
            digit = static_cast<int>(choice);
            found = holds(column, row, total);
            taken_[choice] = false;
        }
        digit = -1;
        return found;
    }

private:
    const Equation& equation_;
    std::size_t end_;
    std::array<int, 128> digits_{};
    std::array<bool, 10> taken_{};
};

/// Words of digits that add up, with addends of these lengths, from a random set of `count` digits.
std::optional<Equation> true_digits(Random& random, std::size_t count, std::size_t first,
                                    std::size_t second) {
    std::string allowed = "0123456789";
    random.shuffle(allowed);
    allowed.resize(count);
    Equation sum;
    int carry = 0;
    for (std::size_t column = 0; column < std::max(first, second); ++column) {
        for (int attempt = 0;; ++attempt) {
            if (attempt == 30) return {};
            const char top = column < first ? random.pick(allowed) : '0';
            const char bottom = column < second ? random.pick(allowed) : '0';
            const int total = top - '0' + bottom - '0' + carry;
            const auto digit = static_cast<char>('0' + total % 10);
            if (!has(allowed, digit)) continue;
            if (column < first) sum.words[0].insert(0, 1, top);
            if (column < second) sum.words[1].insert(0, 1, bottom);
            sum.words[2].insert(0, 1, digit);
            carry = total / 10;
            break;
        }
    }
    if (carry != 0) sum.words[2].insert(0, 1, '1');
    return sum;
}

std::optional<Equation> ordinary_digits(Random& random, std::size_t count) {
    const std::size_t width = random.between((count + 2) / 3, std::min<std::size_t>(8, count + 2));
    const std::size_t other = width - random.below(std::min<std::size_t>(width, 3));
    return random.one_in(2) ? true_digits(random, count, width, other)
                            : true_digits(random, count, other, width);
}

/// Gives each digit a random letter.
std::optional<Equation> in_letters(Random& random, std::optional<Equation> sum, std::size_t letters) {
    if (!sum || sum->letters().size() != letters) return {};
    std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    random.shuffle(alphabet);
    for (auto& word : sum->words) {
        for (char& digit : word) digit = alphabet[static_cast<std::size_t>(digit - '0')];
    }
    return sum;
}

void change_one_digit(Random& random, Equation& sum) {
    const char digit = random.pick(sum.letters());
    std::string& word = sum.words[random.below(3)];
    word[random.below(word.size())] = digit;
}

Equation noise(Random& random, std::size_t letters) {
    Equation sum;
    for (auto& word : sum.words) {
        word.resize(random.between(1, letters + 1));
        for (char& digit : word) digit = static_cast<char>('0' + random.below(letters));
    }
    return sum;
}

}  // namespace

std::optional<Equation> draft_true_sum(Random& random, std::size_t letters) {
    return in_letters(random, ordinary_digits(random, letters), letters);
}

std::optional<Equation> draft_near_miss(Random& random, std::size_t letters) {
    auto sum = ordinary_digits(random, letters);
    if (sum) change_one_digit(random, *sum);
    auto equation = in_letters(random, sum, letters);
    return equation && !shortcut_refutes(*equation) ? equation : std::nullopt;
}

std::optional<Equation> draft_oddity(Random& random, std::size_t letters) {
    if (random.one_in(8)) return in_letters(random, noise(random, letters), letters);
    const std::size_t width = random.one_in(4) ? random.between(8, 10) : random.between(1, letters / 2 + 2);
    auto sum = true_digits(random, letters, width, random.one_in(2) ? width : random.between(1, width));
    if (!sum) return {};
    auto& [first, second, total] = sum->words;
    if (random.one_in(12)) {
        second.assign(second.size(), '0');
        total = first;
    }
    if (random.one_in(2)) std::swap(first, second);
    for (auto& word : sum->words) {
        if (random.one_in(6)) word.insert(0, random.between(1, 3), '0');
    }
    if (random.one_in(3)) change_one_digit(random, *sum);
    if (random.one_in(10) && total.size() > 1) total.erase(0, 1);
    return in_letters(random, sum, letters);
}

bool shortcut_refutes(const Equation& equation) {
    if (equation.letters().size() > 10) return true;
    const std::size_t columns = column_count(equation);
    for (std::size_t first = 0; first < columns; ++first) {
        ColumnWindow window(equation, std::min(first + 2, columns));
        const bool may_carry =
            first > 0 && first <= std::max(equation.words[0].size(), equation.words[1].size());
        if (!window.holds(first, 0, 0) && !(may_carry && window.holds(first, 0, 1))) return true;
    }
    return false;
}

}  // namespace pg::inline kinds::summation
