#include "sandbox/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <optional>

#include "sandbox/streams.hpp"

namespace pg::inline sandbox {
namespace {

using WatchClock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds check_interval{20};

bool folder_overflows(const Command& command) {
    std::error_code error;
    std::uint64_t bytes = 0;
    int files = 0;
    for (fs::directory_iterator at(command.folder, error), end; !error && at != end; at.increment(error)) {
        std::error_code gone;
        const auto size = at->file_size(gone);
        bytes += gone ? 0 : size;
        if (++files > most_files + command.given_files || bytes > command.limits.disk.count) return true;
    }
    return false;
}

/// Looks at a running command now and then. Only the time that it is seen to sleep counts as waiting, so a
/// busy or paused machine costs it nothing.
class LimitCheck {
public:
    LimitCheck(pid_t pid, const Command& command, const Supervision& supervision)
        : pid_(pid), command_(command), supervision_(supervision) {}

    bool saw_it_sleep = true;

    std::optional<Ending> look(std::string_view channel) {
        const auto now = WatchClock::now();
        if (now - last_ < check_interval) return {};
        const Seconds step = std::min<Seconds>(now - std::exchange(last_, now), 5 * check_interval);
        const Limits& limits = command_.limits;
        const Sample sample = sample_process(pid_);
        elapsed_ += step;
        // A parent sleeps while its children work.
        saw_it_sleep = sample.asleep && command_.role != Role::tool && command_.role != Role::forking;
        if (saw_it_sleep && *sample.asleep) note_sleep(step);
        const Seconds cpu = sample.cpu.value_or(Seconds(0));

        if (supervision_.should_stop({saw_it_sleep ? cpu + asleep_ : elapsed_, channel}))
            return Ending::stopped;
        if (cpu > limits.cpu) return Ending::cpu_limit;
        if (sample.resident > limits.memory) return Ending::memory_limit;
        if (sample.resident > supervision_.spare_memory) return Ending::starved;
        if (sample.threads > most_threads) return Ending::thread_limit;
        if (command_.role != Role::tool && folder_overflows(command_)) return Ending::disk_limit;
        if (saw_it_sleep ? cpu + asleep_ > limits.wall() : elapsed_ > 2 * limits.cpu + Seconds(2))
            return Ending::wall_limit;
        if (elapsed_ > 20 * limits.wall()) return Ending::starved;
        return {};
    }

private:
    void note_sleep(Seconds step) {
        asleep_ += step;
        const bool idle = asleep_ > Seconds(0.1) && asleep_ > 0.9 * elapsed_;
        if (idle && !std::exchange(idle_, true)) supervision_.on_idle();
    }

    pid_t pid_;
    const Command& command_;
    const Supervision& supervision_;
    WatchClock::time_point last_ = WatchClock::now();
    Seconds elapsed_{0};
    Seconds asleep_{0};
    bool idle_ = false;
};

/// Leaves it unreaped, so that its id still names its group.
bool has_ended(pid_t pid) {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Seconds to_seconds(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

Ending natural_ending(int status, const Run& run, const Command& command) {
    if (run.cpu > command.limits.cpu) return Ending::cpu_limit;
    if (WIFEXITED(status)) return Ending::exited;
    switch (WTERMSIG(status)) {
    case SIGXCPU: return Ending::cpu_limit;
    case SIGXFSZ: return Ending::disk_limit;
    case SIGKILL: return Ending::starved;
    default: break;
    }
    // The address-space limit shows only as an allocation that fails.
    const bool refused = WTERMSIG(status) == SIGABRT && contains(run.err, "std::bad_alloc");
    const bool full = run.peak_memory.count > command.limits.memory.count / 10 * 9;
    return refused || full ? Ending::memory_limit : Ending::signalled;
}

/// Returns the limit that the child broke, or nothing once it has ended by itself and all its output is read.
std::optional<Ending> follow(Child& child, const Command& command, std::array<Capture, 3>& captures,
                             LimitCheck& check) {
    const Descriptor exit_notice = open_exit_notice(child.pid);
    std::array<pollfd, 5> polled{};
    for (std::size_t i = 0; i < 3; ++i) polled[i] = {child.streams[i].get(), POLLIN, 0};
    polled[3] = {exit_notice.get(), POLLIN, 0};
    const int pause = exit_notice && !command.holds_input ? static_cast<int>(check_interval.count()) : 1;
    Feeder feeder(child, command);
    std::array<char, 65536> buffer;
    std::uint64_t printed = 0;
    std::optional<Ending> ending;
    for (bool ended = false;;) {
        if (!ended && feeder.feed()) {
            kill(-child.pid, SIGKILL);
            ending = Ending::waiting;
            ended = true;
        }
        polled[4] = {feeder.pending(), POLLOUT, 0};
        poll(polled.data(), polled.size(), ended ? 0 : pause);
        bool read_some = false;
        for (std::size_t i = 0; i < 3; ++i) {
            if (polled[i].revents == 0) continue;
            const ssize_t got = read(polled[i].fd, buffer.data(), buffer.size());
            if (got == 0) polled[i].fd = -1;
            if (got <= 0) continue;
            read_some = true;
            printed += static_cast<std::size_t>(got);
            captures[i].add({buffer.data(), static_cast<std::size_t>(got)});
        }
        // The channel is ours, but no more endless for that.
        if (printed > command.limits.output.count + captures[2].so_far().size()) return Ending::output_limit;
        if (ended) {
            if (!read_some) return ending;
        } else if ((!exit_notice || polled[3].revents != 0) && has_ended(child.pid)) {
            ended = true;
        } else if (const auto broken = check.look(captures[2].so_far())) {
            return broken;
        }
    }
}

}  // namespace

Run watch(Child& child, const Command& command, Warden::Slot& slot, const Supervision& supervision) {
    std::array<Capture, 3> captures{Capture(command.keep, command.overflow), Capture(kib(128)),
                                    Capture(mib(4))};
    LimitCheck check(child.pid, command, supervision);
    std::optional<Ending> reason;
    std::exception_ptr failure;
    try {
        reason = follow(child, command, captures, check);
    } catch (...) {
        failure = std::current_exception();
    }

    kill(-child.pid, SIGKILL);
    slot.forget();
    int status = 0;
    rusage usage{};
    while (wait4(child.pid, &status, 0, &usage) < 0) {
        if (errno != EINTR) throw_errno("cannot wait for a process");
    }

    if (failure) std::rethrow_exception(failure);

    Run run;
    run.timed_fairly = check.saw_it_sleep;
    run.overflowed = captures[0].overflowed();
    run.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    run.cpu = to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    run.peak_memory = kib(static_cast<std::uint64_t>(usage.ru_maxrss));
    run.out = captures[0].finish();
    run.err = captures[1].finish();
    run.channel = captures[2].finish();
    // Checked again here, so that the verdict does not depend on when we last looked.
    if (!reason && command.role != Role::tool && folder_overflows(command)) reason = Ending::disk_limit;
    run.ending = reason.value_or(natural_ending(status, run, command));
    return run;
}

}  // namespace pg::inline sandbox
