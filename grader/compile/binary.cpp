#include "compile/binary.hpp"

#include <charconv>

namespace pg::inline compile {
namespace {

/// Removes the first word from `text` and returns it.
std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const std::string_view word = text.substr(0, text.find(' '));
    text = trim(text.substr(word.size()));
    return word;
}

Location parse_location(std::string_view function, std::string_view place) {
    const auto colon = std::min(place.rfind(':'), place.size());
    Location location{plain_name(function),
                      fs::path(place.substr(0, colon)).lexically_normal().generic_string()};
    place.remove_prefix(std::min(colon + 1, place.size()));
    std::from_chars(place.data(), place.data() + place.size(), location.line);
    return location;
}

}  // namespace

std::vector<Symbol> parse_symbols(std::string_view readelf_output) {
    std::vector<Symbol> symbols;
    while (!readelf_output.empty()) {
        // "  12: 0000000000001139    11 FUNC    GLOBAL DEFAULT   14 main"
        std::string_view line = take_line(readelf_output);
        std::array<std::string_view, 7> columns;
        for (auto& column : columns) column = take_word(line);
        const auto [number, value, size, type, binding, visibility, section] = columns;
        if (!number.ends_with(':') || !is_digit(number[0]) || line.empty()) continue;
        Symbol symbol{std::string(line), 0, section != "UND", binding != "LOCAL", type == "FUNC"};
        std::from_chars(value.data(), value.data() + value.size(), symbol.address, 16);
        symbols.push_back(std::move(symbol));
    }
    return symbols;
}

std::vector<Symbol> symbols_of(Toolchain& toolchain, const Scratch& folder, const std::string& file) {
    return parse_symbols(toolchain.run_tool("readelf", {"--syms", "--wide", "--demangle", file}, folder));
}

std::vector<Location> locate(Toolchain& toolchain, const Program& program,
                             const std::vector<Address>& addresses) {
    constexpr std::size_t at_once = 4000;
    std::vector<Location> locations;
    for (std::size_t first = 0; first < addresses.size(); first += at_once) {
        const std::size_t last = std::min(first + at_once, addresses.size());
        Strings arguments{"--functions", "--demangle", "-e", Program::name};
        for (std::size_t i = first; i < last; ++i) {
            std::array<char, 16> hex{};
            arguments.emplace_back(hex.data(),
                                   std::to_chars(hex.data(), hex.data() + hex.size(), addresses[i], 16).ptr);
        }
        const std::string output = toolchain.run_tool("addr2line", arguments, *program.folder);
        for (std::string_view rest = output; locations.size() < last;) {
            const std::string_view function = take_line(rest);
            locations.push_back(parse_location(function, take_line(rest)));
        }
    }
    return locations;
}

std::string plain_name(std::string_view demangled) {
    const std::string name = replace_all(replace_all(demangled, "(anonymous namespace)::", ""), " const", "");
    std::string plain;
    int depth = 0;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        if (depth == 0 && plain.ends_with("operator") && !is_word_char(c)) {
            const auto end = name.compare(i, 2, "()") == 0
                                 ? i + 2
                                 : std::min(name.find_first_of(" (", i + 1), name.size());
            plain += replace_all(name.substr(i, end - i), " ", "_");
            i = end - 1;
        } else if (c == '<' || c == '(' || c == '[') {
            ++depth;
        } else if (c == '>' || c == ')' || c == ']') {
            depth = std::max(depth - 1, 0);
        } else if (depth == 0) {
            plain += c;
        }
    }
    const Strings parts = words(plain);
    return parts.empty() ? "" : parts.back();
}

}  // namespace pg::inline compile
