#include "grading/diagnosis.hpp"

#include <charconv>

#include "grading/outcome.hpp"
#include "util/encoding.hpp"

namespace pg::inline grading {
namespace {

std::string cause_named(std::string_view headline, std::string_view earlier) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> causes{{
        {"stack-overflow", "stack overflow: recursion that goes too deep, or a huge local array"},
        {"buffer-", "out of bounds: a read or write outside an array"},
        {"use-after-free", "use of memory that was already freed"},
        {"use-after-", "use of a local variable after its end"},
        {"double-free", "memory freed twice"},
        {"mismatch", "memory freed in the wrong way, as with delete for delete[]"},
        {"address 0x00000000", "use of a null pointer"},
        {"SEGV", "a read or write through a bad pointer, or far out of bounds"},
        {"FPE", "division by zero"},
        {"ABRT", "the program aborted"},
    }};
    if (const auto at = headline.find("runtime error: "); at != std::string_view::npos)
        return one_line(headline.substr(at + 15));
    if (const std::string complaint = runtime_complaint(earlier);
        !complaint.empty() && contains(headline, "ABRT")) {
        if (contains(complaint, "empty()")) return "out of bounds: an element taken from an empty container";
        return contains(complaint, "__") && !complaint.starts_with("uncaught")
                   ? "out of bounds: an index past the end of a container"
                   : complaint;
    }
    for (const auto& [mark, cause] : causes) {
        if (contains(headline, mark)) return std::string(cause);
    }
    return "a misuse of memory";
}

}  // namespace

SanitizerReport parse_sanitizer_report(std::string_view standard_error) {
    SanitizerReport report;
    for (std::string_view rest = standard_error; !rest.empty() && report.frames.size() < 64;) {
        const std::string_view earlier = standard_error.substr(0, standard_error.size() - rest.size());
        const std::string_view line = trim(take_line(rest));
        if (report.cause.empty()) {
            if (contains(line, "ERROR: AddressSanitizer: ") || contains(line, " runtime error: "))
                report.cause = cause_named(line, earlier);
        } else if (const auto at = line.find(" 0x"); line.starts_with('#') && at != std::string_view::npos) {
            std::from_chars(line.data() + at + 3, line.data() + line.size(), report.frames.emplace_back(),
                            16);
        } else if (!report.frames.empty()) {
            break;
        }
    }
    return report;
}

std::optional<Diagnosis> diagnose_crash(const Subject& subject, const Case& test) {
    BuildContext& context = subject.context;
    const Strings sanitize{"-fsanitize=address,bounds", "-fno-sanitize-recover=all"};
    Variant variant = located_variant(context.toolchain);
    append(variant.flags, sanitize);
    variant.flags.emplace_back("-D_GLIBCXX_ASSERTIONS");
    append(variant.link_flags, sanitize);
    const auto program = subject.builder.build(variant);
    if (!program) return {};

    const Scratch folder = context.sandbox.scratch();
    Command command = pose_command(subject.assignment, *program, test.puzzle->pose(test.delivery),
                                   std::min(test.time_limit, Seconds(10)), folder);
    command.role = Role::sanitized;
    command.keep = kib(1);
    // The leak scan stalls in containers, and the symbolizer would be a process.
    command.environment = {
        "ASAN_OPTIONS=detect_leaks=0:symbolize=0:handle_abort=1:handle_sigill=1:print_legend=0",
        "UBSAN_OPTIONS=symbolize=0:print_stacktrace=1"};
    const SanitizerReport report = parse_sanitizer_report(context.sandbox.run(command).err);
    if (report.cause.empty()) return {};
    Diagnosis diagnosis{test.name, report.cause, {}};
    for (const auto& frame : locate(context.toolchain, *program, report.frames)) {
        if (!subject.sources.holds(frame.file)) continue;
        diagnosis.where = evidence_at(frame);
        break;
    }
    return diagnosis;
}

}  // namespace pg::inline grading
