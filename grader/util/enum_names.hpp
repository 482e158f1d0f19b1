#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pg::inline util {

/// An enum gets names by declaring, beside it, `constexpr auto enum_names(E)`: an array in its order.
template <class Enum>
concept NamedEnum = requires(Enum value) {
    enum_names(value);
};

template <NamedEnum Enum>
constexpr const char* name_of(Enum value) {
    return enum_names(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
std::vector<std::string> names_of() {
    const auto names = enum_names(Enum{});
    return {names.begin(), names.end()};
}

template <NamedEnum Enum>
constexpr std::optional<Enum> parse_enum(std::string_view name) {
    const auto names = enum_names(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (name == names[i]) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

}  // namespace pg::inline util
