#pragma once

// A course as typed values: `config.yaml` and the case files that it points to.

#include <map>

#include "puzzles/puzzle.hpp"
#include "util/digest.hpp"
#include "util/enum_names.hpp"
#include "util/files.hpp"
#include "util/problems.hpp"
#include "util/yaml.hpp"

namespace pg::inline course {

enum class Rule { recursion, forbidden, classes, library, makefile, header_comment };
constexpr auto enum_names(Rule) {
    return std::array{"recursion", "forbidden", "classes", "library", "makefile", "header_comment"};
}

/// Which points a case shares in.
enum class Track {
    main,
    speed,     ///< The assignment's speed points.
    fallback,  ///< The second way to a score, such as 2x2 boards.
};
constexpr auto enum_names(Track) { return std::array{"main", "speed", "fallback"}; }

struct Case {
    std::string name;
    Place place;
    std::string file;   ///< Below the assignment's folder of cases: "public/basics.yaml".
    std::string group;  ///< The heading in a report: the file's stem, with spaces.
    bool hidden = false;
    PuzzlePtr puzzle;
    Answer answer;  ///< As stated, completed by the oracle.
    double weight = 1;
    Strings tags;
    std::string hint;
    Delivery delivery = Delivery::argument;
    Track track = Track::main;
    Seconds time_limit{0};
};

struct RuleSetting {
    Rule rule = Rule::recursion;
    double deduction = 0;
    Strings functions;    ///< `forbidden`: the names, without a namespace.
    std::string starter;  ///< `header_comment`: the comment that the stub comes with.
};

/// Points that a TA gives by hand, on top of the assignment's.
struct ManualItem {
    std::string name;
    double points = 0;
};

struct Assignment {
    std::string name;
    std::string title;
    const PuzzleKind* kind = nullptr;
    std::string entry;  ///< The name of the file to grade.
    fs::path case_folder;
    std::optional<Strings> case_files;  ///< If set, only these files below `case_folder` are read.
    int withheld_cases = 0;             ///< In a handout: how many hidden cases were left out.
    std::optional<fs::path> starter;    ///< A folder of stubs to hand out in place of the built-in ones.
    double points = 100;

    Seconds time_limit{10};
    std::map<int, Seconds> time_limit_up_to_size;
    Bytes memory_limit = gib(4);
    Bytes stack_limit = mib(8);
    Bytes output_limit = mib(64);

    /// The share of the solvable cases that must pass for the unsolvable ones to earn in full.
    double solvable_share = 0.5;
    double speed_points = 0;
    Seconds speed_time_limit{1};
    int fallback_size = 0;  ///< Puzzles of this size form the fallback track.
    double fallback_factor = 0.9;

    std::vector<RuleSetting> rules;
    std::vector<ManualItem> manual;
    std::optional<YamlNode> late;  ///< As written. `lateness/` reads it, which students' programs lack.
    std::vector<Case> cases;       ///< In the order in which they run: light ones first.
};

struct CompilerSetting {
    std::string command = "g++";
    Strings flags{"-std=c++20", "-O2"};
    Strings fallback_flags{"-std=gnu++17"};  ///< Added for a file that does not compile without them.
    Seconds time_limit{60};
    Bytes memory_limit = gib(2);
};

struct Course {
    fs::path folder;
    CompilerSetting compiler;
    Bytes cache_limit = gib(2);
    std::vector<Assignment> assignments;

    /// Throws InputError, with the nearest name.
    const Assignment& assignment(std::string_view name) const;
};

/// Reads all that can be read, and adds a problem for the rest. A case whose puzzle is unreadable is left
/// out. Without an oracle, each case must state its answer; with one, a stated answer must agree with it.
Course read_course(const fs::path& folder, const Oracle* oracle, Problems& problems);

/// As `read_course`, but throws InputError with every problem.
Course load_course(const fs::path& folder, const Oracle* oracle);

/// Of everything in the assignment that bears on a result, and of nothing that depends on the machine.
Digest suite_digest(const Course& course, const Assignment& assignment);

}  // namespace pg::inline course
