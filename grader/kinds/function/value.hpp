#pragma once

#include "kinds/program/comparison.hpp"

namespace pg::inline kinds {

/// What a call returned, as `embedded/values.hpp` describes it.
struct Value {
    enum class Type : char {
        nothing = 'v',  ///< The call is `void`.
        null = 'n',
        truth = 'b',
        whole = 'i',
        single = 'f',
        real = 'd',
        text = 's',
        printed = 'p',  ///< By `<<`.
        list = '[',
        unordered = '{',
        map = '(',  ///< Its items are lists of a key and a value.
    };

    Type type = Type::nothing;
    std::string text{};
    std::vector<Value> items{};
};

/// Nothing if it is no such description, or is nested more than 16 deep.
std::optional<Value> parse_value(std::string_view description);

/// As a case file would state it. An unordered container's items are sorted.
YamlNode to_yaml(const Value& value);
/// The value's own type says how the expected text is read. Only the tolerances and letter case of `how`
/// apply.
bool value_matches(const Value& actual, const YamlNode& expected, const Comparison& how);
/// On one line, much as C++ would write it.
std::string describe_yaml(const YamlNode& value);

}  // namespace pg::inline kinds
