#include "tests/ship/fixtures.hpp"

namespace pg::test {

Strings quick_build() {
    return {"CXX=" + compiler(), "PORTABLE=", "CXXFLAGS=", "LDFLAGS=", "BUILD=build", "SUBMISSION=student"};
}

const BuiltHandout& built_handout() {
    static const BuiltHandout handout = [] {
        TempFolder folder;
        succeed({program(), "handout", "--out", folder.path().string()}, tiny_course());
        Finished first_run = run({"make", "test"}, folder.path(), quick_build());
        return BuiltHandout{std::move(folder), std::move(first_run)};
    }();
    return handout;
}

std::string succeed(const Strings& argv, const fs::path& folder, const Strings& environment) {
    const Finished finished = run(argv, folder, environment);
    REQUIRE_MESSAGE(finished.code == 0, join(argv, " "), "\n", finished.out, finished.err);
    return finished.out;
}

}  // namespace pg::test
