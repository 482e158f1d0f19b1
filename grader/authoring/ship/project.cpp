#include "authoring/ship/project.hpp"

#include "authoring/course_writer.hpp"
#include "course/config.hpp"
#include "util/errors.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace pg::inline authoring {
namespace {

constexpr Bytes largest_project_file = mib(4);

fs::path program_folder() {
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    if (_NSGetExecutablePath(path.data(), &size) != 0) throw GraderError("cannot find this program's folder");
    return fs::canonical(path.data()).parent_path();
#else
    return fs::read_symlink("/proc/self/exe").parent_path();
#endif
}

/// The folders of `grader/` that the build links into the students' program, besides the command line.
Strings core_units(std::string_view build_rules) {
    constexpr std::string_view definition = "CORE_UNITS :=";
    for (const auto& line : lines(build_rules)) {
        if (line.starts_with(definition)) return words(line.substr(definition.size()));
    }
    throw GraderError("grader/make/build.mk does not define CORE_UNITS");
}

bool is_grader_source(const std::string& path) {
    return path.ends_with(".cpp") || path.ends_with(".hpp") ||
           (contains("/" + path, "/embedded/") && !path.ends_with('~'));
}

/// What lets a newer package be unpacked over an older one.
std::string package_rules(const FileSet& files) {
    Hasher hasher;
    std::string sources;
    for (const auto& [path, content] : files) {
        hasher.add(path).add(content);
        if (path.ends_with(".cpp")) sources += " \\\n    " + path;
    }
    return fill_in(
#include "authoring/ship/embedded/package.mk.inc"
        , {{"ID", hasher.finish().hex.substr(0, 16)}, {"SOURCES", sources}});
}

}  // namespace

fs::path project_folder() {
    const fs::path here = program_folder();
    std::vector<fs::path> candidates{here.parent_path() / "share/puzzlegrade/project", here.parent_path()};
    // Written by the build, whose folder may be anywhere.
    if (const fs::path note = here / "project-folder"; fs::exists(note)) {
        candidates.emplace_back(trim(read_file(note, kib(8))));
    }
    for (const auto& candidate : candidates) {
        if (fs::exists(candidate / "grader/make/build.mk")) return candidate;
    }
    throw GraderError(cat("the project's files are not in ", candidates[0].string(),
                          ". Install the program with 'make install', rather than copy it."));
}

FileSet student_grader_files(const fs::path& project) {
    FileSet files;
    for (const char* path :
         {"Makefile", "grader/make/build.mk", "grader/make/libraries.sh", "grader/make/standard.hpp"}) {
        files[path] = read_file(project / path, largest_project_file);
    }
    Strings units = core_units(files["grader/make/build.mk"]);
    units.emplace_back("cli");
    for (const auto& unit : units) {
        FileSet sources = read_files(project / "grader" / unit);
        std::erase_if(sources, [&](const auto& file) {
            const std::string& path = file.first;
            const bool for_staff = unit == "cli" && contains(path, "/") && !path.starts_with("main/");
            return for_staff || !is_grader_source(path);
        });
        add_below(files, "grader/" + unit, sources);
    }
    std::string rules = package_rules(files);
    files["grader/make/package.mk"] = std::move(rules);
    return files;
}

FileSet course_files(const Course& course) {
    FileSet files{{"config.yaml", write_config(course)}};
    for (const auto& assignment : course.assignments) {
        std::map<std::string, std::vector<Case>> by_file;
        for (const auto& c : assignment.cases) by_file[c.file].push_back(c);
        for (auto& [file, cases] : by_file) {
            // A case's place in its file bears on the order of running, and so on what a time-out skips.
            std::stable_sort(cases.begin(), cases.end(), [](const Case& a, const Case& b) {
                return std::tie(a.place.line, a.place.column) < std::tie(b.place.line, b.place.column);
            });
            files[cat("testcases/", assignment.name, "/", file)] = write_case_file(cases, &assignment);
        }
    }
    return files;
}

FileSet example_course_files(const fs::path& project) {
    FileSet files{{"config.yaml", read_file(project / "config.yaml", largest_project_file)}};
    add_below(files, "testcases", read_files(project / "testcases"));
    for (auto& [path, content] : files) content = replace_all(content, "grader/course/schemas/", "schemas/");
    add_below(files, "schemas", read_files(project / "grader/course/schemas"));
    add_below(files, "reference", read_files(project / "reference"));
    Problems problems;
    for (const auto& assignment : read_config(project, problems).assignments) {
        add_below(files, "student", stubs_of(assignment));
        if (!assignment.starter) continue;
        add_below(files, assignment.starter->lexically_relative(project).generic_string(),
                  stubs_of(assignment));
    }
    problems.throw_if_any();
    return files;
}

void add_below(FileSet& files, const std::string& folder, const FileSet& more) {
    for (const auto& [path, content] : more) files[cat(folder, "/", path)] = content;
}

std::string fill_in(std::string_view text, const std::map<std::string, std::string>& values) {
    std::string filled;
    for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@')) {
        const std::size_t end = text.find('@', at + 1);
        const auto value = end == std::string_view::npos
                               ? values.end()
                               : values.find(std::string(text.substr(at + 1, end - at - 1)));
        filled += cat(text.substr(0, at), value == values.end() ? "@" : value->second);
        text.remove_prefix((value == values.end() ? at : end) + 1);
    }
    return filled.append(text);
}

}  // namespace pg::inline authoring
