#include "kinds/program/comparison.hpp"

#include <cmath>

#include "util/encoding.hpp"

namespace pg::inline kinds {
namespace {

constexpr std::size_t longest_to_explain = 1U << 20U;
constexpr std::size_t shown_around = 30;

/// Reads a text as white space and words in turn.
struct WordCursor {
    std::string_view text;
    std::size_t at = 0;

    std::string_view take(bool space) {
        const std::size_t start = at;
        while (at < text.size() && is_space(text[at]) == space) ++at;
        return text.substr(start, at - start);
    }

    std::string take_gap(Spacing spacing) {
        const std::string_view gap = take(true);
        if (spacing == Spacing::exact) return std::string(gap);
        if (spacing == Spacing::tokens || at == text.size()) return {};
        const std::size_t last_line = gap.rfind('\n') + 1;
        return std::string(static_cast<std::size_t>(std::count(gap.begin(), gap.end(), '\n')), '\n')
            .append(gap.substr(last_line));
    }
};

bool words_agree(std::string_view actual, std::string_view expected, const Comparison& how) {
    if (actual == expected ||
        (how.ignore_case && actual.size() == expected.size() && lower(actual) == lower(expected)))
        return true;
    if (!how.absolute_tolerance && !how.relative_tolerance) return false;
    const auto found = parse_number(actual);
    const auto wanted = parse_number(expected);
    return found && wanted && how.numbers_agree(*found, *wanted);
}

/// Where in each text the two part ways.
std::optional<std::pair<std::size_t, std::size_t>> first_difference(std::string_view actual,
                                                                    std::string_view expected,
                                                                    const Comparison& how) {
    WordCursor mine{actual};
    WordCursor theirs{expected};
    while (true) {
        std::pair start{mine.at, theirs.at};
        const bool gaps_agree = mine.take_gap(how.spacing) == theirs.take_gap(how.spacing);
        const bool one_ended = (mine.at == actual.size()) != (theirs.at == expected.size());
        if (!gaps_agree && (!one_ended || how.spacing == Spacing::exact)) {
            while (start.first < mine.at && start.second < theirs.at &&
                   actual[start.first] == expected[start.second])
                start = {start.first + 1, start.second + 1};
            return start;
        }
        start = {mine.at, theirs.at};
        const std::string_view word = mine.take(false);
        if (!words_agree(word, theirs.take(false), how)) return start;
        if (word.empty()) return {};
    }
}

/// The line around an offset, with its spaces made visible.
std::string visible_line(std::string_view text, std::size_t at) {
    const std::size_t start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    if (start == text.size()) return "(the end)";
    const std::size_t end = std::min(text.find('\n', at), text.size());
    const std::size_t from = at - std::min(at - start, shown_around);
    std::string line = one_line(text.substr(from, end - from), 3 * shown_around);
    line = replace_all(replace_all(replace_all(line, " ", "·"), "\t", "→"), "\\x0d", "␍");
    return cat(from > start ? "…" : "", line, end < text.size() && !line.ends_with("…") ? "⏎" : "");
}

std::string without_spaces(std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, is_space);
    return kept;
}

/// Each line from its last ':', '?' or '>' on.
std::string without_prompts(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        kept += cat(line.substr(line.find_last_of(":?>") + 1), "\n");
    }
    return kept;
}

std::string slight_cause(std::string_view actual, std::string_view expected, Comparison how) {
    if (actual.size() + expected.size() > longest_to_explain) return {};
    const auto agree = [&](std::string_view a, std::string_view b) { return !first_difference(a, b, how); };
    const bool ignored_case = std::exchange(how.ignore_case, true);
    if (agree(actual, expected)) return "only letter case differs";
    how = {Spacing::tokens, ignored_case, how.absolute_tolerance, how.relative_tolerance};
    if (agree(actual, expected) || agree(without_spaces(actual), without_spaces(expected)))
        return "only spacing differs";
    const std::string bare = without_prompts(expected);
    if (!trim(bare).empty() && agree(without_prompts(actual), bare)) return "only a prompt or label differs";
    how.ignore_case = true;
    return agree(without_spaces(actual), without_spaces(expected)) ? "only letter case and spacing differ"
                                                                   : "";
}

}  // namespace

bool Comparison::numbers_agree(double actual, double expected) const {
    const double allowed =
        std::max(absolute_tolerance.value_or(0), relative_tolerance.value_or(0) * std::abs(expected));
    // 1.01 - 1 is a little more than 0.01 in binary.
    return std::abs(actual - expected) <= allowed * (1 + 1e-9);
}

Digest Comparison::digest() const {
    return digest_of(name_of(spacing), ignore_case ? "any case" : "", absolute_tolerance.value_or(-1),
                     relative_tolerance.value_or(-1));
}

Judgement compare_text(std::string_view actual, std::string_view expected, const Comparison& how,
                       const std::string& subject) {
    const auto difference = first_difference(actual, expected, how);
    if (!difference) return {};
    const auto [mine, theirs] = *difference;
    const std::string_view before = actual.substr(0, mine);
    const std::string where =
        trim(actual).empty()    ? "is empty"
        : mine == actual.size() ? "ends too soon"
                                : cat(theirs == expected.size() ? "should end at line " : "differs at line ",
                                      std::count(before.begin(), before.end(), '\n') + 1);
    const std::string cause = slight_cause(actual, expected, how);
    return {Verdict::wrong_answer, cat(subject, " ", where, cause.empty() ? "" : "; ", cause),
            cat("yours     ", visible_line(actual, mine), "\nexpected  ", visible_line(expected, theirs))};
}

}  // namespace pg::inline kinds
