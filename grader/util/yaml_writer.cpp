#include "util/yaml_writer.hpp"

#include <yaml-cpp/emitter.h>

#include "util/errors.hpp"
#include "util/yaml_fields.hpp"

namespace pg::inline util {
namespace {

/// Whole lines of printable ASCII, which a block holds exactly.
bool suits_a_block(const std::string& text) {
    const auto printable = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
    return text.find('\n') + 1 < text.size() && text.ends_with('\n') && !text.ends_with("\n\n") &&
           !is_space(text[0]) && std::all_of(text.begin(), text.end(), printable);
}

void emit(YAML::Emitter& out, const YamlNode& node) {
    if (node.type == YamlNode::Type::null && node.text.empty()) {
        out << YAML::Null;
    } else if (node.type == YamlNode::Type::list) {
        const auto is_word = [](const YamlNode& item) {
            return item.items.empty() && item.text.size() < 30 && !contains(item.text, "\n");
        };
        out << (std::all_of(node.items.begin(), node.items.end(), is_word) ? YAML::Flow : YAML::Block)
            << YAML::BeginSeq;
        for (const auto& item : node.items) emit(out, item);
        out << YAML::EndSeq;
    } else if (node.type == YamlNode::Type::map) {
        out << YAML::BeginMap;
        for (std::size_t i = 0; i < node.keys.size(); ++i) {
            emit(out, node.keys[i]);
            emit(out, node.items[i]);
        }
        out << YAML::EndMap;
    } else if (node.quoted && suits_a_block(node.exact)) {
        // A block ends with a line break of its own.
        out << YAML::Literal << node.exact.substr(0, node.exact.size() - 1);
    } else {
        if (node.quoted) out << YAML::DoubleQuoted;
        out << node.exact;
    }
}

}  // namespace

YamlNode yaml_word(const std::string& word) { return {YamlNode::Type::scalar, {}, word, {}, {}, word}; }

YamlNode yaml_text(const std::string& text) {
    YamlNode node = yaml_word(text);
    node.quoted = text.empty() || !is_letter(text[0]) || contains(text, "\n") || parse_flag(text) ||
                  lower(text) == "null";
    return node;
}

YamlNode yaml_flag(bool value) { return yaml_word(value ? "true" : "false"); }

YamlNode yaml_list(const Strings& items) {
    YamlNode list{YamlNode::Type::list, {}, {}, {}, {}};
    for (const auto& item : items) list.items.push_back(yaml_text(item));
    return list;
}

YamlNode yaml_map() { return {YamlNode::Type::map, {}, {}, {}, {}}; }

void set_key(YamlNode& map, const std::string& key, YamlNode value) {
    map.type = YamlNode::Type::map;
    for (std::size_t i = 0; i < map.keys.size(); ++i) {
        if (tidy_key(map.keys[i].text) != key) continue;
        map.items[i] = std::move(value);
        return;
    }
    map.keys.push_back(yaml_text(key));
    map.items.push_back(std::move(value));
}

void erase_key(YamlNode& map, const std::string& key) {
    for (auto i = static_cast<std::ptrdiff_t>(map.keys.size()); i-- > 0;) {
        if (tidy_key((map.keys.begin() + i)->text) != key) continue;
        map.keys.erase(map.keys.begin() + i);
        map.items.erase(map.items.begin() + i);
    }
}

std::string write_yaml(const YamlNode& root) {
    YAML::Emitter out;
    emit(out, root);
    if (!out.good()) throw GraderError("cannot write YAML: " + out.GetLastError());
    return cat(out.c_str(), "\n");
}

}  // namespace pg::inline util
