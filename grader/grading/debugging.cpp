#include "compile/builder.hpp"
#include "grading/grader.hpp"

namespace pg::inline grading {

std::string Grader::prepare_debugging(const AssignmentResult& graded, const std::string& case_name,
                                      const fs::path& submission, const fs::path& folder) {
    const Assignment& assignment = course_.assignment(graded.name);
    const auto test = std::find_if(assignment.cases.begin(), assignment.cases.end(),
                                   [&](const Case& c) { return c.name == case_name; });
    const Submission files(submission);
    if (graded.status != AssignmentStatus::graded || test == assignment.cases.end() ||
        !has(files.paths(), graded.entry))
        return {};

    Sources sources(files, assignment, graded.entry);
    Variant variant{context_.toolchain.unoptimised_flags()};
    variant.flags.emplace_back("-g");
    const auto program = Builder(context_, assignment, sources).build(variant);
    if (!program) return {};
    write_atomically(folder / Program::name, program->folder->take(Program::name, mib(256)));
    make_public(folder / Program::name);

    const Pose pose = test->puzzle->pose(test->delivery);
    if (!pose.file_name.empty()) write_file(folder / pose.file_name, pose.file_content);
    if (!pose.input.empty()) write_file(folder / "typed.txt", pose.input);
    std::string command =
        cat("(cd ", shell_quote(folder.string()), " && gdb -q -d ",
            shell_quote(fs::relative(submission, folder).string()),
            pose.input.empty() ? " -ex run" : " -ex 'run < typed.txt'", " --args ./", Program::name);
    for (const auto& argument : pose.arguments) command += " " + shell_quote(argument);
    return command + ")";
}

}  // namespace pg::inline grading
