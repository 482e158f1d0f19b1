#include "kinds/tiles/screen.hpp"

#include "util/text.hpp"

namespace pg::inline kinds::tiles {
namespace {

constexpr std::size_t longest_line = 4096;

/// The length of the escape sequence that `text` starts with.
std::size_t escape_length(std::string_view text) {
    std::size_t at = text.starts_with("\033[") ? 2 : 1;
    const char last_inner = at == 2 ? '?' : '/';
    while (at < text.size() && text[at] >= ' ' && text[at] <= last_inner) ++at;
    return std::min(at + 1, text.size());
}

}  // namespace

std::string take_screen_line(std::string_view& output) {
    std::string_view line = take_line(output);
    if (line.size() > longest_line) line.remove_prefix(line.size() - longest_line);
    std::string seen;
    seen.reserve(line.size());
    while (!line.empty()) {
        const auto byte = static_cast<unsigned char>(line[0]);
        std::size_t length = 1;
        if (byte >= ' ' && byte < 0x7F) {
            seen += line[0];
        } else if (byte == '\033') {
            length = escape_length(line);
        } else if (byte == '\r') {
            seen += '|';  // It starts the line afresh, so it ends a sentence.
        } else if (line.starts_with("’")) {
            seen += '\'';
            length = 3;
        } else if (line.starts_with("\xC2\xA0")) {
            seen += ' ';
            length = 2;
        } else {
            seen += byte < 0x80 || byte == 0xA0 ? ' ' : '|';
        }
        line.remove_prefix(length);
    }
    return seen;
}

}  // namespace pg::inline kinds::tiles
