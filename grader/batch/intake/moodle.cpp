#include "batch/intake/layouts.hpp"

namespace pg::inline batch {

void sort_moodle(const std::vector<TopItem>& items, Sorting& sorting) {
    std::map<std::pair<std::string, std::string>, Claim> claims;
    for (const auto& item : items) {
        const auto name = parse_moodle_name(item.name);
        if (!name) {
            sorting.put_aside(item.parts, Fate::ignored, "not named as Moodle names a submission");
            continue;
        }
        Claim& claim = claims[{name->id, name->student}];
        const bool uploaded = name->plugin == "file";
        if (uploaded || claim.student.feedback_prefix.empty()) {
            const std::string prefix =
                item.is_folder ? item.name + "/" : item.name.substr(0, item.name.size() - name->file.size());
            claim.student = {.id = {name->id}, .name = name->student, .feedback_prefix = prefix};
        }
        if (!uploaded) {
            sorting.put_aside(item.parts, Fate::ignored, cat("not an uploaded file but '", name->plugin, "'"),
                              claim.student.id);
            continue;
        }
        for (const auto& part : item.parts) {
            // In the flat form, a folder of the student's own follows the prefix.
            const bool own_folder = item.is_folder && !name->file.empty();
            const std::string path = own_folder       ? name->file + "/" + part.path
                                     : item.is_folder ? part.path
                                                      : name->file;
            claim.parts.push_back({part.entry, path});
        }
    }
    for (auto& [key, claim] : claims) sorting.claims.push_back(std::move(claim));
}

}  // namespace pg::inline batch
