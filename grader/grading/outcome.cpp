#include "grading/outcome.hpp"

#include <csignal>

#include "util/encoding.hpp"

namespace pg::inline grading {
namespace {

constexpr std::size_t output_shown = 4096;

std::string crash_cause(const Run& run) {
    if (std::string complaint = runtime_complaint(run.err); !complaint.empty() && run.code == SIGABRT)
        return complaint;
    switch (run.code) {
    case SIGSEGV:
    case SIGBUS: return "segmentation fault: a bad index or pointer, or recursion that never ends";
    case SIGFPE: return "arithmetic fault, such as a division by zero";
    case SIGABRT: return "aborted, as when memory has been overwritten or freed twice";
    case SIGILL:
    case SIGTRAP: return "illegal instruction, as when a function ends without returning its value";
    default: return cat("ended by signal ", run.code);
    }
}

Outcome ending_of(const Run& run, const Case& test, const Limits& limits) {
    switch (run.ending) {
    case Ending::signalled: return {CaseStatus::crashed, "crashed: " + crash_cause(run)};
    case Ending::cpu_limit:
        return {CaseStatus::timeout, cat("still running after ", describe(limits.cpu), " of CPU time")};
    case Ending::starved:
    case Ending::abandoned:
    case Ending::wall_limit:
        return {CaseStatus::timeout, cat("still asleep or waiting after ", describe(limits.wall()))};
    case Ending::memory_limit:
        return {CaseStatus::memory_limit, cat("asked for more than ", describe(limits.memory), " of memory")};
    case Ending::thread_limit:
        return {CaseStatus::memory_limit, cat("started more than ", most_threads, " threads")};
    case Ending::output_limit:
        return {CaseStatus::output_limit, cat("printed more than ", describe(limits.output))};
    case Ending::disk_limit:
        return {CaseStatus::output_limit,
                cat("wrote more than ", describe(limits.disk), " or ", most_files, " files")};
    case Ending::exited: break;
    }
    const Judgement judgement =
        test.puzzle->judge({run.out, run.err, run.channel}, test.answer, test.delivery);
    if (judgement.verdict == Verdict::right) return {CaseStatus::passed};
    const auto status =
        judgement.verdict == Verdict::wrong_answer ? CaseStatus::wrong_answer : CaseStatus::bad_output;
    return {status, one_line(judgement.message, 600), judgement.detail};
}

}  // namespace

std::string runtime_complaint(std::string_view standard_error) {
    constexpr std::string_view thrown = "terminate called after throwing an instance of '";
    if (const auto at = standard_error.rfind(thrown); at != std::string_view::npos) {
        std::string_view rest = standard_error.substr(at + thrown.size());
        const std::string_view type = take_line(rest);
        std::string complaint = "uncaught exception " + one_line(type.substr(0, type.rfind('\'')), 100);
        const std::string_view what = trim(take_line(rest));
        return what.starts_with("what():") ? cat(complaint, ": ", one_line(trim(what.substr(7)))) : complaint;
    }
    if (const auto at = standard_error.rfind(": Assertion "); at != std::string_view::npos) {
        std::string_view rest = standard_error.substr(at + 3);
        return "a" + one_line(take_line(rest));
    }
    return {};
}

Outcome outcome_of(const Run& run, const Case& test, const Limits& limits) {
    Outcome outcome = ending_of(run, test, limits);
    outcome.cpu = run.cpu;
    outcome.output = excerpt(run.out, output_shown);
    if (!run.err.empty()) {
        const bool mid_line = !outcome.output.empty() && !outcome.output.ends_with('\n');
        outcome.output += cat(mid_line ? "\n" : "", "[standard error]\n", excerpt(run.err, output_shown / 2));
    }
    return outcome;
}

}  // namespace pg::inline grading
