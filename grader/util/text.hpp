#pragma once

#include <algorithm>
#include <concepts>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pg::inline util {

using Strings = std::vector<std::string>;

namespace detail {
inline void append_part(std::string& out, std::string_view part) { out += part; }
inline void append_part(std::string& out, char part) { out += part; }
void append_part(std::string& out, std::integral auto part) { out += std::to_string(part); }
}  // namespace detail

/// Joins strings, characters and integers.
template <class... Parts>
std::string cat(const Parts&... parts) {
    std::string out;
    (detail::append_part(out, parts), ...);
    return out;
}

/// With exactly `places` decimals.
std::string fixed(double value, int places);
/// With at most `places` decimals: no trailing zeros.
std::string decimal(double value, int places = 2);
/// To the nearest of `steps` steps in 1.
double rounded(double value, double steps);
/// The whole text as a finite number.
std::optional<double> parse_number(std::string_view text);
/// "1 case", "2 cases".
std::string plural(std::size_t count, std::string_view noun);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_word_char(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view trim(std::string_view text);
std::string lower(std::string_view text);
std::string upper(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, const Strings& parts);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Keeps empty pieces.
Strings split(std::string_view text, char separator);
/// The pieces between white space.
Strings words(std::string_view text);
/// Removes the first line from `text` and returns it without its LF or CRLF.
std::string_view take_line(std::string_view& text);
Strings lines(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
/// Puts `prefix` before each line, and ends each with a newline.
std::string indent(std::string_view text, std::string_view prefix);
/// Replaces each `@KEY@` in one pass, so that a value is never taken for a key.
std::string fill_in(std::string_view text, const std::map<std::string, std::string>& values);

bool glob_matches(const std::string& pattern, const std::string& text);
/// "Did you mean 'x'?" if one of `valid` is close to `typed`, and otherwise a sentence that lists them.
std::string suggest(std::string_view typed, const Strings& valid);

template <class Range, class Value>
bool has(const Range& range, const Value& value) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

}  // namespace pg::inline util
