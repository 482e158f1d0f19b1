#pragma once

#include <functional>

#include "sandbox/spawn.hpp"

namespace pg::inline sandbox {

struct Supervision {
    StopRule should_stop;
    std::function<void()> on_idle;  ///< Called once, when a program has slept for a while.
    Bytes spare_memory;             ///< What the machine has. A command that takes more is `starved`.
};

/// Feeds the child and reads its output until it ends or breaks a limit, then kills its whole group and reaps
/// it.
Run watch(Child& child, const Command& command, Warden::Slot& slot, const Supervision& supervision);

}  // namespace pg::inline sandbox
