#pragma once

// The one interface between the grader and a puzzle. Nothing here solves, runs or reads files.

#include <cstdint>
#include <memory>
#include <optional>

#include "util/text.hpp"

namespace pg::inline puzzles {

/// How a program learns the name of its input file.
enum class Delivery { argument, prompt };

/// How to put a puzzle to a program. It holds no trace of the answer.
struct Pose {
    Strings arguments;
    std::string input{};
    std::string file_name{};  ///< If not empty, a file to create in the program's folder.
    std::string file_content{};
};

/// What a program that ended by itself wrote.
struct Reply {
    std::string_view out;
    std::string_view err{};
    std::string_view channel{};
};

struct Answer {
    bool solvable = false;
    std::string solution{};  ///< One to show, if known, in the notation of a case file.
};

enum class Verdict { right, wrong_answer, bad_output };

struct Judgement {
    Verdict verdict = Verdict::right;
    std::string message{};  ///< What is wrong, on one line, addressed to the student.
    std::string detail{};   ///< More lines, such as a board with its bad edge marked.
};

class Puzzle {
public:
    virtual ~Puzzle() = default;

    /// In the notation of a case file, tidied.
    virtual std::string text() const = 0;
    /// What makes it hard: distinct letters, or tiles. Time limits and the order of cases go by this.
    virtual int size() const = 0;
    virtual Pose pose(Delivery delivery) const = 0;
    /// A valid solution is right whatever `expected` says.
    virtual Judgement judge(const Reply& reply, const Answer& expected, Delivery delivery) const = 0;
    /// Judges a solution as a person writes it. Throws InputError if it cannot be read.
    virtual Judgement check(std::string_view solution) const = 0;
    /// A right solution, laid out for a person.
    virtual std::string show(std::string_view solution) const = 0;
};

using PuzzlePtr = std::shared_ptr<const Puzzle>;

/// What turns a student's function into a program.
struct Harness {
    std::string_view signature;  ///< As the handout gives it.
    std::string_view adapter;    ///< Compiled after the student's entry file, in the same unit.
    std::string_view driver;     ///< Defines `__wrap_main`, and writes the answer to the channel.
    std::string_view header;     ///< The starter's header, for a student who hands in the source alone.
    /// Optional. An adapter that is quicker to compile unoptimised, and the source that makes up for it.
    std::string_view light_adapter{};
    std::string_view light_support{};
};

struct PuzzleKind {
    std::string_view name;
    std::string_view default_entry;
    /// Reads a puzzle as people type it. Throws InputError with the cause and the fix.
    PuzzlePtr (*parse)(std::string_view text);
    /// Null if the student writes a whole program, which answers on standard output and may prompt.
    const Harness* harness = nullptr;
    /// Puzzles on which the rules watch a program run: small ones, and large ones for when doubt remains.
    /// Some of the small ones differ in size and not in length.
    Strings small_probes{};
    Strings large_probes{};
};

/// Solves puzzles of every kind. Only a program built beside `reference/` has one.
class Oracle {
public:
    virtual ~Oracle() = default;
    virtual Answer solve(const Puzzle& puzzle) const = 0;
    virtual std::uint64_t count(const Puzzle& puzzle) const = 0;
};

/// Null if there is none of that name.
const PuzzleKind* find_puzzle_kind(std::string_view name);
Strings puzzle_kind_names();

}  // namespace pg::inline puzzles
