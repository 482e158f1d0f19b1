#include "sandbox/gate.hpp"

#include <algorithm>

namespace pg::inline sandbox {

Gate::Pass::Pass(Gate& gate, Bytes memory, Company company)
    : gate_(gate),
      share_(company == Company::alone ? gate.all_ : Share{1, std::min(memory.count, gate.all_.memory)}) {
    std::unique_lock lock(gate.mutex_);
    const std::uint64_t ticket = gate.issued_++;
    gate.changed_.wait(lock, [&] {
        return gate.admitted_ == ticket && gate.free_.slots >= share_.slots &&
               gate.free_.memory >= share_.memory;
    });
    ++gate.admitted_;
    gate.free_.slots -= share_.slots;
    gate.free_.memory -= share_.memory;
    gate.changed_.notify_all();
}

void Gate::Pass::leave() {
    const std::lock_guard lock(gate_.mutex_);
    gate_.free_.slots += share_.slots;
    gate_.free_.memory += share_.memory;
    share_ = {0, 0};
    gate_.changed_.notify_all();
}

}  // namespace pg::inline sandbox
