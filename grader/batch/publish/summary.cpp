#include "batch/summary.hpp"

#include "batch/results/folder.hpp"
#include "util/encoding.hpp"

namespace pg::inline batch {
namespace {

/// A heading and the first of its items, or nothing if there are none.
std::string short_list(const std::string& heading, const Strings& items, std::string_view rest_in) {
    constexpr std::size_t most = 10;
    if (items.empty()) return "";
    std::string text = cat("\n", heading, " (", items.size(), "):\n");
    for (std::size_t i = 0; i < std::min(items.size(), most); ++i)
        text += cat("  ", one_line(items[i], 300), "\n");
    return items.size() > most ? cat(text, "  and ", items.size() - most, " more, in ", rest_in, "\n") : text;
}

std::string assignment_lines(const ClassResults& results) {
    std::string text;
    for (std::size_t i = 0; i < results.assignments.size(); ++i) {
        const SheetAssignment& assignment = results.assignments[i];
        const std::vector<double> scores = results.scores(i);
        text += cat("  ", assignment.name, ": ");
        if (!assignment.in_download) {
            text += cat("not this download's assignment",
                        scores.empty() ? "" : cat(", though found in ", plural(scores.size(), "submission")),
                        "\n");
            continue;
        }
        text += cat(scores.size(), " graded");
        if (!scores.empty())
            text += cat(", median ", decimal(median(scores), 1), " of ", decimal(assignment.max_score));
        const std::size_t without = results.students.size() - scores.size();
        text += without > 0 ? cat(", ", without, " without a grade\n") : "\n";
    }
    const auto late = std::count_if(results.students.begin(), results.students.end(),
                                    [](const StudentSummary& summary) { return summary.student.late; });
    return late > 0 ? cat(text, "  ", late, " late: flagged, with nothing deducted\n") : text;
}

std::string queue_lines(const ClassResults& results) {
    Strings waiting;
    for (const auto& [kind, count] : results.queue_counts()) {
        Strings ids;
        for (const auto& summary : results.students) {
            if (has(summary.flags, name_of(kind))) ids.push_back(summary.student.id.text);
        }
        waiting.push_back(cat(count, " ", queue_words(kind), ": ", one_line(join(ids, ", "), 70)));
    }
    const std::size_t reviews = results.queue_counts()[QueueKind::review];
    const std::string open =
        cat(plural(reviews, "review"), " still open", reviews > 0 ? ", with nothing deducted so far" : "");
    if (waiting.empty()) return cat("\n", open, ", and nothing else needs a person.\n");
    return cat("\n", open, ". Waiting for a person:\n", indent(join(waiting, "\n"), "  "));
}

std::string detail_lists(const ClassResults& results) {
    Strings unused;
    for (const auto& line : results.ledger) {
        // What queue a student's own files is in the queue, or of no interest.
        const bool notable =
            line.student.text.empty() ? line.reason != clutter_reason : line.fate == Fate::superseded;
        if (notable) unused.push_back(cat(line.entry, ": ", name_of(line.fate), ", ", line.reason));
    }
    std::string text = short_list("Entries not graded", unused, outputs::entries);
    if (results.roster) {
        text += short_list("Only in the download, so not uploaded", results.roster->only_in_download,
                           outputs::report);
        text += short_list("Only in the sheet, so left unchanged", results.roster->only_in_sheet,
                           outputs::report);
    }
    if (results.upload)
        text += short_list("Kept as the sheet has them", results.upload->kept, outputs::report);
    if (results.moves) {
        Strings moved;
        for (const auto& move : *results.moves) moved.push_back(describe(move));
        text +=
            moved.empty() ? "\nNo grade moved.\n" : short_list("Grades that moved", moved, outputs::changes);
    }
    return text;
}

std::string file_lines(const ClassResults& results, const fs::path& out) {
    const auto path = [&](const char* name) { return (out / name).string(); };
    if (results.shard.count > 1)
        return "\nNext: when every shard is done, puzzlegrade merge SHARD_FOLDER... --out DIR\n";
    std::string text = cat("\nReport     ", path(outputs::report), "\nGradebook  ", path(outputs::gradebook),
                           "\nFeedback   ", path(outputs::feedback),
                           results.revealed ? " (shows the hidden cases)\n" : "\n");
    if (results.upload) {
        text += cat("Upload     ", path(outputs::upload), "\n",
                    indent(join(results.upload->columns, "\n"), "             "));
    }
    if (!results.upload_error.empty()) return text;
    if (!results.queue_counts().empty()) {
        return cat(text, "\nNext: go through the report's queue, add your decisions to ",
                   results.overrides_file, ", and run this again.\n");
    }
    return text + (results.upload
                       ? "\nNext: upload the sheet and the feedback.\n"
                       : "\nNext: for a sheet to upload, add --gradebook with the export from your LMS.\n");
}

}  // namespace

std::string render_summary(const ClassResults& results, const fs::path& out, const std::string& work) {
    const std::string shard = results.shard.count > 1 ? ", shard " + describe(results.shard) : "";
    std::string text = cat(results.source, " (", name_of(results.layout), " layout", shard,
                           "): ", plural(results.students.size(), "student"), ", ", work, "\n");
    text += assignment_lines(results) + queue_lines(results) + detail_lists(results);
    for (const auto& notice : results.notices) text += cat("\n", notice, "\n");
    return inert(text + file_lines(results, out));
}

}  // namespace pg::inline batch
