#pragma once

#include "course/checker.hpp"
#include "util/enum_names.hpp"

namespace pg::inline kinds {

enum class Spacing {
    tokens,  ///< Any white space is as good as any other.
    lines,   ///< But for spaces at the end of a line, and blank lines at the very end, it must be the same.
    exact,
};
constexpr auto enum_names(Spacing) { return std::array{"tokens", "lines", "exact"}; }

/// How near a text has to come to the expected one.
struct Comparison {
    Spacing spacing = Spacing::tokens;
    bool ignore_case = false;
    /// With either, a word that is expected to be a number is compared as one.
    std::optional<double> absolute_tolerance{};
    std::optional<double> relative_tolerance{};

    bool numbers_agree(double actual, double expected) const;
    Digest digest() const;
};

/// Shows the first difference, and says so if only letter case, spacing or a prompt differs. `subject` is
/// what the message calls the text: "your output". Pure.
Judgement compare_text(std::string_view actual, std::string_view expected, const Comparison& how,
                       const std::string& subject);

}  // namespace pg::inline kinds
