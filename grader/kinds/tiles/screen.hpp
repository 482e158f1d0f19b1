#pragma once

#include <string>
#include <string_view>

namespace pg::inline kinds::tiles {

/// Removes the first line from a program's output and returns it as a person would see it, in ASCII: no
/// colour codes, ordinary spaces, and `|` for any other symbol. Of a very long line, only the end is kept.
std::string take_screen_line(std::string_view& output);

}  // namespace pg::inline kinds::tiles
