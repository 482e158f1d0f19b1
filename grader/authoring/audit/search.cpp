#include "authoring/audit/search.hpp"

#include "authoring/generate.hpp"
#include "course/case_file.hpp"
#include "util/errors.hpp"

namespace pg::inline authoring {
namespace {

/// Deals out new cases for one assignment.
class Explorer {
public:
    Explorer(const Assignment& assignment, const Oracle& oracle, std::uint64_t seed)
        : assignment_(assignment),
          oracle_(oracle),
          craft_(craft_for(*assignment.kind)),
          sieve_(craft_),
          random_(seed) {
        sieve_.exclude(assignment.cases);
    }

    /// Those that count towards full marks.
    std::vector<int> sizes() const {
        std::vector<int> sizes = craft_.sizes().all;
        std::erase(sizes, assignment_.fallback_size);
        // A function takes any size, but a whole program may be written for those that the suite uses.
        if (assignment_.kind->harness == nullptr) {
            std::erase_if(sizes, [&](int size) { return !suite_has(size); });
        }
        return sizes;
    }

    /// Shortest first. Fewer than `count` if the size has few puzzles left.
    std::vector<Case> deal(int size, std::size_t count) {
        std::vector<Case> cases;
        for (std::size_t attempt = 0; attempt < 400 * count && cases.size() < count; ++attempt) {
            const PuzzlePtr puzzle = craft_.explore(random_, size);
            if (!puzzle || !sieve_.admit(*puzzle)) continue;
            Case& made = cases.emplace_back(make_case(assignment_, puzzle));
            made.name = generated_name(*puzzle);
            made.answer = oracle_.solve(*puzzle);
            if (assignment_.kind->harness == nullptr && random_.one_in(8)) made.delivery = Delivery::prompt;
        }
        std::stable_sort(cases.begin(), cases.end(), [](const Case& a, const Case& b) {
            return std::pair(a.puzzle->text().size(), a.delivery) <
                   std::pair(b.puzzle->text().size(), b.delivery);
        });
        return cases;
    }

private:
    bool suite_has(int size) const {
        return std::any_of(assignment_.cases.begin(), assignment_.cases.end(),
                           [&](const Case& c) { return c.puzzle->size() == size; });
    }

    const Assignment& assignment_;
    const Oracle& oracle_;
    const Craft& craft_;
    Sieve sieve_;
    Random random_;
};

/// Small sizes get many puzzles a round. From the sixth on, each gets half as many as the one before, since a
/// plain solver takes several times as long.
std::size_t share_of_round(std::size_t rank) {
    constexpr std::size_t full = 40;
    return std::max<std::size_t>(2, rank < 5 ? full : full >> (rank - 4));
}

}  // namespace

SearchResult search_for_failure(Grader& grader, const Assignment& assignment, const Submission& submission,
                                const Oracle& oracle, const SearchOptions& options) {
    const auto start = std::chrono::steady_clock::now();
    Explorer explorer(assignment, oracle, options.seed);
    const std::vector<int> sizes = explorer.sizes();
    Assignment trial = assignment;
    trial.rules.clear();
    trial.speed_points = 0;

    SearchResult search;
    for (std::size_t step = 0, idle = 0; idle < sizes.size(); ++step) {
        if (search.tried >= options.puzzles || std::chrono::steady_clock::now() - start > options.time) break;
        const std::size_t rank = step % sizes.size();
        trial.cases =
            explorer.deal(sizes[rank], std::min(share_of_round(rank), options.puzzles - search.tried));
        idle = trial.cases.empty() ? idle + 1 : 0;
        if (trial.cases.empty()) continue;

        const AssignmentResult result = grader.grade(trial, submission, {.diagnose = false});
        if (result.status != AssignmentStatus::graded) {
            throw GraderError(cat(submission.folder().string(), ": ", result.message));
        }
        for (std::size_t i = 0; i < result.cases.size(); ++i) {
            const CaseStatus status = result.cases[i].status;
            if (status == CaseStatus::skipped) continue;
            ++search.tried;
            if (status == CaseStatus::passed) continue;
            search.exposing = trial.cases[i];
            search.outcome = static_cast<const Outcome&>(result.cases[i]);
            return search;
        }
    }
    return search;
}

}  // namespace pg::inline authoring
