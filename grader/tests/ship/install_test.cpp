#include "tests/ship/fixtures.hpp"
#include "util/version.hpp"

namespace pg::test {
namespace {

/// `make GOAL` in a checkout whose program is the one under test. `make check-dist` builds it anew instead.
Finished make_with_program(const fs::path& checkout, const Strings& arguments) {
    const fs::path built = fs::path(program()).parent_path();
    fs::create_directories(checkout / "build/deps");
    succeed({"cp", "-a", (built / "deps/lib").string(), (checkout / "build/deps").string()});
    for (const char* name : {"puzzlegrade", "puzzlegrade-ready"})
        fs::copy_file(built / name, checkout / "build" / name, fs::copy_options::skip_existing);
    Strings command{"make", "BUILD=build", "--old-file", "build/puzzlegrade"};
    append(command, arguments);
    return run(command, checkout);
}

fs::path unpack_dist(const fs::path& into) {
    const std::string tarball(trim(succeed({"make", "dist", "BUILD=" + (into / "dist").string()})));
    succeed({"tar", "-xzf", tarball}, into);
    return into / cat("puzzlegrade-", version);
}

TEST_CASE("a program installed from the tarball runs a course with the checkout deleted") {
    const TempFolder work;
    const fs::path checkout = unpack_dist(work.path());
    CHECK(read_files(checkout / "grader") == read_files("grader"));
    const Finished installed =
        make_with_program(checkout, {"install", "PREFIX=" + (work.path() / "it's here").string()});
    REQUIRE_MESSAGE(installed.code == 0, installed.err);
    fs::remove_all(checkout);
    fs::rename(work.path() / "it's here", work.path() / "moved");
    fs::create_symlink(work.path() / "moved/bin/puzzlegrade", work.path() / "link");
    const std::string puzzlegrade = (work.path() / "link").string();

    CHECK(succeed({puzzlegrade, "--version"}) == cat("puzzlegrade ", version, "\n"));
    for (const char* command : {"lint", "gen", "audit", "handout", "export", "init"}) {
        CHECK_CONTAINS(succeed({puzzlegrade, command, "--help"}), cat("Examples:\n  puzzlegrade ", command));
    }
    succeed({puzzlegrade, "init", "course"}, work.path());
    const fs::path course = work.path() / "course";
    CHECK_CONTAINS(succeed({puzzlegrade, "lint", "--strict"}, course), "No problems");
    CHECK(read_files(course / "reference") == read_files("reference"));
    CHECK(slurp(course / "config.yaml")
              .starts_with("# yaml-language-server: $schema=schemas/config.schema.json\n"));
    CHECK(fs::exists(course / "schemas/config.schema.json"));
    succeed({puzzlegrade, "grade", "reference", "--fail-under", "100", "--cache", shared_cache().string()},
            course);

    for (const Strings& command : {Strings{"handout"}, Strings{"export", "gradescope"}}) {
        const auto zip_from = [&](const std::string& from, const fs::path& folder) {
            Strings argv{from};
            append(argv, command);
            append(argv, {"--out", (work.path() / "package.zip").string()});
            succeed(argv, folder);
            return sha256(slurp(work.path() / "package.zip"));
        };
        CHECK(zip_from(puzzlegrade, course) == zip_from(program(), "."));
    }

    fs::remove_all(work.path() / "moved/share");
    const Finished bare = run({puzzlegrade, "init", "other"}, work.path());
    CHECK(bare.code == 3);
    CHECK_CONTAINS(bare.err, "make install");
}

TEST_CASE("install stages under DESTDIR, uninstall undoes it, and neither touches a stranger's folder") {
    const TempFolder work;
    const fs::path checkout = unpack_dist(work.path());
    const fs::path stage = work.path() / "stage";
    const auto make = [&](const char* goal) {
        return make_with_program(checkout, {goal, "PREFIX=/opt/x", "DESTDIR=" + stage.string()});
    };
    REQUIRE(make("install").code == 0);
    CHECK(fs::exists(stage / "opt/x/bin/puzzlegrade"));
    CHECK(make("install").code == 0);
    CHECK(make("uninstall").code == 0);
    CHECK(read_files(stage).empty());

    write_file(stage / "opt/x/share/puzzlegrade/notes.txt", "mine");
    CHECK(make("install").code != 0);
    CHECK(make("uninstall").code != 0);
    CHECK(slurp(stage / "opt/x/share/puzzlegrade/notes.txt") == "mine");
}

TEST_CASE("init overwrites nothing") {
    const TempFolder folder;
    write_file(folder.path() / "config.yaml", "mine");
    const Finished refused = puzzlegrade({"init", "."}, folder.path());
    CHECK(refused.code == 2);
    CHECK_CONTAINS(refused.err, "would overwrite 1 file of yours (config.yaml)");
    CHECK(read_files(folder.path()) == FileSet{{"config.yaml", "mine"}});
}

}  // namespace
}  // namespace pg::test
