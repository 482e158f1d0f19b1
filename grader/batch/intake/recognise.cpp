#include <set>

#include "batch/intake/layouts.hpp"
#include "compile/submission.hpp"

namespace pg::inline batch {
namespace {

std::vector<TopItem> top_items(const std::vector<PlacedEntry>& parts, SortedDownload& sorting) {
    std::map<std::string, TopItem> by_name;
    for (const auto& [entry, path] : parts) {
        const std::size_t slash = path.find('/');
        const std::string name = path.substr(0, slash);
        const bool inside = slash != std::string::npos;
        if (path.empty()) continue;  // The wrapper's own entry.
        if (name.empty() || name == "..") {
            sorting.put_aside({{entry, path}}, Fate::refused, entry->refusal);
        } else if (!inside && entry->kind == EntryKind::clutter) {
            sorting.put_aside({{entry, path}}, Fate::ignored, clutter_reason);
        } else {
            const bool is_folder = inside || entry->kind == EntryKind::folder;
            TopItem& item = by_name[is_folder ? name + "/" : name];
            item.name = name;
            item.is_folder = is_folder;
            item.parts.push_back({entry, inside ? path.substr(slash + 1) : is_folder ? "" : name});
        }
    }
    std::vector<TopItem> items;
    for (auto& [key, item] : by_name) items.push_back(std::move(item));
    return items;
}

bool could_be_student(const TopItem& item) { return item.is_folder || archive_stem(item.name); }

/// Archives such as `cs_101_2024_NAME.zip` parse as Canvas's, but as one attachment, which no two files are.
bool only_resembles_canvas(const std::vector<CanvasName>& names) {
    return names.size() > 1 && std::all_of(names.begin(), names.end(), [&](const CanvasName& name) {
               return name.prefix == names[0].prefix && archive_stem(name.file);
           });
}

Layout recognise_layout(const std::vector<TopItem>& items) {
    std::vector<CanvasName> canvas;
    std::size_t moodle = 0;
    std::size_t others = 0;
    for (const auto& item : items) {
        if (item.name == gradescope_metadata) return Layout::gradescope;
        const auto parsed = item.is_folder ? std::nullopt : parse_canvas_name(item.name);
        if (parse_moodle_name(item.name)) {
            ++moodle;
        } else if (parsed) {
            canvas.push_back(*parsed);
        } else if (could_be_student(item)) {
            ++others;
        }
    }
    if (moodle > 0 && moodle >= others && moodle >= canvas.size()) return Layout::moodle;
    if (!canvas.empty() && canvas.size() >= others && !only_resembles_canvas(canvas)) return Layout::canvas;
    return Layout::plain;
}

}  // namespace

bool holds_students(const std::vector<TopItem>& items, const CourseNames& course) {
    if (recognise_layout(items) != Layout::plain) return true;
    Strings project_folders{"src", "source", "app", "include", "lib", "test", "tests", "build", "student"};
    append(project_folders, course.assignments);
    std::size_t strangers = 0;
    bool has_entry = false;
    bool has_project = false;
    for (const auto& item : items) {
        const bool of_project =
            item.is_folder ? has(project_folders, lower(item.name)) : is_source_file(item.name);
        has_entry = has_entry || has(course.entry_files, item.name);
        has_project = has_project || of_project;
        if (could_be_student(item) && !of_project) ++strangers;
    }
    return strangers >= (has_entry ? 3U : has_project ? 2U : 1U);
}

void SortedDownload::put_aside(const std::vector<PlacedEntry>& parts, Fate fate, const std::string& reason,
                               const StudentId& student) {
    for (const auto& part : parts) {
        if (part.entry->kind == EntryKind::folder && parts.size() > 1) continue;
        set_aside.push_back({part.entry->path, fate, student, reason});
    }
}

StudentLevel find_students(std::vector<Entry>& entries, const CourseNames& course,
                           std::optional<Layout> chosen, SortedDownload& sorting) {
    std::vector<PlacedEntry> parts;
    for (auto& entry : entries) parts.push_back({&entry, entry.path});
    std::vector<TopItem> items = top_items(parts, sorting);
    while (recognise_layout(items) == Layout::plain &&
           std::count_if(items.begin(), items.end(), could_be_student) == 1) {
        const auto lone = std::find_if(items.begin(), items.end(), could_be_student);
        SortedDownload trial;
        std::vector<TopItem> inner = top_items(lone->parts, trial);
        if (!lone->is_folder || !holds_students(inner, course)) break;
        append(sorting.set_aside, trial.set_aside);
        for (const auto& item : items) {
            if (&item != &*lone)
                sorting.put_aside(item.parts, Fate::ignored, "outside the folder of students");
        }
        items = std::move(inner);
    }
    return {chosen.value_or(recognise_layout(items)), std::move(items)};
}

bool is_whole_download(const Strings& paths) {
    std::set<std::string> ids;
    for (const auto& path : paths) {
        if (file_name(path) == gradescope_metadata) return true;
        for (const auto& name : split(path, '/')) {
            if (const auto moodle = parse_moodle_name(name)) ids.insert(moodle->id);
        }
        // Real ids are long, which tells these from a student's `test_1_2_input.txt`.
        const auto canvas = parse_canvas_name(file_name(path));
        if (canvas && canvas->attachment.size() > 3 && (is_source_file(path) || archive_stem(path))) {
            ids.insert(canvas->id);
        }
    }
    return ids.size() > 1;
}

}  // namespace pg::inline batch
