#pragma once

// What waits for a person. Pure.

#include "batch/results/final_grade.hpp"

namespace pg::inline batch {

/// In the order of the queue: first what leaves a student without a grade.
enum class QueueKind {
    grader_error,
    refused,
    ambiguous_entry,
    nothing_found,
    shared_id,
    stale_override,
    idle_override,
    review,
    compile_error,
    unreadable_output,
    ambiguous_library,
    renamed_entry,
};
constexpr auto enum_names(QueueKind) {
    return std::array{"grader_error",  "refused",           "ambiguous_entry",   "nothing_found",
                      "shared_id",     "stale_override",    "idle_override",     "review",
                      "compile_error", "unreadable_output", "ambiguous_library", "renamed_entry"};
}

/// "compile error".
std::string queue_words(QueueKind kind);

/// A few lines of a source.
struct Excerpt {
    std::string path;
    int first_line = 1;
    int marked_line = 0;
    Strings lines;
};

struct QueueItem {
    QueueKind kind = QueueKind::review;
    std::string assignment;  ///< Empty if it is about the whole submission.
    std::string summary;
    std::string evidence{};
    std::vector<Excerpt> excerpts{};
    Strings remedies{};  ///< Alternative overrides that settle it, as YAML to paste.
};

/// Of one assignment. It is a item that it is missing only if it is `expected`.
std::vector<QueueItem> find_queue_items(const Student& student, const StudentRecord& record,
                                        const FinalGrade& graded, bool expected);

}  // namespace pg::inline batch
