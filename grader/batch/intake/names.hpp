#pragma once

// How each LMS names what it hands out. All of these are pure.

#include <chrono>

#include "util/text.hpp"

namespace pg::inline batch {

struct CanvasName {
    std::string student;
    std::string id;
    bool late = false;
    std::string attachment;  ///< Empty for a text or a link entry.
    std::string prefix;      ///< All that stands before `file`.
    std::string file;
};

/// `name_[LATE_]ID_ATTACHMENT_file`, `[LATE_]anon_ID_ATTACHMENT_file`, or `name_[LATE_]ID_text.html`.
std::optional<CanvasName> parse_canvas_name(std::string_view name);

/// Without the `-N` or `-UUID` that Canvas adds to a name that it has seen before.
std::string without_canvas_suffix(std::string_view file);

struct MoodleName {
    std::string student;
    std::string id;
    std::string plugin;  ///< Such as "file" or "onlinetext".
    std::string file;    ///< Empty for a folder.
};

/// `Name_ID_assignsubmission_PLUGIN`, and then nothing, `_` or `_file`.
std::optional<MoodleName> parse_moodle_name(std::string_view name);

using Moment = std::chrono::sys_seconds;

/// `2024-03-01 23:59`, then optionally seconds, their fraction, and `Z`, `UTC` or an offset such as `-08:00`.
/// Without a zone it is local time. Without seconds it is the last second of that minute.
std::optional<Moment> parse_moment(std::string_view text);

/// Orders runs of digits by their value, at any length.
bool number_less(std::string_view a, std::string_view b);

bool all_digits(std::string_view text);

}  // namespace pg::inline batch
