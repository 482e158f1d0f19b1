#include <set>

#include "batch/intake/layouts.hpp"
#include "compile/submission.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline batch {
namespace {

/// The names, in lower case, of all that the student's files `#include` in quotes.
std::set<std::string> included_names(const std::vector<PlacedEntry>& parts) {
    std::set<std::string> names;
    for (const auto& [entry, path] : parts) {
        if (entry->content.file.empty() || entry->content.size > Submission::largest_source) continue;
        try {
            const std::string text = from_unicode(content_text(entry->content));
            for (std::string_view rest = text; !rest.empty();) {
                const std::string_view line = trim(take_line(rest));
                if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) continue;
                if (const Strings pieces = split(line, '"'); pieces.size() > 2) {
                    names.insert(lower(file_name(pieces[1])));
                }
            }
        } catch (const InputError& error) {
            entry->refuse(error.what());
        }
    }
    return names;
}

}  // namespace

void sort_canvas(const std::vector<TopItem>& items, SortedDownload& sorting) {
    std::vector<std::pair<CanvasName, Entry*>> uploads;
    for (const auto& item : items) {
        const auto name = item.is_folder ? std::nullopt : parse_canvas_name(item.name);
        if (!name) sorting.put_aside(item.parts, Fate::ignored, "not named as Canvas names a submission");
        for (const auto& part : item.parts) {
            if (name) uploads.emplace_back(*name, part.entry);
        }
    }
    // Oldest first, so that the newest upload has the last word.
    std::stable_sort(uploads.begin(), uploads.end(), [](const auto& a, const auto& b) {
        return number_less(a.first.attachment, b.first.attachment);
    });
    std::map<std::pair<std::string, std::string>, StudentEntries> submissions;
    for (const auto& [name, entry] : uploads) {
        StudentEntries& submission = submissions[{name.id, name.student}];
        submission.student = {.id = {name.id},
                              .name = name.student,
                              .late = submission.student.late || name.late,
                              .feedback_prefix = name.prefix};
        if (name.attachment.empty()) {
            sorting.put_aside({{entry, name.file}}, Fate::ignored,
                              "a text or link entry, not an uploaded file", submission.student.id);
        } else {
            submission.parts.push_back({entry, name.file});
        }
    }
    for (auto& [key, submission] : submissions) sorting.submissions.push_back(std::move(submission));
}

void restore_canvas_names(StudentEntries& submission, const CourseNames& course, SortedDownload& sorting) {
    const auto has_suffix = [](const PlacedEntry& part) {
        return without_canvas_suffix(part.path) != part.path;
    };
    const bool any = std::any_of(submission.parts.begin(), submission.parts.end(), has_suffix);
    const std::set<std::string> included = any ? included_names(submission.parts) : std::set<std::string>();
    // `part-1.cpp` keeps its name along with the `part-1.h` that is included.
    std::set<std::string> included_stems;
    for (const auto& name : included) included_stems.insert(lower_stem(name));

    const auto is_included = [&](const std::string& path) {
        return included_stems.contains(lower_stem(path));
    };

    std::map<std::string, Entry*> newest;
    for (const auto& [entry, path] : submission.parts) {
        std::string name = is_included(path) ? path : without_canvas_suffix(path);
        // A file that was downloaded and handed in again has two suffixes.
        const std::string shorter = without_canvas_suffix(name);
        if (!is_included(name) && (is_included(shorter) || has(course.entry_files, shorter))) name = shorter;
        Entry*& holder = newest[name];
        if (holder != nullptr) {
            sorting.put_aside({{holder, path}}, Fate::superseded, "by " + entry->path, submission.student.id);
        }
        holder = entry;
    }
    submission.parts.clear();
    for (const auto& [path, entry] : newest) submission.parts.push_back({entry, path});
}

}  // namespace pg::inline batch
