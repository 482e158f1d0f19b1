#include "grading/scoring.hpp"

#include <cmath>

namespace pg::inline grading {
namespace {

constexpr double rounding_slack = 1e-9;

/// The main and speed cases together, or the fallback cases.
struct Tally {
    double solvable = 0;
    double solvable_passed = 0;
    double unsolvable_passed = 0;

    /// What a passed unsolvable case earns of its value, since saying "no" proves nothing by itself.
    double trust(double solvable_share) const {
        const double needed = solvable * solvable_share;
        return solvable_passed + rounding_slack >= needed ? 1 : solvable_passed / needed;
    }
    double earned(double solvable_share) const {
        return solvable_passed + unsolvable_passed * trust(solvable_share);
    }
};

Tally tally(const Assignment& assignment, const AssignmentResult& result, bool fallback) {
    const std::vector<double> values = case_values(assignment);
    Tally sum;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Case& c = assignment.cases[i];
        if ((c.track == Track::fallback) != fallback) continue;
        if (c.answer.solvable) sum.solvable += values[i];
        if (result.cases[i].status == CaseStatus::passed)
            (c.answer.solvable ? sum.solvable_passed : sum.unsolvable_passed) += values[i];
    }
    return sum;
}

}  // namespace

std::vector<double> case_values(const Assignment& assignment) {
    std::map<Track, double> weights;
    for (const auto& c : assignment.cases) weights[c.track] += c.weight;
    const double speed = weights[Track::speed] == 0  ? 0
                         : weights[Track::main] == 0 ? assignment.points
                                                     : assignment.speed_points;
    const std::map<Track, double> points{{Track::main, assignment.points - speed},
                                         {Track::speed, speed},
                                         {Track::fallback, assignment.points * assignment.fallback_factor}};
    std::vector<double> values;
    for (const auto& c : assignment.cases)
        values.push_back(c.weight == 0 ? 0 : points.at(c.track) * c.weight / weights[c.track]);
    return values;
}

bool fallback_could_help(const Assignment& assignment, const AssignmentResult& result) {
    const double earned = tally(assignment, result, false).earned(assignment.solvable_share);
    return earned + rounding_slack < assignment.points * assignment.fallback_factor;
}

Strings score_cases(const Assignment& assignment, AssignmentResult& result) {
    const double share = assignment.solvable_share;
    const Tally full = tally(assignment, result, false);
    const Tally small = tally(assignment, result, true);
    const bool fallback = small.earned(share) > full.earned(share) + rounding_slack;
    const Tally& counted = fallback ? small : full;

    const std::vector<double> values = case_values(assignment);
    for (std::size_t i = 0; i < values.size(); ++i) {
        CaseResult& c = result.cases[i];
        c.counted = (assignment.cases[i].track == Track::fallback) == fallback;
        c.max_points = rounded(values[i], 1e4);
        const double trust = assignment.cases[i].answer.solvable ? 1 : counted.trust(share);
        c.points = c.counted && c.status == CaseStatus::passed ? rounded(values[i] * trust, 1e4) : 0;
    }
    result.case_score = rounded(counted.earned(share), 100);

    Strings notes;
    if (fallback) {
        notes.push_back(cat("The smaller puzzles count instead, for at most ",
                            decimal(assignment.points * assignment.fallback_factor), " points: they earn ",
                            decimal(small.earned(share)), ", and the full-size ones ",
                            decimal(full.earned(share)), "."));
    }
    if (counted.unsolvable_passed > 0 && counted.trust(share) < 1) {
        notes.push_back(cat("Unsolvable cases earn in full once ", decimal(100 * share),
                            "% of the solvable ones' points are won. You have ",
                            decimal(100 * counted.solvable_passed / counted.solvable, 0), "%, so they earn ",
                            decimal(100 * counted.trust(share), 0), "%."));
    }
    return notes;
}

}  // namespace pg::inline grading
