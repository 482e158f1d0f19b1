#include "rules/subject.hpp"

#include "util/encoding.hpp"

namespace pg::inline rules {

std::string describe(const Evidence& evidence) {
    const std::string place = evidence.line > 0 ? cat(evidence.file, ":", evidence.line) : evidence.file;
    if (evidence.function.empty() || place.empty()) return evidence.function + place;
    return cat(evidence.function, " (", place, ")");
}

Evidence evidence_at(const Location& location) {
    const std::string& name = location.function;
    const bool is_lambda = contains(name, "{lambda") || contains(name, "$_") || name == "operator()";
    return {is_lambda ? "a lambda" : one_line(name), one_line(location.file), location.line};
}

Variant located_variant(Toolchain& toolchain) {
    Variant variant{toolchain.unoptimised_flags(), {"-no-pie"}};
    append(variant.flags, {"-gdwarf-4", "-g1"});
    return variant;
}

Command pose_command(const Assignment& assignment, const Program& program, const Pose& pose, Seconds cpu,
                     const Scratch& folder) {
    if (!pose.file_name.empty()) folder.put(pose.file_name, pose.file_content);
    Command command{{program.path().string()}, folder.path()};
    append(command.argv, pose.arguments);
    command.limits = {cpu, assignment.memory_limit, assignment.stack_limit, assignment.output_limit,
                      assignment.output_limit};
    command.readable = program.libraries;
    command.readable.push_back(program.path());
    command.input = pose.input;
    // A whole program's answer may stand anywhere in its output.
    if (assignment.kind->harness == nullptr) command.keep = assignment.output_limit;
    return command;
}

}  // namespace pg::inline rules
