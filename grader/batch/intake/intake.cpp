#include "batch/intake/intake.hpp"

#include <list>
#include <set>

#include "batch/archive/staging.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline batch {
namespace {

/// An archive is listed first and only what is wanted is fetched, so one student's size costs nobody else.
class Download {
public:
    Download(const fs::path& source, Unpacker& unpacker)
        : name_(one_line(source.string(), 400)), unpacker_(unpacker) {
        std::error_code error;
        const fs::path real = fs::canonical(source, error);
        if (error) throw InputError(cat(name_, ": ", error.message()));
        if (fs::is_directory(real)) {
            entries = list_folder(real);
        } else if (fs::is_regular_file(real)) {
            archive_ = {real.string(), 0, {fs::file_size(real)}};
            entries = read({}).entries;
        } else {
            throw InputError(name_ + " is neither a folder nor an archive");
        }
    }

    std::vector<Entry> entries;
    std::vector<Scratch> stores;

    const std::string& name() const { return name_; }

    void fetch(const std::vector<PlacedEntry>& parts) {
        std::map<std::size_t, Entry*> wanted;
        for (const auto& [entry, path] : parts) {
            if (entry->kind == EntryKind::file && entry->content.file.empty()) wanted[entry->number] = entry;
        }
        if (wanted.empty()) return;
        std::vector<std::size_t> numbers;
        for (const auto& [number, entry] : wanted) numbers.push_back(number);
        Unpacked unpacked = read(numbers);
        for (auto& entry : unpacked.entries) {
            if (const auto found = wanted.extract(entry.number)) *found.mapped() = std::move(entry);
        }
        if (!wanted.empty()) throw InputError(name_ + " changed while it was being read");
        stores.push_back(std::move(unpacked.store));
    }

private:
    Unpacked read(const std::vector<std::size_t>& numbers) {
        try {
            return unpacker_.read(archive_, {most_download_entries, most_download_bytes.count, numbers},
                                  Seconds(900));
        } catch (const InputError& error) {
            throw InputError(
                cat(name_, " ", error.what(), ". Download it again, or unpack it and name the folder."));
        }
    }

