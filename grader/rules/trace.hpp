#pragma once

#include "rules/subject.hpp"

namespace pg::inline rules {

/// The calls that one run made, merged by their chain of callers.
struct Trace {
    enum class End { finished, stopped, crashed };
    struct Node {
        std::size_t parent = 0;  ///< Always an earlier node. Node 0 is the root, and no function.
        Address function = 0;
        Address call_site = 0;
        std::uint64_t count = 0;
    };

    std::vector<Node> nodes{1};
    End end = End::crashed;
    bool threaded = false;
    std::size_t puzzle_length = 0;
};

/// Reads what `embedded/tracer.cpp` wrote.
Trace parse_trace(std::string_view channel);

/// Whether the standard library's calls are traced too, which makes the build slower.
enum class Reach { own_code, everything };

Variant traced_variant(Toolchain& toolchain, Reach reach);

/// A traced build, and what it did on the probes so far.
class Tracing {
public:
    Tracing(const Subject& subject, Reach reach);

    /// Empty if the code does not build that way.
    const std::optional<Program>& program() const { return program_; }
    /// Runs the small probes, or the large ones too, unless it already has.
    const std::vector<Trace>& run_small();
    const std::vector<Trace>& run_all();

    /// For a function in one of the traces.
    const Location& location(Address function) const { return locations_.at(function); }
    bool is_own(Address function) const { return subject_.sources.holds(location(function).file); }

private:
    void run(const Strings& probes, int calls);

    const Subject& subject_;
    std::optional<Program> program_;
    std::vector<Trace> traces_;
    std::map<Address, Location> locations_;
};

}  // namespace pg::inline rules
