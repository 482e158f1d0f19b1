#pragma once

#include <condition_variable>
#include <mutex>

#include "util/units.hpp"

namespace pg::inline sandbox {

/// Admits commands in the order of arrival, as far as processors and memory go.
class Gate {
public:
    enum class Company { shared, alone };

    Gate(unsigned slots, Bytes memory) : all_{slots, memory.count}, free_(all_) {}

private:
    struct Share {
        unsigned slots;
        std::uint64_t memory;
    };

public:
    /// Waits to be admitted, and holds the place while it lives.
    class Pass {
    public:
        Pass(Gate& gate, Bytes memory, Company company);
        Pass(const Pass&) = delete;
        ~Pass() { leave(); }

        /// Gives the place up early.
        void leave();

    private:
        Gate& gate_;
        Share share_;
    };

private:
    const Share all_;
    Share free_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::uint64_t issued_ = 0;
    std::uint64_t admitted_ = 0;
};

}  // namespace pg::inline sandbox
