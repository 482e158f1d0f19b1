#include "report/findings.hpp"
#include "report/report.hpp"
#include "report/staff_changes_text.hpp"
#include "util/encoding.hpp"

namespace pg::inline report {
namespace {

constexpr std::size_t page_width = 78;
constexpr std::size_t examples_shown = 3;

std::size_t columns_of(std::string_view text) {
    return static_cast<std::size_t>(
        std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string padded(const std::string& text, std::size_t width) {
    return text + std::string(width - std::min(width, columns_of(text)), ' ');
}

class TextReport {
public:
    explicit TextReport(const ReportOptions& options) : options_(options) {}

    std::string render(const Result& result) {
        for (const auto& assignment : result.assignments) {
            add_assignment(assignment);
            out_ += "\n";
        }
        if (result.assignments.size() > 1 && !result.assignments[0].partial) {
            add_heading("Total", score_words(result.score, result.max_score));
            out_ += "\n";
        }
        if (options_.case_command.empty()) {
            if (!out_.empty()) out_.pop_back();
        } else {
            out_ += next_step(result) + "\n";
        }
        return std::move(out_);
    }

private:
    enum class Style { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

    std::string styled(Style style, const std::string& text) const {
        return options_.colour ? cat("\033[", static_cast<int>(style), "m", text, "\033[0m") : text;
    }
    std::string tick(bool good) const { return good ? styled(Style::green, "✓") : styled(Style::red, "✗"); }

    void add_heading(const std::string& title, const std::string& score) {
        out_ += styled(Style::bold, padded(title + " ", page_width - score.size()) + score) + "\n";
    }

    /// Wraps between words.
    void add_paragraph(std::size_t margin, const std::string& text) {
        std::string line;
        for (const auto& word : words(text)) {
            if (!line.empty() && margin + columns_of(line) + columns_of(word) >= page_width + 20) {
                out_ += cat(std::string(margin, ' '), std::exchange(line, ""), "\n");
            }
            line += cat(line.empty() ? "" : " ", word);
        }
        if (!line.empty()) out_ += cat(std::string(margin, ' '), line, "\n");
    }

    void add_assignment(const AssignmentResult& assignment) {
        add_heading(assignment.title, assignment.partial
                                          ? "chosen cases only, no grade"
                                          : score_words(assignment.score, assignment.max_score));
        if (assignment.status == AssignmentStatus::compile_error) {
            out_ += cat("  ", tick(false), " does not compile, so no case was run\n",
                        indent(assignment.message, "      "));
        } else if (assignment.status != AssignmentStatus::graded) {
            add_paragraph(2, assignment.message);
        } else if (assignment.partial) {
            for (const auto& c : assignment.cases) add_case_in_full(assignment, c);
        } else {
            add_groups(assignment);
            add_rules(assignment);
        }
        for (const auto& note : assignment.notes) add_paragraph(2, "Note: " + note);
        for (const auto& paragraph : staff_paragraphs(assignment)) add_paragraph(2, paragraph);
    }

    void add_diagnosis(const AssignmentResult& assignment, const CaseResult& c) {
        const auto& diagnosis = assignment.diagnosis;
        if (!diagnosis || diagnosis->case_name != c.name) return;
        const std::string where = describe(diagnosis->where);
        if (!contains(c.message, diagnosis->cause)) add_paragraph(6, cat("Cause: ", diagnosis->cause, "."));
        if (!where.empty()) add_paragraph(6, cat("It happened in ", where, "."));
    }

    void add_example(const AssignmentResult& assignment, const CaseResult& c, bool with_detail) {
        const std::string puzzle =
            c.puzzle.empty() ? cat("hidden case ", c.name) : one_line(replace_all(c.puzzle, "\n", " / "), 70);
        if (columns_of(puzzle) + columns_of(c.message) + 9 <= page_width + 20) {
            out_ += cat("      ", puzzle, "   ", c.message, "\n");
        } else {
            out_ += cat("      ", puzzle, "\n");
            add_paragraph(6, c.message);
        }
        if (with_detail) out_ += indent(c.detail, "        ");
        add_diagnosis(assignment, c);
        if (!c.hint.empty()) add_paragraph(6, "Hint: " + c.hint);
    }

    /// The smallest failure of each of the first few groups that say something new, and the diagnosed crash.
    void add_groups(const AssignmentResult& assignment) {
        const auto groups = case_groups(assignment);
        const CaseResult* first = first_failure(assignment);
        std::size_t width = 0;
        for (const auto& group : groups) width = std::max(width, columns_of(group.title) + 3);
        Strings said;
        if (first != nullptr) said.push_back(first->message);
        for (const auto& group : groups) {
            out_ += cat("  ", tick(group.passed == group.total), " ", padded(group.title, width),
                        group.passed, "/", group.total,
                        group.skipped > 0
                            ? styled(Style::faint, cat("  (", group.skipped, " skipped after time-outs)"))
                            : "",
                        "\n");
            for (const CaseResult* c : group.failed) {
                const bool is_new =
                    c == group.failed[0] && said.size() < examples_shown && !has(said, c->message);
                if (is_new) said.push_back(c->message);
                const bool diagnosed = assignment.diagnosis && assignment.diagnosis->case_name == c->name;
                if (is_new || c == first || diagnosed) add_example(assignment, *c, c == first);
            }
        }
        add_paragraph(2, shared_trait(assignment));
    }

    void add_rules(const AssignmentResult& assignment) {
        Strings passed;
        for (const auto& rule : assignment.rules) {
            if (rule.status == RuleStatus::passed) passed.push_back(cat(tick(true), " ", rule_title(rule)));
        }
        if (!passed.empty()) out_ += cat("  ", join(passed, "   "), "\n");
        for (const auto& rule : assignment.rules) {
            if (rule.status == RuleStatus::failed) {
                out_ += cat("  ", tick(false), " ", rule_title(rule), "  -", decimal(rule.cost), "\n");
            } else if (rule.status == RuleStatus::review) {
                out_ += cat("  ", styled(Style::yellow, "?"), " ", rule_title(rule),
                            ": the staff will review this, and it could cost ", decimal(rule.cost), "\n");
            } else {
                continue;
            }
            Strings places;
            for (const auto& evidence : rule.evidence) places.push_back(describe(evidence));
            add_paragraph(6, places.empty() ? rule.message : cat(rule.message, ". See ", join(places, ", ")));
        }
    }

    void add_case_in_full(const AssignmentResult& assignment, const CaseResult& c) {
        out_ +=
            cat("  ", tick(c.status == CaseStatus::passed), " ", c.name, ": ", status_words(c.status), "  ",
                styled(Style::faint, cat("(", describe(c.cpu), " of ", describe(c.time_limit), ")")), "\n",
                indent(c.puzzle, "      "));
        if (c.solvable) add_paragraph(6, *c.solvable ? "It has a solution." : "It has no solution.");
        add_paragraph(6, c.message);
        out_ += indent(c.detail, "        ");
        add_diagnosis(assignment, c);
        if (!c.tags.empty()) add_paragraph(6, "Tags: " + join(c.tags, ", "));
        if (!c.hint.empty()) add_paragraph(6, "Hint: " + c.hint);
        out_ += c.output.empty() ? "      The program printed nothing.\n"
                                 : "      The program printed:\n" + indent(c.output, "      │ ");
    }

    std::string next_step(const Result& result) const {
        if (!options_.debug_command.empty()) return "To debug it: " + options_.debug_command;
        for (const auto& assignment : result.assignments) {
            if (assignment.status == AssignmentStatus::compile_error)
                return "Next: fix the first error above, and run this again.";
        }
        for (const auto& assignment : result.assignments) {
            const CaseResult* c = first_failure(assignment);
            if (c != nullptr) return cat("Next: ", options_.case_command, shell_quote(c->name));
        }
        for (const auto& assignment : result.assignments) {
            if (assignment.partial) return "Next: run all the cases.";
            if (assignment.score != assignment.max_score)
                return "Next: see to what is marked above, and run this again.";
        }
        return "Every case passed.";
    }

    const ReportOptions& options_;
    std::string out_;
};

}  // namespace

std::string render_text(const Result& result, const ReportOptions& options) {
    return TextReport(options).render(result);
}

}  // namespace pg::inline report
