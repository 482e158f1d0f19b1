#include "authoring/stubs.hpp"

#include "util/errors.hpp"

namespace pg::inline authoring {
namespace {

/// Copies of what `student/` holds in a fresh clone, kept where nobody works. A test keeps them equal.
FileSet built_in_stubs(const PuzzleKind& kind) {
    constexpr const char* solver =
#include "authoring/embedded/puzzleSolver.cpp.inc"
        ;
    constexpr const char* header =
#include "authoring/embedded/puzzleSolver.hpp.inc"
        ;
    constexpr const char* unit_tests =
#include "authoring/embedded/tests.cpp.inc"
        ;
    constexpr const char* program =
#include "authoring/embedded/hmwk4.cc.inc"
        ;
    if (kind.name == "tiles") return {{"hmwk4.cc", program}};
    if (kind.name != "summation") throw InputError(cat("name a 'starter' folder for the puzzle ", kind.name));
    return {{"puzzleSolver.cpp", solver}, {"puzzleSolver.hpp", header}, {"tests.cpp", unit_tests}};
}

/// A build's product or an editor's backup, either of which may date from when the folder held a solution.
bool is_leftover(const std::string& path, std::string_view content) {
    return content.starts_with("\177ELF") || path.ends_with('~') || path.ends_with('#') ||
           has(Strings{".o", ".a", ".exe", ".gch", ".bak", ".orig"}, fs::path(path).extension().string());
}

}  // namespace

FileSet stubs_of(const Assignment& assignment) {
    if (assignment.starter) {
        FileSet files = read_files(*assignment.starter);
        std::erase_if(files, [](const auto& file) { return is_leftover(file.first, file.second); });
        if (files.contains(assignment.entry)) return files;
        throw InputError(
            cat(assignment.starter->string(), ": this 'starter' folder has no ", assignment.entry));
    }
    FileSet files = built_in_stubs(*assignment.kind);
    auto entry = files.extract(std::string(assignment.kind->default_entry));
    files[assignment.entry] = std::move(entry.mapped());
    return files;
}

}  // namespace pg::inline authoring
