#pragma once

// A stored grade with the TA's overrides applied. Pure.

#include "batch/results/overrides.hpp"

namespace pg::inline batch {

struct FinalGrade {
    AssignmentResult result;
    std::optional<double> grade;         ///< For a gradebook: null for work that is missing, too.
    Digest source;                       ///< What an override made now would be about.
    bool closed = false;                 ///< A person has accepted the result or set the score.
    std::vector<const Override*> stale;  ///< Applied, though made for another source.
    std::vector<const Override*> idle;   ///< With nothing to apply to.
    std::vector<OverrideSource> pins;    ///< For the overrides that had none.
};

/// `pins` holds the source for each `Override::identity`.
FinalGrade final_grade(const StudentRecord& record, const StoredGrade& stored,
                       const std::vector<const Override*>& overrides, const std::map<Digest, Digest>& pins);

/// As much of a hash as people are shown.
std::string short_hash(const Digest& source);

}  // namespace pg::inline batch
