#pragma once

// What a result folder remembers. All else in it is rendered from these and the overrides. Fields may be
// added, but never renamed or removed: every later release must open these files.

#include "batch/intake/shard.hpp"
#include "grading/result.hpp"

namespace pg::inline batch {

constexpr int folder_format = 1;

struct SourceFile {
    std::string path;
    std::string text;

    static void fields(auto& self, auto&& field) {
        field("path", self.path);
        field("text", self.text);
    }
};

/// The overrides that bear on how a submission is graded, rather than on its score.
struct GradingChoices {
    std::string entry;
    bool skip_refused = false;

    bool operator==(const GradingChoices&) const = default;
    static void fields(auto& self, auto&& field) {
        field("entry", self.entry);
        field("skip_refused", self.skip_refused);
    }
};

struct StoredGrade {
    Digest stamp;  ///< Of all that went into it. Empty if it must be made again.
    GradingChoices choices;
    AssignmentResult result;  ///< Before overrides.
    std::vector<SourceFile> sources;

    static void fields(auto& self, auto&& field) {
        field("stamp", self.stamp);
        field("choices", self.choices);
        field("result", self.result);
        field("sources", self.sources);
    }
};

/// `students/ID/record.json`.
struct StudentRecord {
    int format = folder_format;
    std::string grader_version;
    bool confined = false;
    Digest files;   ///< Of what was handed in.
    Strings paths;  ///< The first of them, with archives unpacked.
    Strings refusals;
    std::vector<StoredGrade> grades;

    /// Null if there is none.
    const StoredGrade* find(std::string_view assignment) const;

    static void fields(auto& self, auto&& field) {
        field("format", self.format);
        field("grader_version", self.grader_version);
        field("confined", self.confined);
        field("files", self.files);
        field("paths", self.paths);
        field("refusals", self.refusals);
        field("grades", self.grades);
    }
};

/// As much of an assignment as is needed without the course.
struct AssignmentOutline {
    std::string name;
    std::string title;
    double max_score = 0;
    std::vector<Rule> rules;
    Digest suite;
    bool selected = true;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("title", self.title);
        field("max_score", self.max_score);
        field("rules", self.rules);
        field("suite", self.suite);
        field("selected", self.selected);
    }
};

/// The source that an override was first applied to.
struct OverrideSource {
    Digest decision;
    Digest source;

    static void fields(auto& self, auto&& field) {
        field("decision", self.decision);
        field("source", self.source);
    }
};

struct PublishedGrade {
    StudentId student;
    std::string assignment;
    double score = 0;

    static void fields(auto& self, auto&& field) {
        field("student", self.student.text);
        field("assignment", self.assignment);
        field("score", self.score);
    }
};

/// What one run hands down to the next.
struct History {
    std::string overrides_file;  ///< Absolute. Empty for the folder's own.
    std::vector<OverrideSource> pins;
    std::optional<std::vector<PublishedGrade>> grades;  ///< Null until a run has finished.

    static void fields(auto& self, auto&& field) {
        field("overrides_file", self.overrides_file);
        field("pins", self.pins);
        field("grades", self.grades);
    }
};

/// `class.json`.
struct Manifest {
    int format = folder_format;
    bool complete = false;
    Shard shard;
    std::string grader;
    std::string compiler;
    std::vector<AssignmentOutline> course;
    bool assignments_named = false;  ///< Whether the TA chose them.
    std::string source;
    Layout layout = Layout::plain;
    Digest listing;
    std::vector<Student> everyone;  ///< Of every shard.
    std::vector<EntryFate> ledger;
    Strings notices;
    History history;

    std::vector<AssignmentOutline> selected() const;
    /// The shard's.
    std::vector<Student> students() const;

    static void fields(auto& self, auto&& field) {
        field("format", self.format);
        field("complete", self.complete);
        field("shard", self.shard);
        field("grader", self.grader);
        field("compiler", self.compiler);
        field("course", self.course);
        field("assignments_named", self.assignments_named);
        field("source", self.source);
        field("layout", self.layout);
        field("listing", self.listing);
        field("everyone", self.everyone);
        field("ledger", self.ledger);
        field("notices", self.notices);
        field("history", self.history);
    }
};

}  // namespace pg::inline batch
