#pragma once

#include <sys/types.h>

#include "util/files.hpp"

namespace pg::inline grading {

/// Targets for the probes, all ours: a folder, a file, a process and a loopback listener. The user that
/// commands run as could reach each of them, were it not for confinement.
class Canaries {
public:
    Canaries();
    Canaries(const Canaries&) = delete;
    ~Canaries();

    const fs::path& folder() const { return folder_.path(); }
    fs::path file() const { return folder() / "canary.h"; }
    pid_t process() const { return process_; }
    /// 0 if the machine has no loopback network.
    int port() const { return port_; }

private:
    TempFolder folder_;
    Descriptor listener_;
    Descriptor lifeline_;
    int port_ = 0;
    pid_t process_ = 0;
};

}  // namespace pg::inline grading
