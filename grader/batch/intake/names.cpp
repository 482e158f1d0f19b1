#include "batch/intake/names.hpp"

#include <ctime>

#include "batch/archive/entry.hpp"

namespace pg::inline batch {
namespace {

std::string joined(const Strings& pieces, std::size_t from, std::size_t to) {
    return join(Strings(pieces.begin() + static_cast<long>(from), pieces.begin() + static_cast<long>(to)),
                "_");
}

bool ends_with_uuid(std::string_view stem) {
    constexpr std::string_view shape = "-00000000-0000-0000-0000-000000000000";
    if (stem.size() <= shape.size()) return false;
    return std::equal(shape.begin(), shape.end(), stem.end() - shape.size(), [](char wanted, char c) {
        return wanted == '-' ? c == '-' : is_digit(c) || (c >= 'a' && c <= 'f');
    });
}

/// Reads a timestamp from the left.
class MomentScanner {
public:
    explicit MomentScanner(std::string_view text) : rest(text) {}

    std::string_view rest;
    bool failed = false;

    bool take(std::string_view one_of) {
        if (rest.empty() || !has(one_of, rest.front())) return false;
        rest.remove_prefix(1);
        return true;
    }

    /// After one of the characters of `separator`, if there are any.
    int number(std::string_view separator, std::size_t digits, int most) {
        failed = failed || (!separator.empty() && !take(separator)) || rest.size() < digits ||
                 !all_digits(rest.substr(0, digits));
        if (failed) return 0;
        const int value = std::stoi(std::string(rest.substr(0, digits)));
        rest.remove_prefix(digits);
        failed = value > most;
        return value;
    }
};

}  // namespace

bool all_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

bool number_less(std::string_view a, std::string_view b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
}

std::optional<CanvasName> parse_canvas_name(std::string_view name) {
    const Strings pieces = split(name, '_');
    const std::size_t anon = pieces[0] == "LATE" ? 1 : 0;
    const bool anonymous = pieces.size() > anon + 2 && pieces[anon] == "anon" && !pieces[anon + 1].empty() &&
                           pieces[anon + 1] != "LATE";
    std::size_t id = anonymous ? anon + 1 : 1;
    while (!anonymous && id < pieces.size() && !all_digits(pieces[id])) ++id;
    if (id + 1 >= pieces.size()) return {};

    CanvasName parsed;
    parsed.id = pieces[id];
    parsed.late = anonymous ? anon == 1 : pieces[id - 1] == "LATE";
    parsed.student = anonymous ? "anon" : joined(pieces, 0, parsed.late ? id - 1 : id);
    std::size_t file = id + 1;
    if (all_digits(pieces[file])) parsed.attachment = pieces[file++];
    parsed.prefix = joined(pieces, 0, file) + "_";
    parsed.file = joined(pieces, file, pieces.size());
    const bool typed_in = parsed.file == "text.html" || parsed.file == "link.html";
    if (parsed.file.empty() || (parsed.attachment.empty() && !typed_in)) return {};
    return parsed;
}

std::string without_canvas_suffix(std::string_view file) {
    const std::size_t dot = file.rfind('.');
    const std::string stem = archive_stem(file).value_or(std::string(file.substr(0, dot)));
    const std::string_view extension = file.substr(stem.size());
    if (ends_with_uuid(stem)) return cat(stem.substr(0, stem.size() - 37), extension);
    const std::size_t dash = stem.rfind('-');
    if (dash == std::string::npos || dash == 0 || !all_digits(stem.substr(dash + 1)))
        return std::string(file);
    return cat(stem.substr(0, dash), extension);
}

std::optional<MoodleName> parse_moodle_name(std::string_view name) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = name.find(marker);
    if (at == std::string_view::npos || at == 0) return {};
    const std::size_t id = name.rfind('_', at - 1);
    if (id == std::string_view::npos || !all_digits(name.substr(id + 1, at - id - 1))) return {};
    const std::string_view rest = name.substr(at + marker.size());
    const std::size_t end = std::min(rest.find('_'), rest.size());
    if (end == 0) return {};
    return MoodleName{std::string(name.substr(0, id)), std::string(name.substr(id + 1, at - id - 1)),
                      std::string(rest.substr(0, end)),
                      std::string(rest.substr(std::min(end + 1, rest.size())))};
}

std::optional<Moment> parse_moment(std::string_view text) {
    using namespace std::chrono;
    MomentScanner in(trim(text));
    std::tm parts{};
    parts.tm_year = in.number("", 4, 9999) - 1900;
    parts.tm_mon = in.number("-", 2, 12) - 1;
    parts.tm_mday = in.number("-", 2, 31);
    parts.tm_hour = in.number(" T", 2, 23);
    parts.tm_min = in.number(":", 2, 59);
    parts.tm_sec = in.take(":") ? in.number("", 2, 60) : 59;
    if (in.take(".")) {
        while (in.take("0123456789")) {
        }
    }
    const year_month_day date(year(parts.tm_year + 1900), month(static_cast<unsigned>(parts.tm_mon + 1)),
                              day(static_cast<unsigned>(parts.tm_mday)));
    if (in.failed || !date.ok()) return {};
    in.rest = trim(in.rest);
    if (in.rest.empty()) {
        parts.tm_isdst = -1;
        return Moment(seconds(std::mktime(&parts)));
    }
    const Moment clock =
        sys_days(date) + hours(parts.tm_hour) + minutes(parts.tm_min) + seconds(parts.tm_sec);
    if (in.rest == "Z" || in.rest == "UTC") return clock;
    const int sign = in.rest.starts_with('-') ? -1 : 1;
    minutes offset = hours(in.number("+-", 2, 14));
    in.take(":");
    if (!in.rest.empty()) offset += minutes(in.number("", 2, 59));
    if (in.failed || !in.rest.empty()) return {};
    return clock - sign * offset;
}

}  // namespace pg::inline batch
