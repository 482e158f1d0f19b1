#include "batch/publish.hpp"

#include "batch/pages/pages.hpp"
#include "batch/tables.hpp"
#include "grading/final_score.hpp"
#include "util/errors.hpp"
#include "util/terminal.hpp"
#include "util/zip.hpp"

namespace pg::inline batch {
namespace {

void write_student_files(const fs::path& folder, const StudentSummary& summary, const StudentRecord& record,
                         const std::vector<FinalGrade>& grades, const ClassResults& results) {
    Result whole;
    whole.grader_version = record.grader_version;
    whole.confined = record.confined;
    Result told = whole;
    for (std::size_t i = 0; i < grades.size(); ++i) {
        whole.assignments.push_back(grades[i].result);
        if (!is_relevant(results.assignments[i], grades[i])) continue;
        told.assignments.push_back(grades[i].result);
        told.assignments.back().score = grades[i].grade;
    }
    settle_total(whole);
    settle_total(told);
    update_file(folder / "result.json", to_json(whole));
    update_file(folder / staff_page_name, render_staff_page(summary, record, told));
    if (!results.revealed) told = conceal_hidden(std::move(told));
    update_file(folder / "feedback.html", render_html(told, {}));
    update_file(folder / "feedback.txt", render_text(told, {}));
}

/// An entry is graded only if its student is.
void settle_ledger(ClassResults& results) {
    std::map<StudentId, StudentStatus> statuses;
    for (const auto& summary : results.students) statuses[summary.student.id] = summary.status;
    for (auto& line : results.ledger) {
        if (line.fate != Fate::graded) continue;
        const StudentStatus status = statuses[line.student];
        if (status == StudentStatus::graded || status == StudentStatus::compile_error) continue;
        line.fate = status == StudentStatus::refused ? Fate::refused : Fate::ungraded;
        line.reason = cat("the submission's status is ", name_of(status), ": see the queue");
    }
    std::stable_sort(results.ledger.begin(), results.ledger.end(), [](const auto& a, const auto& b) {
        return std::tie(a.entry, a.student) < std::tie(b.entry, b.student);
    });
}

}  // namespace

std::vector<WorkFound> work_in(const StudentRecord& record,
                               const std::vector<AssignmentOutline>& assignments) {
    std::vector<WorkFound> work;
    for (const auto& outline : assignments) work.push_back(work_found(record.find(outline.name)->result));
    return work;
}

Publisher::Publisher(const PublishOptions& options, const ResultFolder& folder, Manifest& manifest)
    : options_(options),
      folder_(folder),
      manifest_(manifest),
      students_(manifest.students()),
      overrides_(load_overrides(options.overrides, folder.path(), manifest)) {
    if (options.gradebook.empty()) {
        if (!options.columns.empty())
            throw InputError("--column names a column of --gradebook, which is missing.");
        return;
    }
    check_apart(options.gradebook, options.out);
    sheet_ = parse_sheet(read_file(options.gradebook, largest_sheet), options.gradebook.string());
    Strings names;
    for (const auto& outline : manifest.selected()) names.push_back(outline.name);
    columns_ = parse_column_choices(options.columns, names);
    check_column_choices(*sheet_, columns_);
    roster_ = match_roster(*sheet_, students_, manifest.layout);
    for (std::size_t row = 0; row < sheet_->rows.size(); ++row) {
        const auto student = roster_->student_of_row[row];
        if (student && row_is_late(*sheet_, sheet_->rows[row])) students_[*student].late = true;
    }
}

void Publisher::publish_students(ClassResults& results, Pool& pool) {
    std::map<Digest, Digest> pins;
    for (const auto& pin : manifest_.history.pins) pins.emplace(pin.decision, pin.source);
    std::map<Digest, Digest> all_pins = pins;
    std::mutex mutex;
    StatusLine status;
    results.students.resize(students_.size());
    pool.for_each(students_.size(), [&](std::size_t index) {
        const Student& student = students_[index];
        const auto record = folder_.load_record(student.id);
        std::vector<FinalGrade> grades;
        for (const auto& offering : results.assignments) {
            const StoredGrade* stored = record ? record->find(offering.name) : nullptr;
            if (stored == nullptr)
                throw GraderError("cannot read the record in " + folder_.folder_of(student.id).string());
            grades.push_back(final_grade(*record, *stored, overrides_.of(student.id, offering.name), pins));
        }
        results.students[index] = summary_of(student, *record, results.assignments, grades);
        write_student_files(folder_.folder_of(student.id), results.students[index], *record, grades, results);
        status.show(cat("Writing feedback: ", index + 1, " of ", students_.size()));

        const std::lock_guard lock(mutex);
        for (std::size_t i = 0; i < grades.size(); ++i) {
            if (is_relevant(results.assignments[i], grades[i]))
                tally_cases(grades[i].result, results.cases[i]);
            for (const auto& pin : grades[i].pins) all_pins.emplace(pin.decision, pin.source);
        }
    });
    manifest_.history.pins.clear();
    for (const auto& [decision, source] : all_pins) manifest_.history.pins.push_back({decision, source});
}

// A column that is unclear only now costs nothing else: the rest is still written.
void Publisher::publish_upload(ClassResults& results) const {
    if (!sheet_) return;
    results.roster = roster_;
    std::vector<Grades> grades;
    for (const auto& summary : results.students) grades.push_back(summary.grades);
    try {
        const std::vector<GradebookColumn> targets = choose_columns(*sheet_, results.assignments, columns_);
        results.upload = fill_sheet(*sheet_, *roster_, results.assignments, targets, grades);
    } catch (const InputError& error) {
        results.upload_error = error.what();
        return;
    }
    update_file(folder_.path() / outputs::upload, results.upload->csv);
}

void Publisher::publish_feedback_zip(const ClassResults& results) const {
    ZipWriter zip(folder_.path() / outputs::feedback);
    for (const auto& summary : results.students) {
        const Student& student = summary.student;
        if (student.shares_id || summary.status == StudentStatus::grader_error) continue;
        for (const char* name : {"feedback.html", "feedback.txt"}) {
            zip.add(student.feedback_prefix + name, read_file(folder_.folder_of(student.id) / name, mib(64)));
        }
    }
    zip.finish();
}

ClassResults Publisher::publish(const std::vector<std::vector<WorkFound>>& work, Pool& pool) {
    const fs::path& out = folder_.path();
    ClassResults results;
    results.source = manifest_.source;
    results.layout = manifest_.layout;
    results.shard = manifest_.shard;
    results.revealed = options_.reveal;
    results.ledger = manifest_.ledger;
    results.notices = manifest_.notices;
    const bool own_overrides = manifest_.history.overrides_file.empty();
    results.overrides_file =
        own_overrides ? (out / outputs::overrides).string() : manifest_.history.overrides_file;
    for (const auto& outline : manifest_.selected()) {
        results.assignments.push_back({outline.name, outline.title, outline.max_score, true});
    }
    if (!manifest_.assignments_named) mark_in_download(results.assignments, work);
    results.cases.resize(results.assignments.size());

    publish_students(results, pool);
    settle_ledger(results);
    results.moves = record_grades(results, manifest_.history);
    publish_upload(results);
    if (manifest_.shard.count == 1) {
        publish_feedback_zip(results);
        if (own_overrides && !fs::exists(results.overrides_file))
            write_atomically(results.overrides_file, overrides_starter);
    }
    update_file(out / outputs::gradebook, gradebook_csv(results));
    update_file(out / outputs::entries, entries_csv(results));
    update_file(out / outputs::changes, changes_csv(results));
    update_file(out / outputs::report, render_class_page(results));
    manifest_.complete = true;
    folder_.save(manifest_);
    return results;
}

}  // namespace pg::inline batch
