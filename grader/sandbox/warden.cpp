#include "sandbox/warden.hpp"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "sandbox/host.hpp"
#include "util/errors.hpp"

namespace pg::inline sandbox {

Warden::Warden(const fs::path& scratch_root) {
    void* shared =
        mmap(nullptr, capacity * sizeof *groups_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    std::array<int, 2> ends{};
    if (shared == MAP_FAILED || open_pipe(ends.data()) != 0) throw_errno("cannot prepare the warden");
    groups_ = static_cast<std::atomic<pid_t>*>(shared);
    const Descriptor wardens_end(ends[0]);
    lifeline_ = Descriptor(ends[1]);
    pid_ = fork();
    if (pid_ < 0) throw_errno("cannot start the warden");
    if (pid_ == 0) keep_watch(wardens_end.get(), scratch_root);
}

Warden::~Warden() {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
    munmap(groups_, capacity * sizeof *groups_);
}

void Warden::keep_watch(int lifeline, const fs::path& scratch_root) {
    setsid();
    name_process("pg-warden");
    for (const int ignored : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(ignored, SIG_IGN);
    dup2(lifeline, 0);
    close_from(1);
    char byte = 0;
    while (read(0, &byte, 1) < 0 && errno == EINTR) {
    }
    for (std::size_t i = 0; i < capacity; ++i) {
        if (const pid_t group = groups_[i]; group > 0) kill(-group, SIGKILL);
    }
    // A dying process may still create a file under our hands.
    std::error_code error;
    for (int tries = 0; tries < 20; ++tries) {
        fs::remove_all(scratch_root, error);
        if (!error) break;
        usleep(50000);
    }
    _exit(0);
}

Warden::Slot::Slot(Warden& warden) {
    for (std::size_t i = 0; i < capacity; ++i) {
        cell_ = &warden.groups_[i];
        if (pid_t vacant = 0; cell_->compare_exchange_strong(vacant, reserved)) return;
    }
    throw GraderError("too many commands at once");
}

}  // namespace pg::inline sandbox
