#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <utility>

namespace pg::inline util {

/// Draws that are the same on every platform. The standard fixes the engine's output, but neither its
/// distributions nor `std::shuffle`. Draw at most once among one call's arguments, whose order is open too.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to `count - 1`.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    std::size_t between(std::size_t least, std::size_t most) { return least + below(most - least + 1); }
    bool one_in(std::size_t count) { return below(count) == 0; }

    template <class Range>
    auto pick(const Range& range) {
        return range[below(range.size())];
    }

    template <class Range>
    void shuffle(Range& range) {
        for (std::size_t left = range.size(); left > 1; --left)
            std::swap(range[left - 1], range[below(left)]);
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace pg::inline util
