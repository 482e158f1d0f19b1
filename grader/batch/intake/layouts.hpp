#pragma once

// SortedDownload a download's entries out among students: one function for each layout.

#include <map>

#include "batch/archive/entry.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/student.hpp"

namespace pg::inline batch {

/// An entry of the download, with its path from some folder.
struct PlacedEntry {
    Entry* entry = nullptr;
    std::string path;
};

/// A file or a folder at the level where students are, with all that is below it.
struct TopItem {
    std::string name;
    bool is_folder = false;
    std::vector<PlacedEntry> parts;  ///< A file is its own only part, under its name.
};

/// What one student handed in, before any of it is fetched.
struct StudentEntries {
    Student student;
    std::vector<PlacedEntry> parts;
};

struct SortedDownload {
    std::vector<StudentEntries> submissions;
    std::vector<EntryFate> set_aside;
    Strings notices;

    /// Accounts for entries that will not be graded.
    void put_aside(const std::vector<PlacedEntry>& parts, Fate fate, const std::string& reason,
                   const StudentId& student = {});
};

/// What the course's files and folders are called, which tells a student's folder from a class's.
struct CourseNames {
    Strings entry_files;
    Strings assignments;
};

struct StudentLevel {
    Layout layout = Layout::plain;
    std::vector<TopItem> items;
};

constexpr std::string_view gradescope_metadata = "submission_metadata.yml";

/// Goes down through wrapper folders to the students, and recognises their layout unless one is `chosen`.
/// What belongs to nobody is put aside.
StudentLevel find_students(std::vector<Entry>& entries, const CourseNames& course,
                           std::optional<Layout> chosen, SortedDownload& sorting);

/// Whether a folder with these items holds students, rather than one student's work.
bool holds_students(const std::vector<TopItem>& items, const CourseNames& course);

/// Whether one student's paths are those of an LMS's download of several students.
bool is_whole_download(const Strings& paths);

void sort_plain(const std::vector<TopItem>& items, SortedDownload& sorting);
void sort_moodle(const std::vector<TopItem>& items, SortedDownload& sorting);
void sort_canvas(const std::vector<TopItem>& items, SortedDownload& sorting);
/// Throws InputError if `metadata`, the text of `gradescope_metadata`, cannot be read.
void sort_gradescope(const std::vector<TopItem>& items, std::string_view metadata, std::optional<Moment> due,
                     SortedDownload& sorting);

/// Gives a Canvas student's files their own names back, and puts aside the older of two that then share one.
/// It reads them, so they must have been fetched.
void restore_canvas_names(StudentEntries& submission, const CourseNames& course, SortedDownload& sorting);

}  // namespace pg::inline batch
