#include "grading/canaries.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sandbox/platform.hpp"

#ifdef PUZZLEGRADE_LINUX
#include <sys/prctl.h>
#endif

#include <csignal>

#include "sandbox/host.hpp"

namespace pg::inline grading {
namespace {

/// Says that it is ready, and then lives until its lifeline closes.
[[noreturn]] void be_a_canary(int lifeline) {
    dup2(lifeline, 0);
    close_from(1);
    const bool dropped = geteuid() == 0 && setgid(unprivileged_id) == 0 && setuid(unprivileged_id) == 0;
#ifdef PUZZLEGRADE_LINUX
    if (dropped) prctl(PR_SET_DUMPABLE, 1);
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
#endif
    char byte = dropped ? 1 : 0;
    _exit(write(0, &byte, 1) == 1 && read(0, &byte, 1) == 0 ? 0 : 1);
}

}  // namespace

Canaries::Canaries() : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
    write_file(file(), "// A canary.\n");
    chmod(folder().c_str(), 0755);
    chmod(file().c_str(), 0644);
    for (const fs::path& path : {folder(), file()}) {
        if (geteuid() == 0 && chown(path.c_str(), unprivileged_id, unprivileged_id) != 0) break;
    }

    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_.get(), general, size) == 0 && listen(listener_.get(), 8) == 0 &&
        getsockname(listener_.get(), general, &size) == 0) {
        port_ = ntohs(address.sin_port);
    }

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw_errno("cannot prepare a canary process");
    lifeline_ = Descriptor(ends[0]);
    Descriptor far_end(ends[1]);
    process_ = fork();
    if (process_ == 0) be_a_canary(far_end.get());
    far_end.close();
    char ready = 0;
    if (process_ < 0 || read(lifeline_.get(), &ready, 1) != 1) throw_errno("cannot start a canary process");
}

Canaries::~Canaries() {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

}  // namespace pg::inline grading
