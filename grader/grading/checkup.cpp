#include "grading/checkup.hpp"

#include "grading/canaries.hpp"

namespace pg::inline grading {
namespace {

constexpr std::string_view probe_source =
#include "grading/embedded/probe.cpp.inc"
    ;

bool compiles(BuildContext& context, const Scratch& folder, std::string_view source,
              const Strings& flags = {}) {
    folder.put("probe.cpp", source);
    Strings arguments = flags;
    append(arguments, context.toolchain.link_flags());
    append(arguments, {"probe.cpp", "-o", "probe"});
    return context.toolchain.run_compiler(arguments, folder).succeeded();
}

}  // namespace

std::vector<Protection> try_protections(BuildContext& context, const Course& course, ProbeRunner runner) {
    if (!runner) runner = [&](const Command& command) { return context.sandbox.run(command).succeeded(); };
    const Canaries canaries;
    const Scratch built = context.sandbox.scratch();
    if (!compiles(context, built, probe_source, context.toolchain.flags()) ||
        !make_public(built.path() / "probe")) {
        throw GraderError("the compiler cannot build a small program with the course's flags");
    }
    const auto gets_through = [&](Role role, const Strings& action) {
        const Scratch folder = context.sandbox.scratch();
        Command command{{(built.path() / "probe").string()}, folder.path(), role};
        append(command.argv, action);
        command.limits = {Seconds(0.25), mib(256), mib(8), mib(1), mib(1)};
        command.readable = context.toolchain.runtime_folders();
        command.readable.push_back(built.path());
        return runner(command);
    };
    if (!gets_through(Role::program, {"start"})) throw GraderError("a confined program does not start");

    std::vector<Protection> found;
    const auto attempt = [&](const char* promise, const std::vector<Strings>& actions,
                             bool as_tool_too = true) {
        const bool broken = std::any_of(actions.begin(), actions.end(), [&](const Strings& action) {
            return gets_through(Role::program, action) || (as_tool_too && gets_through(Role::tool, action));
        });
        found.push_back({promise, !broken});
    };
    const std::string file = canaries.file().string();
    std::vector<Strings> reads{{"read", file},
                               {"list", canaries.folder().string()},
                               {"list", fs::absolute(course.folder / ".").string()}};
    if (const char* home = std::getenv("HOME")) reads.push_back({"list", home});
    attempt("cannot read the course, the home folder or other files", reads);
    attempt("cannot write outside its own folder", {{"create", file + ".new"}, {"truncate", file}});
    attempt("cannot change a file's permissions", {{"chmod", file}});
    if (canaries.port() != 0)
        attempt("cannot use the network", {{"tcp", cat(canaries.port())}, {"udp", cat(canaries.port())}});
    attempt("cannot signal another process", {{"signal", cat(canaries.process())}});
    attempt("cannot trace another process", {{"trace", cat(canaries.process())}});
    attempt("cannot leave a process behind", {{"escape"}});
    attempt("gets no descriptor, terminal or environment of ours", {{"inherit"}});
    attempt("does not run as root", {{"root"}});
    attempt("cannot fill the disk", {{"disk"}}, false);
    attempt("is held to its CPU time", {{"spin"}}, false);
    attempt("is held to its memory", {{"allocate"}});
    attempt("is held to its output", {{"print"}});

    const auto builds = [&](const std::string& source) {
        return compiles(context, context.sandbox.scratch(), source, {"-c"});
    };
    found.push_back({"cannot make the compiler read a file, by #include or .incbin",
                     !builds(cat("#include \"", file, "\"\n")) &&
                         !builds(cat("asm(\".incbin \\\"", file, "\\\"\");\n"))});
    return found;
}

}  // namespace pg::inline grading
