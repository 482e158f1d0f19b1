#include "batch/intake/layouts.hpp"

namespace pg::inline batch {

void sort_plain(const std::vector<TopItem>& items, SortedDownload& sorting) {
    for (const auto& item : items) {
        const auto stem = item.is_folder ? item.name : archive_stem(item.name);
        // A link may stand for a student's folder, so it gets a row that says why it has no grade.
        if (!stem && item.parts[0].entry->kind != EntryKind::refused) {
            sorting.put_aside(item.parts, Fate::ignored, "neither a student's folder nor an archive");
            continue;
        }
        const std::string id = stem.value_or(item.name);
        sorting.submissions.push_back({{{id}, id}, item.parts});
    }
}

}  // namespace pg::inline batch
