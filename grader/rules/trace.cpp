#include "rules/trace.hpp"

namespace pg::inline rules {
namespace {

constexpr std::string_view tracer_source =
#include "rules/embedded/tracer.cpp.inc"
    ;

std::uint64_t number_in(const std::string& word) { return std::strtoull(word.c_str(), nullptr, 10); }

}  // namespace

Trace parse_trace(std::string_view channel) {
    Trace trace;
    while (!channel.empty()) {
        const Strings row = words(take_line(channel));
        if (row.size() == 5 && row[0] == "call") {
            if (number_in(row[1]) >= trace.nodes.size()) break;
            trace.nodes.push_back(
                {number_in(row[1]), number_in(row[2]), number_in(row[3]), number_in(row[4])});
        } else if (row.size() == 3 && row[0] == "end") {
            if (row[1] != "crashed")
                trace.end = row[1] == "finished" ? Trace::End::finished : Trace::End::stopped;
            trace.threaded = number_in(row[2]) > 1;
        }
    }
    return trace;
}

Variant traced_variant(Toolchain& toolchain, Reach reach) {
    Variant variant = located_variant(toolchain);
    // Otherwise clang refers to the library's always-inline functions, which exist nowhere to link to.
    variant.flags.emplace_back(toolchain.is_clang() ? "-finstrument-functions-after-inlining"
                                                    : "-finstrument-functions");
    if (reach == Reach::own_code && !toolchain.is_clang()) {
        variant.flags.emplace_back("-finstrument-functions-exclude-file-list=/include/c++/,/usr/include/");
        variant.precompile = true;
        variant.light = true;
    }
    variant.support = tracer_source;
    return variant;
}

Tracing::Tracing(const Subject& subject, Reach reach)
    : subject_(subject), program_(subject.builder.build(traced_variant(subject.context.toolchain, reach))) {}

const std::vector<Trace>& Tracing::run_small() {
    if (traces_.empty()) run(subject_.assignment.kind->small_probes, 300000);
    return traces_;
}

const std::vector<Trace>& Tracing::run_all() {
    const PuzzleKind& kind = *subject_.assignment.kind;
    if (run_small().size() == kind.small_probes.size()) run(kind.large_probes, 20000000);
    return traces_;
}

/// A run is cut short by its count of calls rather than by time, so that load changes nothing.
void Tracing::run(const Strings& probes, int calls) {
    if (!program_) return;
    BuildContext& context = subject_.context;
    const std::size_t first = traces_.size();
    traces_.resize(first + probes.size());
    context.pool.for_each(probes.size(), [&](std::size_t i) {
        const PuzzlePtr puzzle = subject_.assignment.kind->parse(probes[i]);
        const Scratch folder = context.sandbox.scratch();
        Command command = pose_command(subject_.assignment, *program_, puzzle->pose(Delivery::argument),
                                       Seconds(3), folder);
        command.environment = {cat("PUZZLEGRADE_CALLS=", calls)};
        traces_[first + i] = parse_trace(context.sandbox.run(command).channel);
        traces_[first + i].puzzle_length = probes[i].size();
    });

    std::vector<Address> unknown;
    for (const auto& trace : traces_) {
        for (const auto& node : trace.nodes) {
            if (locations_.emplace(node.function, Location{}).second) unknown.push_back(node.function);
        }
    }
    const auto found = locate(context.toolchain, *program_, unknown);
    for (std::size_t i = 0; i < unknown.size(); ++i) locations_[unknown[i]] = found[i];
}

}  // namespace pg::inline rules
