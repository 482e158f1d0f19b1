#include "authoring/ship/handout.hpp"

#include "authoring/ship/project.hpp"
#include "util/errors.hpp"

namespace pg::inline authoring {

Course public_part(Course course) {
    for (auto& assignment : course.assignments) {
        auto& cases = assignment.cases;
        assignment.withheld_cases +=
            static_cast<int>(std::erase_if(cases, [](const Case& c) { return c.hidden; }));
        const auto scores = [](const Case& c) {
            return c.track != Track::fallback && c.weight > 0 && c.answer.solvable;
        };
        if (std::any_of(cases.begin(), cases.end(), scores)) continue;
        throw InputError(cat(
            assignment.case_folder.string(),
            ": no solvable, full-size case is public, so students could test nothing. Put one in public/."));
    }
    return course;
}

FileSet handout_files(const Course& course, const fs::path& project) {
    FileSet files = student_grader_files(project);
    files.merge(course_files(course));
    files["config.yaml"].insert(
        0, "# A copy of the course's settings. Changing it does not change your grade.\n");
    for (const auto& assignment : course.assignments) {
        add_below(files, "starter/" + assignment.name, stubs_of(assignment));
    }
    files["README.md"] = handout_readme(course);
    files[".gitignore"] = "/build/\n";
    files["grader/make/handout.mk"] =
#include "authoring/ship/embedded/handout.mk.inc"
        ;
    files["grader/make/start.sh"] =
#include "authoring/ship/embedded/start.sh.inc"
        ;
    return files;
}

void check_starters(const Course& course, const BuildOptions& options) {
    for (Assignment assignment : course.assignments) {
        if (!assignment.starter) continue;
        const std::string folder = assignment.starter->string();
        assignment.rules.clear();
        const AssignmentResult result =
            Grader(course, options).grade(assignment, Submission(*assignment.starter), {.diagnose = false});
        if (result.status == AssignmentStatus::grader_error)
            throw GraderError(cat(folder, ": ", result.message));
        if (result.status != AssignmentStatus::graded) {
            throw InputError(cat(folder, ": these stubs cannot be graded. ", result.message));
        }
        for (const auto& c : result.cases) {
            if (c.status != CaseStatus::passed || !c.solvable.value_or(false)) continue;
            throw InputError(cat(folder, ": these stubs solve the case '", c.name,
                                 "', and a solution must not reach students. Remove it."));
        }
    }
}

}  // namespace pg::inline authoring
