#pragma once

#include <map>

#include "util/enum_names.hpp"
#include "util/text.hpp"
#include "util/units.hpp"
#include "util/yaml.hpp"

namespace pg::inline util {

/// `time_limit` for `Time-Limit` or `time limit`.
std::string tidy_key(std::string_view key);
/// true, false, yes, no, on or off, in any letter case.
std::optional<bool> parse_flag(std::string_view text);

/// Reads typed fields from a YAML map. An unknown key or a wrong value becomes a problem that gives the
/// fix, and the getter returns nothing, as it does for a key that is absent. `Time-Limit` and
/// `time limit` are read as `time_limit`.
class YamlFields {
public:
    /// A null `node` reads as an empty map.
    YamlFields(const YamlNode* node, const Strings& known_keys, Problems& problems);

    const YamlNode* find(std::string_view key) const;
    /// Where the key's value stands, or else the map.
    Place place(std::string_view key) const;

    std::optional<std::string> text(std::string_view key) const;
    /// Text for people to read. A `#` inside it belongs to it, as in "see #42", unless a space follows.
    /// That is a comment, with a warning if it could be either.
    std::optional<std::string> prose(std::string_view key) const;
    /// Text for a program, byte for byte.
    std::optional<std::string> exact(std::string_view key) const;
    /// A list, or one line as for a shell.
    std::optional<Strings> arguments(std::string_view key) const;
    /// A list of texts. A single text is split at commas.
    std::optional<Strings> texts(std::string_view key) const;
    std::optional<bool> flag(std::string_view key) const;
    std::optional<double> number(std::string_view key, double least, double most) const;
    std::optional<int> whole(std::string_view key, int least, int most) const;
    /// `5`, `5 s`, `500 ms` or `2 min`.
    std::optional<Seconds> duration(std::string_view key) const;
    /// `64 MiB`; also KiB and GiB. KB, MB and GB mean the same.
    std::optional<Bytes> size(std::string_view key) const;

    /// One of an enum's names.
    template <NamedEnum Enum>
    std::optional<Enum> choice(std::string_view key) const {
        const auto typed = text(key);
        const auto value = parse_enum<Enum>(lower(typed.value_or("")));
        if (typed && !value) reject(key, "one of " + join(names_of<Enum>(), ", "));
        return value;
    }

private:
    void warn_of_comment(std::string_view key) const;

    using Units = std::vector<std::pair<std::string_view, double>>;
    std::optional<double> quantity(std::string_view key, const Units& units, double least, double most,
                                   std::string_view wanted) const;
    void reject(std::string_view key, std::string_view wanted) const;

    const YamlNode* node_;
    Problems& problems_;
    std::map<std::string, std::string, std::less<>> spellings_;  ///< Of known keys that were typed otherwise.
};

}  // namespace pg::inline util
