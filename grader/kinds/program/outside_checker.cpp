#include "kinds/program/outside_checker.hpp"

#include "compile/lexer.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline kinds {
namespace {

constexpr int checker_accepts = 42;
constexpr int checker_rejects = 43;

std::string message_in(const Scratch& folder, const char* name) {
    try {
        return std::string(trim(to_utf8(folder.take(fs::path("feedback") / name, mib(16)))));
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace

OutsideChecker::OutsideChecker(BuildContext& context, const fs::path& source, Place named_at)
    : context_(context), named_at_(std::move(named_at)) {
    const bool is_file = fs::is_regular_file(source);
    const fs::path folder = is_file ? source.parent_path() / "." : source;
    // A lone file may include the headers beside it.
    BuildSetting setting{is_file ? source.filename().string() : ""};
    for (const auto& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename().string();
        if (is_file && is_header_file(name))
            setting.provided[name] = read_file(entry.path(), Submission::largest_source);
        if (!is_file && is_source_file(name) &&
            declares_main(read_file(entry.path(), Submission::largest_source)))
            setting.entry = name;
    }
    if (!is_source_file(setting.entry))
        throw InputError(cat("the checker ", source.string(),
                             " must be a C++ file, or a folder with one that has a main."));
    const Submission files = is_file ? Submission(source, setting.entry) : Submission(folder);
    Sources sources(files, setting, setting.entry);
    const Build build = Builder(context, sources).build(std::make_shared<const Harness>());
    if (!build.built())
        throw InputError(
            cat("the checker ", source.string(), " does not compile:\n", indent(build.errors, "    ")));
    link_ = build.link;
    Hasher hasher;
    for (const auto& compiled : build.units) hasher.add(compiled.unit.digest);
    digest_ = hasher.finish();
}

Judgement OutsideChecker::judge(const Blob& input, const Blob& answer, std::string_view output,
                                const Strings& flags) const {
    const Scratch folder = context_.sandbox.scratch();
    folder.put("case.in", input);
    folder.put("case.ans", answer);
    fs::create_directory(folder.path() / "feedback");
    fs::permissions(folder.path() / "feedback", fs::perms::all);
    const Program& program = link_.program();
    Command command{{program.path().string(), "case.in", "case.ans", "feedback/"}, folder.path()};
    append(command.argv, flags);
    const std::uint64_t bytes = input.size().count + answer.size().count + output.size();
    command.limits = {
        Seconds(10 + static_cast<double>(bytes >> 22U)), gib(2), mib(256), mib(64), {bytes + mib(64).count}};
    command.readable = program.libraries;
    command.readable.push_back(program.path());
    command.input = output;

    const Run run = context_.sandbox.run(command);
    if (run.ending == Ending::exited && run.code == checker_accepts) return {};
    if (run.ending == Ending::exited && run.code == checker_rejects) {
        const std::string told = message_in(folder, "teammessage.txt");
        std::string_view rest = told;
        const std::string first(take_line(rest));
        return {Verdict::wrong_answer, told.empty() ? "the checker does not accept your output" : first,
                std::string(rest), message_in(folder, "judgemessage.txt")};
    }
    const bool hung = run.ending == Ending::cpu_limit || run.ending == Ending::wall_limit;
    // What it printed could give a hidden case away, and this message reaches the student.
    throw CourseError(cat(describe(named_at_), ": the checker ",
                          hung ? "does not end within " + describe(command.limits.cpu)
                          : run.ending == Ending::exited ? cat("exits with ", run.code, ", not 42 or 43")
                                                         : "crashes, or breaks its limits"));
}

}  // namespace pg::inline kinds
