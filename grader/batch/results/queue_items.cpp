#include "batch/results/queue_items.hpp"

#include "compile/submission.hpp"
#include "util/encoding.hpp"
#include "util/json.hpp"

namespace pg::inline batch {
namespace {

class QueueFinder {
public:
    QueueFinder(const Student& student, const StudentRecord& record, const FinalGrade& graded)
        : student_(student), record_(record), graded_(graded), result_(graded.result) {}

    std::vector<QueueItem> found;

    void check_overrides() {
        for (const Override* decision : graded_.stale) {
            add(QueueKind::stale_override,
                "The source has changed since this override was made. It still applies.",
                cat(quoted(*decision),
                    "\nTo confirm it, give it this line:\n    source: ", short_hash(graded_.source)));
        }
        for (const Override* decision : graded_.idle) {
            const bool on_entry = decision->action == Action::entry;
            add(QueueKind::idle_override,
                on_entry ? "The file that this override chooses was not graded."
                         : "This override has nothing to apply to.",
                quoted(*decision) + (on_entry ? "\n" + listed_files() : ""));
        }
    }

    void check_intake(bool expected) {
        if (result_.status == AssignmentStatus::grader_error) {
            add(QueueKind::grader_error, "The grader failed. Mend the cause and run the same command again.",
                result_.message);
        } else if (has(result_.flags, Flag::refused)) {
            QueueItem& item = add(QueueKind::refused, "Not graded: part of it was refused.", result_.message);
            if (!record_.refusals.empty() && !record_.paths.empty()) {
                item.evidence += "\n\n" + listed_files();
                item.remedies.push_back(remedy("skip_refused: true", false));
            }
            item.remedies.push_back(remedy("accept: true"));
            item.remedies.push_back(remedy("score: 0"));
        } else if (has(result_.flags, Flag::ambiguous_entry)) {
            QueueItem& item = add(QueueKind::ambiguous_entry, "Not graded: several files could be the one.",
                                  join(result_.files, "\n"));
            for (const auto& path : result_.files) {
                show_source(item, path, 0);
                if (item.remedies.size() < 8)
                    item.remedies.push_back(remedy("entry: " + Json(path).dump(), false));
            }
        } else if (result_.status == AssignmentStatus::missing && expected) {
            QueueItem& item =
                add(QueueKind::nothing_found, "Not graded: " + one_line(result_.message), listed_files());
            const auto source = std::find_if(record_.paths.begin(), record_.paths.end(), is_source_file);
            if (source != record_.paths.end())
                item.remedies.push_back(remedy("entry: " + Json(*source).dump(), false));
            item.remedies.push_back(remedy("accept: true"));
            item.remedies.push_back(remedy("score: 0"));
        }
        if (has(result_.flags, Flag::renamed_entry)) {
            QueueItem& item =
                add(QueueKind::renamed_entry,
                    cat(result_.entry, " was graded, though it is not the name that was asked for."));
            item.remedies = {remedy("accept: true"), remedy("adjust: -2")};
        }
    }

    void check_rules() {
        for (const auto& rule : result_.rules) {
            if (rule.status != RuleStatus::review) continue;
            const std::string name = name_of(rule.rule);
            QueueItem& item = add(QueueKind::review,
                                  cat("Rule '", name, "', worth ", decimal(rule.cost), ": ", rule.message));
            for (const auto& evidence : rule.evidence) {
                item.evidence += describe(evidence) + "\n";
                show_source(item, evidence.file, evidence.line);
            }
            item.remedies = {remedy("waive: " + name), remedy("fail: " + name)};
        }
    }

    void check_runs() {
        if (result_.status == AssignmentStatus::compile_error) {
            QueueItem& item = add(QueueKind::compile_error, "It does not compile.", result_.message);
            show_first_error(item);
            item.remedies = {remedy("accept: true"), remedy("score: 0")};
        }
        if (has(result_.flags, Flag::ambiguous_library)) {
            QueueItem& item =
                add(QueueKind::ambiguous_library, "It lost points, and another file could have been linked.",
                    join(result_.notes, "\n"));
            item.remedies = {remedy("accept: true"), remedy("score: " + decimal(result_.score.value_or(0)))};
        }
        if (!has(result_.flags, Flag::unreadable_output)) return;
        const auto unreadable = [](const CaseResult& c) { return c.status == CaseStatus::bad_output; };
        const auto first = std::find_if(result_.cases.begin(), result_.cases.end(), unreadable);
        if (first == result_.cases.end()) return;
        const auto count = static_cast<std::size_t>(std::count_if(first, result_.cases.end(), unreadable));
        QueueItem& item = add(QueueKind::unreadable_output,
                              cat("No answer could be read in ", plural(count, "case"), ". In ", first->name,
                                  ": ", first->message),
                              first->output.empty() ? "(It printed nothing.)" : first->output);
        item.remedies = {remedy("accept: true"), remedy("score: " + decimal(result_.score.value_or(0)))};
    }

private:
    QueueItem& add(QueueKind kind, const std::string& summary, const std::string& evidence = "") {
        return found.emplace_back(QueueItem{kind, result_.name, summary, excerpt(evidence, 3000)});
    }

    static std::string quoted(const Override& decision) {
        return cat(describe(decision.place), ": ", name_of(decision.action), ": ", decision.reason);
    }

    std::string listed_files() const {
        return record_.paths.empty() ? "No file was handed in."
                                     : "Handed in:\n" + indent(join(record_.paths, "\n"), "  ");
    }

    /// The reason is left out, so that it is refused until the TA writes one. An override that changes what
    /// is graded cannot name its source yet.
    std::string remedy(const std::string& action, bool names_source = true) const {
        return cat("  - student: ", Json(student_.id.text).dump(), "\n    assignment: ", result_.name,
                   "\n    ", action, names_source ? "\n    source: " + short_hash(graded_.source) : "",
                   "\n    reason:\n");
    }

    void show_source(QueueItem& item, const std::string& path, int line) const {
        for (const auto& source : record_.find(result_.name)->sources) {
            if (source.path != path || item.excerpts.size() == 3) continue;
            const Strings all = lines(source.text);
            Excerpt shown{path, std::max(1, line - 3), line, {}};
            for (auto i = static_cast<std::size_t>(shown.first_line - 1);
                 i < all.size() && shown.lines.size() < 16; ++i) {
                shown.lines.push_back(one_line(all[i], 160));
            }
            if (!shown.lines.empty()) item.excerpts.push_back(std::move(shown));
        }
    }

    /// Compilers start a message with "path:line:".
    void show_first_error(QueueItem& item) const {
        for (const auto& line : lines(result_.message)) {
            const Strings pieces = split(line, ':');
            const auto number =
                pieces.size() > 2 && contains(line, "error") ? parse_number(pieces[1]) : std::nullopt;
            if (number && *number > 0 && *number < 1e6)
                show_source(item, pieces[0], static_cast<int>(*number));
            if (!item.excerpts.empty()) return;
        }
    }

    const Student& student_;
    const StudentRecord& record_;
    const FinalGrade& graded_;
    const AssignmentResult& result_;
};

}  // namespace

std::string queue_words(QueueKind kind) { return replace_all(name_of(kind), "_", " "); }

std::vector<QueueItem> find_queue_items(const Student& student, const StudentRecord& record,
                                        const FinalGrade& graded, bool expected) {
    QueueFinder finder(student, record, graded);
    finder.check_overrides();
    if (!graded.closed) {
        finder.check_intake(expected);
        finder.check_rules();
        finder.check_runs();
    }
    return std::move(finder.found);
}

}  // namespace pg::inline batch
