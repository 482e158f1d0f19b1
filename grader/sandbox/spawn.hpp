#pragma once

#include <array>

#include "sandbox/host.hpp"
#include "sandbox/warden.hpp"

namespace pg::inline sandbox {

/// A started command. Whoever holds it must reap it.
struct Child {
    pid_t pid = 0;
    std::array<Descriptor, 3> streams;  ///< Its standard output, standard error and channel.
    Descriptor input;                   ///< Where to write its standard input. It never blocks.
    Descriptor input_queue;             ///< Its own end of that pipe, which tells how much is unread.
};

/// Starts the command in a session of its own, with no descriptor, terminal or environment of ours.
/// Throws GraderError, naming the step that failed.
Child spawn(const Command& command, Confinement& confinement, Warden::Slot& slot);

}  // namespace pg::inline sandbox
