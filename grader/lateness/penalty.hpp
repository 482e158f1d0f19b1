#pragma once

// What a policy makes of one piece of work. The policy must deduct. Pure.

#include "grading/staff_changes.hpp"
#include "lateness/policy.hpp"

namespace pg::inline lateness {

/// The last second that is on time for a student without an extension.
Moment course_deadline(const LatePolicy& policy);

/// The deadline after an extension, which is a length (`2 days`) or a time (`2026-03-10 23:59`). Throws
/// InputError if it is neither, or is no later than the course's.
Moment extended_deadline(const LatePolicy& policy, std::string_view extension);

/// The status is `unknown` if `submitted` is empty, or can be moments that would cost differently.
Lateness assess_lateness(const LatePolicy& policy, const WrittenTime& submitted, Moment deadline);

}  // namespace pg::inline lateness
