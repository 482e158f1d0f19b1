#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include "tests/support/support.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "cli/command.hpp"
#include "util/record.hpp"

namespace pg::test {
namespace {

std::string setting(const char* name, const std::string& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : otherwise;
}

}  // namespace

const PuzzleSolver& solver_for(const Puzzle& puzzle) {
    return *find_puzzle_type(contains(puzzle.text(), "+") ? "summation" : "tiles")->solver;
}

std::string all_that_was_read(const Course& course) {
    std::string text = describe(course.cache_limit);
    for (const auto& assignment : course.assignments) text += cat(" ", suite_digest(course, assignment).hex);
    return text;
}

FileSet submission_files(const fs::path& folder) {
    FileSet files = read_files(folder);
    Problems problems;
    const auto expect = parse_yaml(files["expect.yaml"], "expect.yaml", problems);
    if (const YamlNode* rest = expect->find("rest_from")) files.merge(read_files(folder / rest->text));
    files.erase("expect.yaml");
    return files;
}

std::string compiler() { return setting("PUZZLEGRADE_TEST_CXX", "g++"); }

std::string program() { return setting("PUZZLEGRADE", fs::absolute("build/puzzlegrade").string()); }

fs::path shared_cache() { return fs::path(program()).parent_path() / "tests/cache"; }

Result result_from_json(std::string_view text) { return decode<Result>(Json::parse(text)); }

fs::path tiny_course() { return fs::absolute("grader/tests/tiny-course"); }

Course load(const fs::path& folder) {
    Course course = load_course(folder, all_kinds());
    course.compiler.command = compiler();
    return course;
}

void write_tree(const fs::path& folder, const std::map<std::string, std::string>& files) {
    for (const auto& [path, content] : files) write_file(folder / path, content);
}

void copy_tree(const fs::path& from, const fs::path& to) {
    fs::create_directories(to);
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

std::string slurp(const fs::path& file) { return read_file(file, mib(256)); }

Process::Process(const Strings& argv, const fs::path& folder, const Strings& environment) {
    // `env` does the lookup, the change of folder and the additions. A make above us must not steer one
    // below.
    Strings line{"env",           "-C",
                 folder.string(), "-u",
                 "MAKEFLAGS",     "-u",
                 "MAKELEVEL",     "-u",
                 "ARGS",          "PUZZLEGRADE_COMPILER=" + compiler()};
    append(line, environment);
    append(line, argv);
    std::vector<char*> pointers;
    for (auto& word : line) pointers.push_back(word.data());
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, (streams_.path() / "out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, 2, (streams_.path() / "err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    posix_spawnattr_setsigdefault(&attributes, &interrupt);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    errno = posix_spawnp(&pid_, "env", &actions, &attributes, pointers.data(), environ);
    if (errno != 0) throw_errno("cannot start " + argv[0]);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
}

Process::~Process() {
    if (pid_ == 0) return;
    kill(-pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
}

Finished Process::wait() {
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), slurp(streams_.path() / "out"),
            slurp(streams_.path() / "err")};
}

Finished run(const Strings& argv, const fs::path& folder, const Strings& environment) {
    return Process(argv, folder, environment).wait();
}

Finished puzzlegrade(const Strings& arguments, const fs::path& folder, const Strings& environment) {
    Strings argv{program()};
    append(argv, arguments);
    return run(argv, folder, environment);
}

std::string input_error(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace pg::test
