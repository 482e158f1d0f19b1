#pragma once

#include "util/text.hpp"

namespace pg::inline report {

/// Lines of text for a terminal.
class TextPage {
public:
    enum class Style { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

    explicit TextPage(bool colour) : colour_(colour) {}

    std::string styled(Style style, const std::string& text) const;
    std::string tick(bool good) const { return good ? styled(Style::green, "✓") : styled(Style::red, "✗"); }

    /// `text` brings its own line ends.
    void add(const std::string& text) { text_ += text; }
    void add_heading(const std::string& title, const std::string& score);
    /// Wraps between words.
    void add_paragraph(std::size_t margin, const std::string& text);
    /// Wraps between items.
    void add_row(std::size_t margin, const Strings& items, std::string_view gap);
    /// At most `most` of its lines.
    void add_block(const std::string& text, const std::string& margin, std::size_t most);

    std::string take() { return std::move(text_); }

private:
    bool colour_;
    std::string text_;
};

/// The widest that a line gets by wrapping.
constexpr std::size_t widest_line = 98;

/// Without colour codes.
std::size_t columns_of(std::string_view text);
std::string pad_to(const std::string& text, std::size_t width);

}  // namespace pg::inline report
