#pragma once

#include <string>
#include <string_view>

namespace pg::inline util {

/// Drops a byte-order mark and converts UTF-16, marked or not, to UTF-8. Other bytes stay as they are.
std::string from_unicode(std::string_view bytes);

/// As `from_unicode`, and reads what is not valid UTF-8 as Windows-1252. The result is valid UTF-8.
std::string to_utf8(std::string_view bytes);

/// Text as typed or pasted, made plain: UTF-8, LF line ends, ordinary spaces, no zero-width characters.
std::string plain_text(std::string_view bytes);

/// As `plain_text`, without curly quotes, and with ASCII for the full-width `+`, `=` and `,`.
std::string plain_punctuation(std::string_view bytes);

bool is_utf8(std::string_view bytes);

/// Any bytes as valid UTF-8 that does nothing to a terminal and is legal in XML. Newlines and tabs stay;
/// other control characters, direction overrides and invalid bytes are spelled `\xNN`.
std::string inert(std::string_view bytes);

/// Inert text from about the first and last `limit / 2` bytes, with a line that says what was left out.
std::string excerpt(std::string_view bytes, std::size_t limit);

/// Inert text on one line, cut with "…" after about `limit` bytes.
std::string one_line(std::string_view bytes, std::size_t limit = 200);

/// Inert text for HTML or XML, safe in an element or a quoted attribute.
std::string escape_markup(std::string_view bytes);

/// One word of a POSIX shell command.
std::string shell_quote(std::string_view word);

}  // namespace pg::inline util
