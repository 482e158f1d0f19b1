#pragma once

// Dates as people and LMSs write them, and the zones that make them moments. cctz does the parsing and the
// arithmetic, and only `dates.cpp` includes it.

#include <chrono>

#include "util/text.hpp"

namespace pg::inline lateness {

using Moment = std::chrono::sys_seconds;

/// A date and a time of day in one spelling: `2026-03-07 23:59`, then `:30` if seconds were written, then `Z`
/// or an abbreviation such as `PST` if a zone was. It is stored so, because which moment it is can depend on
/// a `zone` that changes later.
struct WrittenTime {
    std::string text;  ///< Empty for no time.

    bool empty() const { return text.empty(); }
    bool operator==(const WrittenTime&) const = default;
};

/// How to read `03/07/2026`.
enum class DayOrder { unknown, day_first, month_first };

/// Reads the usual spellings, with English names of months and days. Throws InputError, which quotes `text`,
/// if it is no time or could be two.
WrittenTime parse_time(std::string_view text, DayOrder order = DayOrder::unknown);
/// Nothing where that would throw.
WrittenTime time_or_nothing(std::string_view text);
/// The order that some of these dates prove, such as `13/03/2026`, unless others prove the opposite.
DayOrder evident_order(const Strings& texts);

/// What a time without seconds stands for. A deadline includes its whole minute.
enum class Minute { start, end };

class TimeZone {
public:
    /// UTC.
    TimeZone() = default;
    /// By its name in the system's database, such as `America/Los_Angeles`. Throws InputError.
    explicit TimeZone(std::string name);
    static TimeZone of_this_machine();

    /// The moments that `time` can be, earliest first: two in an hour that the clocks repeat, and none in one
    /// that they skip, or under another zone's abbreviation.
    std::vector<Moment> moments(const WrittenTime& time, Minute minute) const;
    /// The only one. Throws InputError, with the fix, if there is not exactly one.
    Moment moment(const WrittenTime& time, Minute minute) const;

    /// When the clocks show the same time, so many dates later.
    Moment days_after(Moment start, int days) const;
    /// "2026-03-07 23:59 PST".
    std::string format(Moment moment) const;

private:
    std::string name_ = "UTC";  ///< Empty for this machine's.
};

}  // namespace pg::inline lateness
