#include "batch/student_grader.hpp"

#include "batch/archive/staging.hpp"
#include "grading/version.hpp"

namespace pg::inline batch {
namespace {

Digest handin_digest(const Handin& handin) {
    Hasher hasher;
    for (const auto& entry : handin.entries) {
        hasher.add(entry.path).add(entry.refusal);
        try {
            if (entry.kind == EntryKind::file) hasher.add(content_digest(entry.content));
        } catch (const InputError& error) {
            hasher.add(error.what());
        }
    }
    return hasher.finish();
}

AssignmentResult without_grade(const AssignmentOutline& outline, AssignmentStatus status,
                               const std::string& why) {
    AssignmentResult result;
    result.name = outline.name;
    result.title = outline.title;
    result.max_score = outline.max_score;
    result.suite_hash = outline.suite;
    result.status = status;
    result.message = inert(why);
    return result;
}

/// For the staff's pages, which must work without the download.
std::vector<SourceFile> sources_of(const AssignmentResult& result, const Submission& submission) {
    std::vector<SourceFile> sources;
    std::size_t room = kib(512).count;
    for (const auto& path : submission.paths()) {
        if (!has(result.files, inert(path))) continue;
        std::string text = "(Too large to show.)";
        try {
            if (submission.text(path).size() <= room) text = inert(to_utf8(submission.text(path)));
        } catch (const InputError&) {
            // Past the limit on a source, as the result says.
        }
        room -= std::min(room, text.size());
        sources.push_back({inert(path), std::move(text)});
    }
    return sources;
}

void store_grade(StudentRecord& record, StoredGrade grade) {
    std::erase_if(record.grades,
                  [&](const StoredGrade& old) { return old.result.name == grade.result.name; });
    record.grades.push_back(std::move(grade));
}

}  // namespace

StudentGrader::StudentGrader(Grader& grader, Unpacker& unpacker, const Course& course,
                             std::vector<AssignmentOutline> outlines, const Overrides& overrides)
    : grader_(grader),
      unpacker_(unpacker),
      course_(course),
      outlines_(std::move(outlines)),
      overrides_(overrides),
      confined_(grader.context().sandbox.protections().complete()),
      machinery_(digest_of(version, source_id, grader.context().toolchain.identity(),
                           confined_ ? "confined" : "")) {}

Digest StudentGrader::stamp(const StudentId& id, const Digest& files,
                            const AssignmentOutline& outline) const {
    const GradingChoices choices = overrides_.choices(id, outline.name);
    return digest_of(machinery_, outline.suite, files, choices.entry, choices.skip_refused ? "skip" : "");
}

bool StudentGrader::holds(const StudentRecord& record, const StudentId& id,
                          const AssignmentOutline& outline) const {
    const StoredGrade* stored = record.find(outline.name);
    return stored != nullptr && stored->stamp == stamp(id, record.files, outline);
}

bool StudentGrader::is_current(const StudentRecord& record, const Handin& handin) const {
    const auto held = [&](const AssignmentOutline& outline) {
        return holds(record, handin.student.id, outline);
    };
    return std::all_of(outlines_.begin(), outlines_.end(), held) && record.files == handin_digest(handin);
}

StoredGrade StudentGrader::grade(const AssignmentOutline& outline, const GradingChoices& choices,
                                 const Submission& submission, const Strings& refusals) const {
    StoredGrade stored{{}, choices, {}, {}};
    if (!refusals.empty() && !choices.skip_refused) {
        stored.result = without_grade(outline, AssignmentStatus::missing, join(refusals, "\n"));
        stored.result.flags = {Flag::refused};
        return stored;
    }
    GradeRequest request;
    // A choice of a file that is gone is left out here, and queued as an idle override.
    if (has(submission.paths(), choices.entry)) request.entries[outline.name] = choices.entry;
    stored.result = grader_.grade(grader_.assignment(outline.name), submission, request);
    // A download usually lacks all assignments but one, whose skipped cases would be most of each record.
    if (stored.result.status == AssignmentStatus::missing) stored.result.cases.clear();
    stored.sources = sources_of(stored.result, submission);
    return stored;
}

StudentRecord StudentGrader::examine(const Handin& handin, StudentRecord earlier) const {
    const StudentId& id = handin.student.id;
    const Digest files = handin_digest(handin);
    StudentRecord record = earlier.files == files ? std::move(earlier) : StudentRecord();
    record.files = files;
    record.grader_version = cat(version, "+", source_id);
    record.confined = confined_;
    try {
        const TempFolder folder = unpacker_.sandbox().private_folder();
        Staged staged = stage(handin.entries, unpacker_, folder.path());
        if (is_whole_download(staged.paths)) {
            staged.refusals.emplace_back(
                "This is a download of several students' work. Give it to `batch` itself.");
        }
        record.refusals = staged.refusals;
        record.paths.clear();
        for (std::size_t i = 0; i < staged.paths.size() && i < 50; ++i)
            record.paths.push_back(inert(staged.paths[i]));
        const Submission submission(folder.path());
        for (const auto& outline : outlines_) {
            if (holds(record, id, outline)) continue;
            StoredGrade stored =
                grade(outline, overrides_.choices(id, outline.name), submission, record.refusals);
            if (stored.result.status != AssignmentStatus::grader_error)
                stored.stamp = stamp(id, files, outline);
            store_grade(record, std::move(stored));
        }
    } catch (const std::runtime_error& error) {
        for (const auto& outline : outlines_) {
            if (holds(record, id, outline)) continue;
            store_grade(record, {{},
                                 overrides_.choices(id, outline.name),
                                 without_grade(outline, AssignmentStatus::grader_error, error.what()),
                                 {}});
        }
    }
    return record;
}

}  // namespace pg::inline batch