    std::string name_;
    Unpacker& unpacker_;
    Content archive_;
};

std::string fetch_metadata(const std::vector<TopItem>& items, Download& download) {
    const std::string name = cat(download.name(), ": ", gradescope_metadata, " ");
    for (const auto& item : items) {
        if (item.name != gradescope_metadata || item.is_folder) continue;
        const Entry& entry = *item.parts[0].entry;
        if (entry.content.size > mib(256)) throw InputError(name + "is larger than the limit of 256 MiB");
        download.fetch(item.parts);
        try {
            if (entry.kind == EntryKind::refused) throw InputError(entry.refusal);
            return content_text(entry.content);
        } catch (const InputError& error) {
            throw InputError(name + error.what());
        }
    }
    throw InputError(name + "is missing");
}

/// Makes ids and names fit to show, and gives the second holder of an id another: "ID~2".
void settle_ids(std::vector<StudentEntries>& submissions) {
    std::map<std::string, std::vector<Student*>> holders;
    for (auto& [student, parts] : submissions) {
        student.id.text = one_line(student.id.text, 300);
        student.name = one_line(student.name);
        student.email = one_line(student.email);
        holders[lower(student.id.text)].push_back(&student);
    }
    std::set<std::string> taken;
    for (const auto& [id, students] : holders) taken.insert(id);
    for (const auto& [id, students] : holders) {
        int copy = 2;
        for (Student* student : students) {
            student->shares_id = students.size() > 1;
            if (student != students[0]) {
                while (!taken.insert(cat(id, "~", copy)).second) ++copy;
                student->id.text += cat("~", copy);
            }
            if (student->feedback_prefix.empty()) student->feedback_prefix = student->id.folder() + "/";
        }
    }
    std::sort(submissions.begin(), submissions.end(),
              [](auto& a, auto& b) { return a.student.id < b.student.id; });
}

SortedDownload sort_out(Download& download, const IntakeOptions& options, Layout& layout) {
    SortedDownload sorting;
    const StudentLevel level = find_students(download.entries, options.course, options.layout, sorting);
    layout = level.layout;
    switch (layout) {
    case Layout::plain: sort_plain(level.items, sorting); break;
    case Layout::canvas: sort_canvas(level.items, sorting); break;
    case Layout::moodle: sort_moodle(level.items, sorting); break;
    case Layout::gradescope:
        sort_gradescope(level.items, fetch_metadata(level.items, download), options.due, sorting);
        break;
    }
    if (options.due && layout != Layout::gradescope) {
        throw InputError(cat("--due needs the times in a Gradescope download, but the layout of ",
                             download.name(), " is ", name_of(layout), "."));
    }
    const auto is_entry = [&](const TopItem& item) { return has(options.course.entry_files, item.name); };
    if (!options.layout && layout == Layout::plain && !holds_students(level.items, options.course) &&
        std::any_of(level.items.begin(), level.items.end(), is_entry)) {
        throw InputError(cat(download.name(),
                             " looks like one student's work: use `puzzlegrade grade`. If it "
                             "is a class, pass --layout plain."));
    }
    if (sorting.submissions.empty()) {
        throw InputError(cat(download.name(),
                             " holds no submission. It should be a Canvas, Moodle or Gradescope "
                             "download, or hold a folder or an archive for each student."));
    }
    settle_ids(sorting.submissions);
    return sorting;
}

/// Replaces the parts of a student who is past the limits with one refusal, which `refusals` keeps.
void apply_limits(StudentEntries& submission, std::list<Entry>& refusals) {
    std::vector<const Entry*> entries;
    for (const auto& part : submission.parts) entries.push_back(part.entry);
    const std::string broken = broken_student_limit(entries);
    if (broken.empty()) return;
    const PlacedEntry& first = submission.parts[0];
    const std::string& path = first.entry->path;
    Entry& whole = refusals.emplace_back(
        Entry{path.ends_with(first.path) ? path.substr(0, path.size() - first.path.size()) + "*" : path});
    whole.refuse("holds " + broken);
    submission.parts = {{&whole, "The submission"}};
}

Handin hand_in(const StudentEntries& submission, std::vector<EntryFate>& ledger) {
    Handin handin{submission.student, {}};
    for (const auto& [source, path] : submission.parts) {
        if (source->kind == EntryKind::folder) continue;
        // Without the LMS's prefix, a name may turn out to be clutter or worse.
        Entry entry = source->kind == EntryKind::file ? make_entry(path, FileType::regular)
                                                      : Entry{path, source->kind, source->refusal};
        if (entry.kind == EntryKind::clutter) {
            ledger.push_back({source->path, Fate::ignored, submission.student.id, clutter_reason});
            continue;
        }
        if (entry.kind == EntryKind::file) entry.content = source->content;
        const Fate fate = entry.kind == EntryKind::file ? Fate::graded : Fate::refused;
        ledger.push_back({source->path, fate, submission.student.id, entry.refusal});
        handin.entries.push_back(std::move(entry));
    }
    std::stable_sort(handin.entries.begin(), handin.entries.end(),
                     [](auto& a, auto& b) { return a.path < b.path; });
    return handin;
}

Digest listing_digest(const std::vector<StudentEntries>& submissions) {
    Hasher hasher;
    for (const auto& [student, parts] : submissions) {
        std::set<std::string> files;
        for (const auto& [entry, path] : parts) {
            if (entry->kind == EntryKind::file) files.insert(cat(path, "/", entry->content.size.count));
        }
        hasher.add(
            digest_of(student.id.text, student.late ? "late" : "", Strings(files.begin(), files.end())));
    }
    return hasher.finish();
}

}  // namespace

Intake take_in(const fs::path& source, const IntakeOptions& options, Unpacker& unpacker) {
    Download download(source, unpacker);
    Intake intake;
    SortedDownload sorting = sort_out(download, options, intake.layout);
    intake.listing = listing_digest(sorting.submissions);
    for (const auto& submission : sorting.submissions) intake.everyone.push_back(submission.student);
    std::erase_if(sorting.submissions, [&](const StudentEntries& submission) {
        return !options.shard.holds(submission.student.id);
    });

    std::list<Entry> refusals;
    std::vector<PlacedEntry> wanted;
    for (auto& submission : sorting.submissions) {
        apply_limits(submission, refusals);
        append(wanted, submission.parts);
    }
    download.fetch(wanted);
    for (auto& submission : sorting.submissions) {
        if (intake.layout == Layout::canvas) restore_canvas_names(submission, options.course, sorting);
        intake.handins.push_back(hand_in(submission, intake.ledger));
    }
    append(intake.ledger, sorting.set_aside);
    intake.notices = std::move(sorting.notices);
    intake.stores = std::move(download.stores);
    return intake;
}

}  // namespace pg::inline batch
