#pragma once

// From a download, zipped or not, to each student's entries. The download is only ever read.

#include "batch/archive/unpacker.hpp"
#include "batch/intake/layouts.hpp"
#include "batch/intake/shard.hpp"

namespace pg::inline batch {

struct IntakeOptions {
    CourseNames course;
    std::optional<Layout> layout{};
    std::optional<Moment> due{};
    Shard shard{};
};

struct Handin {
    Student student;
    std::vector<Entry> entries;  ///< Files and refusals, by their paths in the student's folder.
};

struct Intake {
    Layout layout = Layout::plain;
    std::vector<Student> everyone;  ///< In the order of their ids.
    std::vector<Handin> handins;    ///< The shard's, in the same order.
    std::vector<EntryFate> ledger;  ///< Of the shard's students, and of what belongs to nobody.
    Digest listing;                 ///< Of the whole download's students, paths and sizes.
    Strings notices;
    std::vector<Scratch> stores;  ///< Hold what came out of the download's archive.
};

/// Throws InputError if `source` as a whole cannot be read, or holds no student.
Intake take_in(const fs::path& source, const IntakeOptions& options, Unpacker& unpacker);

}  // namespace pg::inline batch
