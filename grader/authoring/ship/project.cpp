#include "authoring/ship/project.hpp"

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

/// The folders of `grader/` that the build links into the students' program.
Strings student_folders(std::string_view build_rules) {
    constexpr std::string_view definition = "CORE_UNITS :=";
    for (const auto& line : lines(build_rules)) {
        if (line.starts_with(definition)) return words(line.substr(definition.size()) + " cli");
    }
    throw GraderError("grader/make/build.mk does not define CORE_UNITS");
}

bool is_grader_source(const std::string& path) {
    return path.ends_with(".cpp") || path.ends_with(".hpp") ||
           (contains("/" + path, "/embedded/") && !path.ends_with('~'));
}

/// What lets a newer package be unpacked over an older one.
std::string package_rules(const FileSet& files, bool lateness) {
    Hasher hasher;
    std::string sources;
    for (const auto& [path, content] : files) {
        hasher.add(path).add(content);
        if (path.ends_with(".cpp")) sources += " \\\n    " + path;
    }
    return fill_in(
#include "authoring/ship/embedded/package.mk.inc"
        , {{"ID", hasher.finish().hex.substr(0, 16)},
           {"SOURCES", sources},
           {"LATENESS", lateness ? "yes" : ""}});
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

FileSet student_grader_files(const fs::path& project, bool lateness) {
    FileSet files;
    for (const char* path :
         {"Makefile", "grader/make/build.mk", "grader/make/libraries.sh", "grader/make/standard.hpp"}) {
        files[path] = read_file(project / path, largest_project_file);
    }
    Strings folders = student_folders(files["grader/make/build.mk"]);
    if (lateness) append(folders, {"lateness", "cli/lateness"});
    for (const auto& folder : folders) {
        FileSet sources = read_files(project / "grader" / folder);
        std::erase_if(sources, [&](const auto& file) {
            const std::string& path = file.first;
            const bool for_staff = folder == "cli" ? contains(path, "/") && !path.starts_with("main/")
                                                   : contains_any(path, {"/staff/", "/solver/"});
            return for_staff || !is_grader_source(path);
        });
        add_below(files, "grader/" + folder, sources);
    }
    std::string rules = package_rules(files, lateness);
    files["grader/make/package.mk"] = std::move(rules);
    return files;
}

std::string ready_program() {
    const fs::path here = program_folder();
    for (const fs::path& candidate :
         {here / "puzzlegrade-ready", here.parent_path() / "lib/puzzlegrade/puzzlegrade-ready"}) {
        if (fs::exists(candidate)) return read_file(candidate, mib(256));
    }
    throw GraderError(
        "puzzlegrade-ready is not beside this program. Run 'make', or install it with 'make install'.");
}

void add_below(FileSet& files, const std::string& folder, const FileSet& more) {
    for (const auto& [path, content] : more) files[cat(folder, "/", path)] = content;
}

}  // namespace pg::inline authoring
