#include "tests/ship/fixtures.hpp"

namespace pg::test {

Strings quick_build() {
    return {
        "OPTIMIZE=-O0", "CXX=" + compiler(), "CXXFLAGS=", "LDFLAGS=", "BUILD=build", "SUBMISSION=student"};
}

const BuiltHandout& built_handout() {
    static const BuiltHandout handout = [] {
        TempFolder folder;
        succeed({program(), "handout", "--out", folder.path().string()}, tiny_course());
        // Libraries that had to be fetched for the program under test need not be fetched again.
        fs::create_directories(folder.path() / "build/deps");
        for (const char* part : {"include", "lib"}) {
            succeed({"cp", "-a", (fs::path(program()).parent_path() / "deps" / part).string(), "build/deps"},
                    folder.path());
        }
        Finished first_run = run({"make", "test"}, folder.path(), quick_build());
        return BuiltHandout{std::move(folder), std::move(first_run)};
    }();
    return handout;
}

void borrow_build(const fs::path& package) {
    succeed({"cp", "-a", (built_handout().folder.path() / "build").string(), package.string()});
}

std::string succeed(const Strings& argv, const fs::path& folder, const Strings& environment) {
    const Finished finished = run(argv, folder, environment);
    REQUIRE_MESSAGE(finished.code == 0, join(argv, " "), "\n", finished.out, finished.err);
    return finished.out;
}

}  // namespace pg::test
