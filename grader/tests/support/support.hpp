#pragma once

// What the tests share. They run in the project's top folder.

#include <doctest/doctest.h>
#include <sys/types.h>

#include "course/config.hpp"
#include "grading/grader.hpp"
#include "kinds/kinds.hpp"
#include "kinds/puzzle/puzzle_kind.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"

namespace pg::test {

/// The reference solver of a puzzle's own kind.
const PuzzleSolver& solver_for(const Puzzle& puzzle);
/// Equal for two courses exactly if they were read alike.
std::string all_that_was_read(const Course& course);

Result result_from_json(std::string_view text);

/// The compiler that `make` was given, for compiling submissions.
std::string compiler();

/// The absolute path of the `puzzlegrade` under test.
std::string program();

/// A cache that the suites of one `make check` share, so that a source is compiled once.
fs::path shared_cache();

/// The project's config with a few light cases: grader/tests/tiny-course. Copy it before changing it.
fs::path tiny_course();

/// Loads a course, and sets it to use `compiler()`.
Course load(const fs::path& folder);

/// Writes each path's content below `folder`.
void write_tree(const fs::path& folder, const std::map<std::string, std::string>& files);
/// A specimen's or a scenario's files, with those of its `rest_from` and without its `expect.yaml`.
FileSet submission_files(const fs::path& folder);
void copy_tree(const fs::path& from, const fs::path& to);
std::string slurp(const fs::path& file);

struct Finished {
    int code = 0;  ///< The exit code, or 128 plus the signal.
    std::string out;
    std::string err;
};

/// An unconfined process of ours, in a process group of its own. It is killed if nobody waits for it.
class Process {
public:
    /// `argv[0]` is looked up in PATH. `environment` holds NAME=value additions.
    explicit Process(const Strings& argv, const fs::path& folder = ".", const Strings& environment = {});
    ~Process();

    pid_t pid() const { return pid_; }
    Finished wait();

private:
    TempFolder streams_;
    pid_t pid_ = 0;
};

Finished run(const Strings& argv, const fs::path& folder = ".", const Strings& environment = {});

/// Runs `program()`, which compiles submissions with `compiler()`.
Finished puzzlegrade(const Strings& arguments, const fs::path& folder = ".", const Strings& environment = {});

/// The message of the InputError that `action` throws, or "(no error)".
std::string input_error(const std::function<void()>& action);

}  // namespace pg::test

/// Shows the whole text when it fails.
#define CHECK_CONTAINS(text, part)                                                                      \
    do {                                                                                                \
        const std::string whole_text = pg::cat(text);                                                   \
        const std::string wanted_part = pg::cat(part);                                                  \
        CHECK_MESSAGE(pg::contains(whole_text, wanted_part), wanted_part, " is not in:\n", whole_text); \
    } while (false)
