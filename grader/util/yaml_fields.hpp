#pragma once

#include <map>

#include "util/text.hpp"
#include "util/units.hpp"
#include "util/yaml.hpp"

namespace pg::inline util {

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
    /// A list of texts. A single text is split at commas.
    std::optional<Strings> texts(std::string_view key) const;
    /// true, false, yes, no, on or off, in any letter case.
    std::optional<bool> flag(std::string_view key) const;
    std::optional<double> number(std::string_view key, double least, double most) const;
    std::optional<int> whole(std::string_view key, int least, int most) const;
    /// `5`, `5 s`, `500 ms` or `2 min`.
    std::optional<Seconds> duration(std::string_view key) const;
    /// `64 MiB`; also KiB and GiB. KB, MB and GB mean the same.
    std::optional<Bytes> size(std::string_view key) const;

private:
    using Units = std::vector<std::pair<std::string_view, double>>;
    std::optional<double> quantity(std::string_view key, const Units& units, double least, double most,
                                   std::string_view wanted) const;
    void reject(std::string_view key, std::string_view wanted) const;

    const YamlNode* node_;
    Problems& problems_;
    std::map<std::string, std::string, std::less<>> spellings_;  ///< Of known keys that were typed otherwise.
};

}  // namespace pg::inline util
