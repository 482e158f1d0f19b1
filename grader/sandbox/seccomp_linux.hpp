#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/command.hpp"

namespace pg::inline sandbox {

bool seccomp_available();

/// The role's list of allowed system calls, compiled. Any other call fails with an error.
std::vector<sock_filter> seccomp_filter(Role role);

/// Fills in this process's id and applies the filter. Returns false with errno set. Safe between fork and
/// exec.
bool seccomp_enter(std::vector<sock_filter>& filter);

}  // namespace pg::inline sandbox
