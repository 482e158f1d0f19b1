#include "lateness/penalty.hpp"

namespace pg::inline lateness {
namespace {

int days_begun(const LatePolicy& policy, const TimeZone& zone, Moment submitted, Moment deadline) {
    if (submitted - deadline <= policy.grace) return 0;
    // From an estimate that is never too high, since clocks move by less than a day.
    int days =
        std::max(1, static_cast<int>(std::chrono::floor<std::chrono::days>(submitted - deadline).count()));
    while (submitted > zone.days_after(deadline, days)) ++days;
    return days;
}

}  // namespace

Moment course_deadline(const LatePolicy& policy) {
    return TimeZone(policy.zone).moment(policy.due, Minute::end);
}

Moment extended_deadline(const LatePolicy& policy, std::string_view extension) {
    const TimeZone zone(policy.zone);
    const Moment due = course_deadline(policy);
    const auto span = parse_span(extension);
    if (!span && extension.find_first_of(":/") == std::string_view::npos && !contains(extension, "20")) {
        throw InputError(cat("'", one_line(extension),
                             "' is neither a length of up to a year, such as 2 days, nor a time, such as "
                             "2026-03-10 23:59."));
    }
    const Moment extended = span ? zone.days_after(due, span->days) + span->rest
                                 : zone.moment(parse_time(extension), Minute::end);
    if (extended > due) return extended;
    throw InputError(cat("'", one_line(extension), "' is not after the due time, ", zone.format(due), "."));
}

Lateness assess_lateness(const LatePolicy& policy, const WrittenTime& submitted, Moment deadline) {
    const TimeZone zone(policy.zone);
    Lateness lateness{.status = LateStatus::unknown, .due = zone.format(deadline)};
    const std::vector<Moment> moments = zone.moments(submitted, Minute::start);
    if (moments.empty()) return lateness;
    const int days = days_begun(policy, zone, moments.front(), deadline);
    if (days != days_begun(policy, zone, moments.back(), deadline)) return lateness;

    const bool too_late = policy.max_days && days > *policy.max_days;
    lateness.status = too_late ? LateStatus::too_late : days > 0 ? LateStatus::late : LateStatus::on_time;
    lateness.submitted_at = zone.format(moments.front());
    lateness.days = days;
    lateness.cost = too_late ? 0 : rounded(days * policy.per_day, 100);
    return lateness;
}

}  // namespace pg::inline lateness
