#include "sandbox/sandbox.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "sandbox/watch.hpp"
#include "util/errors.hpp"

namespace pg::inline sandbox {
// What is open to all here is still closed to other users by the folder above: see `prepare`.
void Scratch::put(const fs::path& name, const Blob& content) const {
    content.write_to(path() / name);
    chmod((path() / name).c_str(), 0666);
    for (fs::path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
        chmod((path() / above).c_str(), 0755);
    }
}

std::string Scratch::take(const fs::path& name, Bytes limit) const {
    return read_file(path() / name, limit, Links::refuse);
}

Sandbox::Sandbox(unsigned jobs, std::function<void()> on_idle)
    : on_idle_(std::move(on_idle)),
      protections_(available_protections()),
      memory_(available_memory()),
      gate_(std::max(jobs, 1U), memory_) {}

Sandbox::~Sandbox() = default;

void Sandbox::prepare() {
    std::call_once(prepared_, [&] {
        std::signal(SIGCHLD, SIG_DFL);  // If whoever started us ignores it, children cannot be waited for.
        root_ = std::make_unique<TempFolder>();
        // The chown fails in a user namespace that maps root alone.
        const char* root = root_->path().c_str();
        drop_user_ = geteuid() == 0 && chown(root, 0, unprivileged_id) == 0 && chmod(root, 0710) == 0;
        warden_ = std::make_unique<Warden>(root_->path());
    });
}

TempFolder Sandbox::private_folder() {
    prepare();
    // Names of one length keep a program's stack at the same address on every run.
    fs::path folder = root_->path() / std::to_string(1000000000ULL + folders_++);
    if (mkdir(folder.c_str(), 0700) != 0) throw_errno("cannot create " + folder.string());
    return TempFolder(std::move(folder));
}

Scratch Sandbox::scratch() {
    TempFolder folder = private_folder();
    if (chmod(folder.path().c_str(), 0777) != 0) throw_errno("cannot open up " + folder.path().string());
    return Scratch(std::move(folder));
}

Run Sandbox::attempt(const Command& command, Gate::Company company, const StopRule& should_stop) {
    const auto is_late = [&] { return std::chrono::steady_clock::now() >= deadline_.load(); };
    Gate::Pass pass(gate_, command.limits.memory, company);
    const Supervision supervision{
        [&](const Progress& progress) { return is_late() || (should_stop && should_stop(progress)); },
        [&] {
            pass.leave();
            on_idle_();
        },
        memory_};
    Run result;
    result.ending = Ending::stopped;
    if (!supervision.should_stop({})) {
        Confinement confinement(command, protections_, drop_user_);
        Warden::Slot slot(*warden_);
        Child child = spawn(command, confinement, slot);
        result = watch(child, command, slot, supervision);
    }
    if (result.ending == Ending::stopped && is_late()) throw OutOfTime();
    return result;
}

Run Sandbox::run(const Command& command, const StopRule& should_stop) {
    prepare();
    Run result = attempt(command, Gate::Company::shared, should_stop);
    if ((result.ending == Ending::wall_limit && !result.timed_fairly) || result.ending == Ending::starved) {
        result = attempt(command, Gate::Company::alone, should_stop);
    }
    if (result.ending != Ending::starved) return result;
    if (const std::string lacking = shortfall(command); !lacking.empty()) throw_shortfall(lacking);
    throw GraderError(
        cat("this machine killed a run or gave it no processor time, twice. It may be out of memory: a run "
            "is allowed ",
            describe(command.limits.memory), ", and it has ", describe(memory_)));
}

void throw_shortfall(const std::string& lacking) {
    throw GraderError(cat("a run failed, and this machine's limits do not allow the ", lacking,
                          " that the course gives it. Raise that limit"));
}

}  // namespace pg::inline sandbox
