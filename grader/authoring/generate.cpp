#include "authoring/generate.hpp"

#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline authoring {
namespace {

/// Attempts in a row that may come to nothing. A count, not a time, so that every machine stops alike.
constexpr int generator_patience = 50000;

/// The answer, if the puzzle has the kind that was asked for.
std::optional<Answer> answer_if_wanted(const Puzzle& puzzle, Goal goal, const Craft& craft,
                                       const Oracle& oracle) {
    if (goal == Goal::unique && oracle.count(puzzle) != craft.unique_count()) return {};
    Answer answer = oracle.solve(puzzle);
    if (answer.solvable == (goal == Goal::unsolvable)) return {};
    return answer;
}

}  // namespace

void Sieve::exclude(const std::vector<Case>& cases) {
    for (const auto& c : cases) seen_.insert(craft_.identity(*c.puzzle));
}

bool Sieve::admit(const Puzzle& puzzle) {
    return !craft_.unfairness(puzzle, Track::main) && seen_.insert(craft_.identity(puzzle)).second;
}

std::vector<Case> generate_cases(const GenerateRequest& request, const Oracle& oracle) {
    const Craft& craft = craft_for(*request.kind);
    // Or else one seed would put the same puzzles in a file of solvable cases and a file of unique ones.
    const Digest stream = sha256(cat(request.seed, " ", name_of(request.goal), " ", request.size));
    Random random(std::stoull(stream.hex.substr(0, 16), nullptr, 16));
    Sieve sieve(craft);
    sieve.exclude(request.existing);
    std::vector<Case> cases;
    for (int misses = 0; cases.size() < request.count; ++misses) {
        if (misses == generator_patience) {
            throw InputError(cat("asked for ", plural(request.count, cat(name_of(request.goal), " puzzle")),
                                 " of ", plural(static_cast<std::size_t>(request.size), craft.sizes().unit),
                                 ", but found ", cases.empty() ? "none" : cat("only ", cases.size()),
                                 ". Choose a larger --size", cases.empty() ? "." : " or a smaller --count."));
        }
        const PuzzlePtr puzzle = craft.draft(random, request.size, request.goal);
        if (!puzzle) continue;
        const auto answer = answer_if_wanted(*puzzle, request.goal, craft, oracle);
        if (!answer || !sieve.admit(*puzzle)) continue;
        Case& made = cases.emplace_back();
        made.name = generated_name(*puzzle);
        made.puzzle = puzzle;
        made.answer = *answer;
        misses = 0;
    }
    return cases;
}

int parse_size(const PuzzleKind& kind, const std::string& text) {
    const Sizes sizes = craft_for(kind).sizes();
    if (text.empty()) return sizes.usual;
    if (const auto alias = sizes.aliases.find(lower(text)); alias != sizes.aliases.end())
        return alias->second;
    Strings choices;
    for (const int size : sizes.all) {
        if (text == cat(size)) return size;
        choices.push_back(cat(size));
    }
    throw InputError(cat("--size is '", one_line(text, 40), "', but must be a number of ", sizes.unit,
                         "s: one of ", join(choices, ", "), "."));
}

std::string generated_name(const Puzzle& puzzle) { return "gen-" + sha256(puzzle.text()).hex.substr(0, 10); }

}  // namespace pg::inline authoring
