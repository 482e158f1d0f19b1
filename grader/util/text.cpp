#include "util/text.hpp"

#include <fnmatch.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>

namespace pg::inline util {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t swapped = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({swapped, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string fixed(double value, int places) {
    std::array<char, 64> buffer{};
    std::snprintf(buffer.data(), buffer.size(), "%.*f", places, value);
    return buffer.data();
}

std::string decimal(double value, int places) {
    std::string text = fixed(value, places);
    if (contains(text, ".")) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

double rounded(double value, double steps) { return std::round(value * steps) / steps + 0.0; }

std::optional<double> parse_number(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return {};
    const std::string copy(text);
    char* end = nullptr;
    const double value = std::strtod(copy.c_str(), &end);
    if (*end != '\0' || !std::isfinite(value)) return {};
    return value;
}

std::string plural(std::size_t count, std::string_view noun) {
    return cat(count, " ", noun, count == 1 ? "" : "s");
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower(std::string_view text) {
    std::string out(text);
    for (char& c : out) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    return out;
}

std::string upper(std::string_view text) {
    std::string out(text);
    for (char& c : out) c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
    return out;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, const Strings& parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](const std::string& part) { return contains(text, part); });
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string out;
    for (auto at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
        out.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return out.append(text);
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.emplace_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.emplace_back(text);
    return parts;
}

Strings words(std::string_view text) {
    Strings found;
    for (text = trim(text); !text.empty();) {
        std::size_t length = 0;
        while (length < text.size() && !is_space(text[length])) ++length;
        found.emplace_back(text.substr(0, length));
        text = trim(text.substr(length));
    }
    return found;
}

std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

Strings lines(std::string_view text) {
    Strings found;
    while (!text.empty()) found.emplace_back(take_line(text));
    return found;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string out;
    for (std::size_t i = 0; i < parts.size(); ++i) out.append(i == 0 ? "" : separator).append(parts[i]);
    return out;
}

std::string indent(std::string_view text, std::string_view prefix) {
    std::string out;
    for (const auto& line : lines(text)) out += cat(line.empty() ? "" : prefix, line, "\n");
    return out;
}

std::string fill_in(std::string_view text, const std::map<std::string, std::string>& values) {
    std::string filled;
    for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@')) {
        const std::size_t end = text.find('@', at + 1);
        const auto value = end == std::string_view::npos
                               ? values.end()
                               : values.find(std::string(text.substr(at + 1, end - at - 1)));
        filled += cat(text.substr(0, at), value == values.end() ? "@" : value->second);
        text.remove_prefix((value == values.end() ? at : end) + 1);
    }
    return filled.append(text);
}

bool glob_matches(const std::string& pattern, const std::string& text) {
    return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::string suggest(std::string_view typed, const Strings& valid) {
    const std::string word = lower(typed.substr(0, 100));
    const std::string* nearest = nullptr;
    std::size_t best = std::max<std::size_t>(2, word.size() / 3) + 1;
    for (const auto& candidate : valid) {
        const std::size_t distance = edit_distance(word, lower(candidate));
        if (distance < best) {
            best = distance;
            nearest = &candidate;
        }
    }
    if (nearest != nullptr) return cat("Did you mean '", *nearest, "'?");
    return cat("Use one of: ", join(valid, ", "), ".");
}

}  // namespace pg::inline util
