#include "sandbox/sandbox.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "sandbox/watch.hpp"
#include "util/errors.hpp"

namespace pg::inline sandbox {
namespace {

Bytes usable_memory() {
    rlimit ours{};
    getrlimit(RLIMIT_AS, &ours);
    return std::min(available_memory(), Bytes{ours.rlim_max});
}

}  // namespace

// What is open to all here is still closed to other users by the folder above: see `prepare`.
void Scratch::put(const fs::path& name, std::string_view content) const {
    write_file(path() / name, content);
    chmod((path() / name).c_str(), 0666);
    for (fs::path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
        chmod((path() / above).c_str(), 0755);
    }
}

std::string Scratch::take(const fs::path& name, Bytes limit) const {
    return read_file(path() / name, limit, Links::refuse);
}

Sandbox::Sandbox(unsigned jobs)
    : protections_(available_protections()), memory_(usable_memory()), gate_(std::max(jobs, 1U), memory_) {}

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

Run Sandbox::attempt(const Command& command, Gate::Company company, const std::function<bool()>& needless) {
    const Gate::Pass pass(gate_, command.limits.memory, company);
    Confinement confinement(command, protections_, drop_user_);
    Warden::Slot slot(*warden_);
    Child child = spawn(command, confinement, slot);
    return watch(child, command, slot, needless);
}

std::optional<Run> Sandbox::run_unless(const Command& command, const std::function<bool()>& needless) {
    prepare();
    Command granted = command;
    granted.limits.memory = std::min(command.limits.memory, memory_);
    Run result = attempt(granted, Gate::Company::shared, needless);
    if (result.ending == Ending::wall_limit || result.ending == Ending::starved) {
        result = attempt(granted, Gate::Company::alone, needless);
    }
    if (result.ending == Ending::abandoned) return {};
    if (result.ending == Ending::starved) {
        throw GraderError(
            "this machine killed a run or gave it no processor time, twice. It may be out of memory");
    }
    if (result.ending == Ending::memory_limit && memory_ < command.limits.memory) {
        throw GraderError(cat("a run is allowed ", describe(command.limits.memory),
                              " of memory and used all ", describe(memory_),
                              " that this machine could give"));
    }
    return result;
}

}  // namespace pg::inline sandbox
