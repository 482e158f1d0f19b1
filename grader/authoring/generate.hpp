#pragma once

#include <set>

#include "authoring/craft.hpp"

namespace pg::inline authoring {

/// The most cases that one file can hold within the limits of `YamlLimits`.
constexpr std::size_t most_generated_cases = 10000;

/// Lets through each fair puzzle once, in whatever disguise it comes again.
class Sieve {
public:
    explicit Sieve(const Craft& craft) : craft_(craft) {}

    void exclude(const std::vector<Case>& cases);
    bool admit(const Puzzle& puzzle);

private:
    const Craft& craft_;
    std::set<std::string> seen_;
};

struct GenerateRequest {
    const PuzzleKind* kind = nullptr;
    Goal goal = Goal::solvable;
    int size = 0;
    std::size_t count = 1;
    std::uint64_t seed = 1;
    std::vector<Case> existing{};  ///< Puzzles to stay clear of.
};

/// Different fair cases with their answers. A larger count only adds to the end of the list. Throws
/// InputError if there seem not to be that many.
std::vector<Case> generate_cases(const GenerateRequest& request, const Oracle& oracle);

/// A size as typed; the usual one for no text. Throws InputError.
int parse_size(const PuzzleKind& kind, const std::string& text);

/// A name that tells a student neither the answer nor the seed, since hidden cases show their names.
std::string generated_name(const Puzzle& puzzle);

}  // namespace pg::inline authoring
