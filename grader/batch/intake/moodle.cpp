#include "batch/intake/layouts.hpp"

namespace pg::inline batch {

void sort_moodle(const std::vector<TopItem>& items, SortedDownload& sorting) {
    std::map<std::pair<std::string, std::string>, StudentEntries> submissions;
    for (const auto& item : items) {
        const auto name = parse_moodle_name(item.name);
        if (!name) {
            sorting.put_aside(item.parts, Fate::ignored, "not named as Moodle names a submission");
            continue;
        }
        StudentEntries& submission = submissions[{name->id, name->student}];
        const bool uploaded = name->plugin == "file";
        if (uploaded || submission.student.feedback_prefix.empty()) {
            const std::string prefix =
                item.is_folder ? item.name + "/" : item.name.substr(0, item.name.size() - name->file.size());
            submission.student = {.id = {name->id}, .name = name->student, .feedback_prefix = prefix};
        }
        if (!uploaded) {
            sorting.put_aside(item.parts, Fate::ignored, cat("not an uploaded file but '", name->plugin, "'"),
                              submission.student.id);
            continue;
        }
        for (const auto& part : item.parts) {
            // In the flat form, a folder of the student's own follows the prefix.
            const bool own_folder = item.is_folder && !name->file.empty();
            const std::string path = own_folder       ? name->file + "/" + part.path
                                     : item.is_folder ? part.path
                                                      : name->file;
            submission.parts.push_back({part.entry, path});
        }
    }
    for (auto& [key, submission] : submissions) sorting.submissions.push_back(std::move(submission));
}

}  // namespace pg::inline batch
