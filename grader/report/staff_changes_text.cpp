#include "report/staff_changes_text.hpp"

namespace pg::inline report {

Strings staff_paragraphs(const AssignmentResult& assignment) {
    Strings paragraphs;
    for (const auto& change : assignment.adjustments) {
        const std::string points =
            change.points == 0 ? "" : cat(" (", change.points > 0 ? "+" : "", decimal(change.points), ")");
        paragraphs.push_back(cat("Changed by the staff: ", change.what, points, ". ", change.reason));
    }
    return paragraphs;
}

}  // namespace pg::inline report
