#pragma once

#include <optional>
#include <string>
#include <vector>

#include "util/files.hpp"
#include "util/problems.hpp"

namespace pg::inline util {

/// A YAML value with its position. Scalars stay text as typed, so `NO` and `007` lose nothing.
struct YamlNode {
    enum class Type { null, scalar, list, map };

    Type type = Type::null;
    Place place;
    std::string text;             ///< A scalar's text, or how a null was spelled.
    std::vector<YamlNode> keys;   ///< A map's keys, all scalars.
    std::vector<YamlNode> items;  ///< A list's items, or a map's values in the order of `keys`.

    std::string
        exact{};  ///< A scalar's text with its no-break spaces and the like, which `text` has made plain.
    std::string comment{};  ///< What follows a scalar without quotes on its line, from the spaces before `#`.
    bool quoted = false;    ///< In quotes or a block.

    /// The value under `key`, or null if this is no map or lacks it.
    const YamlNode* find(std::string_view key) const;
};

struct YamlLimits {
    Bytes size = mib(2);          ///< Of the file. With aliases expanded, its text may be four times that.
    std::size_t values = 200000;  ///< With aliases expanded.
    std::size_t depth = 32;
};

/// Reads one document, saved in any way that `plain_text` mends. On a syntax error or a broken limit it
/// adds a problem and returns nothing. A repeated key is a problem too. Aliases and `<<` are expanded.
std::optional<YamlNode> parse_yaml(std::string_view bytes, const std::string& file, Problems& problems,
                                   const YamlLimits& limits = {});
std::optional<YamlNode> load_yaml(const fs::path& file, Problems& problems, const YamlLimits& limits = {});

}  // namespace pg::inline util
