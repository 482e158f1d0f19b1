#include "rules/debug_info.hpp"

#include <charconv>
#include <map>

#include "util/text.hpp"

namespace pg::inline rules {
namespace {

struct DebugEntry {
    enum class Tag { variable, class_type, other } tag = Tag::other;
    std::string_view name{};
    std::uint64_t type = 0;
};

std::uint64_t hex_after(std::string_view line, std::string_view mark) {
    std::uint64_t value = 0;
    if (const auto at = line.find(mark); at != std::string_view::npos) {
        std::from_chars(line.data() + at + mark.size(), line.data() + line.size(), value, 16);
    }
    return value;
}

std::map<std::uint64_t, DebugEntry> debug_entries(std::string_view dump) {
    std::map<std::uint64_t, DebugEntry> entries;
    DebugEntry* current = nullptr;
    while (!dump.empty()) {
        // " <1><2d>: Abbrev Number: 2 (DW_TAG_variable)", and then "    <2e>   DW_AT_name : board"
        const std::string_view line = take_line(dump);
        if (contains(line, ">: Abbrev Number")) {
            current = &entries[hex_after(line, "><")];
            if (line.ends_with("(DW_TAG_variable)")) current->tag = DebugEntry::Tag::variable;
            if (line.ends_with("_structure_type)") || line.ends_with("_class_type)"))
                current->tag = DebugEntry::Tag::class_type;
        } else if (current != nullptr && contains(line, " DW_AT_name ")) {
            current->name = trim(line.substr(std::min(line.rfind(": "), line.size() - 1) + 1));
        } else if (current != nullptr && contains(line, " DW_AT_type ")) {
            current->type = hex_after(line, "<0x");
        }
    }
    return entries;
}

}  // namespace

std::set<std::string> names_of_class_objects(std::string_view dump) {
    const auto entries = debug_entries(dump);
    std::set<std::string> names;
    for (auto variable = entries.begin(); variable != entries.end(); ++variable) {
        if (variable->second.tag != DebugEntry::Tag::variable) continue;
        Strings chain;
        for (auto at = variable; at != entries.end() && chain.size() < 16;
             at = entries.find(at->second.type)) {
            chain.emplace_back(at->second.name);
            if (at->second.tag != DebugEntry::Tag::class_type) continue;
            names.insert(chain.begin(), chain.end());
            break;
        }
    }
    return names;
}

}  // namespace pg::inline rules
