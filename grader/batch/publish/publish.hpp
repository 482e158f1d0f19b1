#pragma once

// From the students' records to every file that people read. `batch` and `merge` both end here.

#include "batch/results/class_results.hpp"
#include "batch/results/folder.hpp"
#include "util/pool.hpp"

namespace pg::inline batch {

struct PublishOptions {
    fs::path out;
    fs::path gradebook;  ///< The LMS's sheet, if any.
    Strings columns;     ///< NAME=TITLE.
    fs::path overrides;
    bool reveal = false;
};

class Publisher {
public:
    /// Reads and checks the TA's files, so that a mistake in them shows before the class is graded. Throws
    /// InputError. All arguments must outlive it.
    Publisher(const PublishOptions& options, const ResultFolder& folder, Manifest& manifest);

    const Overrides& overrides() const { return overrides_; }

    /// Every student must have a record. `work` has a row for each. The manifest is written last.
    ClassResults publish(const std::vector<std::vector<WorkFound>>& work, Pool& pool);

private:
    void publish_students(ClassResults& results, Pool& pool);
    void publish_upload(ClassResults& results) const;
    void publish_feedback_zip(const ClassResults& results) const;

    const PublishOptions& options_;
    const ResultFolder& folder_;
    Manifest& manifest_;
    std::vector<Student> students_;
    Overrides overrides_;
    std::optional<Sheet> sheet_;
    std::optional<Roster> roster_;
    ColumnChoices columns_;
};

/// One for each of `assignments`, all of which the record must have.
std::vector<WorkFound> work_in(const StudentRecord& record,
                               const std::vector<AssignmentOutline>& assignments);

}  // namespace pg::inline batch
