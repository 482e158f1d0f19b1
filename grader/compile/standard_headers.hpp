#pragma once

#include <set>
#include <string>
#include <string_view>

namespace pg::inline compile {

using HeaderSet = std::set<std::string>;

/// The standard headers that students use, without brackets.
const HeaderSet& common_headers();

/// The one of them that declares a well-known name, or null.
const std::string* header_declaring(const std::string& name);

/// Those that declare the names that a compiler's errors quote, or that it suggests itself.
HeaderSet headers_asked_for(std::string_view compiler_output);

/// Those that declare the `std::` names in a piece of code.
HeaderSet headers_used_by(std::string_view code);

/// `#include` lines.
std::string include_lines(const HeaderSet& headers);

}  // namespace pg::inline compile
