#pragma once

#include "sandbox/spawn.hpp"

namespace pg::inline sandbox {

/// Reads the child's output until it ends or breaks a limit, then kills its whole group and reaps it.
Run watch(Child& child, const Command& command, Warden::Slot& slot, const std::function<bool()>& needless);

}  // namespace pg::inline sandbox
