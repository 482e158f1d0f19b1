#pragma once

#include "util/yaml.hpp"

namespace pg::inline util {

// Building YAML values, and writing them out. Comments do not survive.

/// Text, in quotes if a reader could take it for anything else.
YamlNode yaml_text(const std::string& text);
/// A number or a truth value, as spelled.
YamlNode yaml_word(const std::string& word);
YamlNode yaml_flag(bool value);
YamlNode yaml_list(const Strings& items = {});
YamlNode yaml_map();

/// These two know a key by any spelling that `YamlFields` takes.
void set_key(YamlNode& map, const std::string& key, YamlNode value);
void erase_key(YamlNode& map, const std::string& key);

/// A document that `parse_yaml` reads back as the same value.
std::string write_yaml(const YamlNode& root);

}  // namespace pg::inline util
