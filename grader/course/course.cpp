#include "course/course.hpp"

#include "course/case_file.hpp"
#include "course/config.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline course {

const Assignment& Course::assignment(std::string_view name) const {
    Strings names;
    for (const auto& candidate : assignments) {
        if (candidate.name == name) return candidate;
        names.push_back(candidate.name);
    }
    throw InputError(cat("this course has no assignment '", one_line(name), "'. ", suggest(name, names)));
}

Course read_course(const fs::path& folder, const Oracle* oracle, Problems& problems) {
    Course course = read_config(folder, problems);
    for (auto& assignment : course.assignments) assignment.cases = read_cases(assignment, oracle, problems);
    return course;
}

Course load_course(const fs::path& folder, const Oracle* oracle) {
    Problems problems;
    Course course = read_course(folder, oracle, problems);
    problems.throw_if_any();
    return course;
}

Digest suite_digest(const Course& course, const Assignment& assignment) {
    const Assignment& a = assignment;
    const CompilerSetting& compiler = course.compiler;
    Hasher hasher;
    hasher.add(compiler.command)
        .add(compiler.flags)
        .add(compiler.fallback_flags)
        .add(compiler.time_limit.count());
    hasher.add(a.name).add(a.title).add(a.kind->name).add(a.entry).add(a.points).add(a.solvable_share);
    hasher.add(a.speed_points).add(a.fallback_factor);
    for (const Bytes limit : {compiler.memory_limit, a.memory_limit, a.stack_limit, a.output_limit}) {
        hasher.add(cat(limit.count));
    }
    for (const auto& rule : a.rules)
        hasher.add(name_of(rule.rule)).add(rule.deduction).add(rule.functions).add(rule.starter);
    for (const auto& c : a.cases) {
        hasher.add(c.name)
            .add(c.file)
            .add(c.puzzle->text())
            .add(c.answer.solvable ? "yes" : "no")
            .add(c.answer.solution);
        hasher.add(c.weight).add(c.tags).add(c.hint).add(name_of(c.track)).add(c.time_limit.count());
        hasher.add(c.delivery == Delivery::prompt ? "prompt" : "argument");
    }
    return hasher.finish();
}

}  // namespace pg::inline course
