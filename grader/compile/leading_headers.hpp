#pragma once

#include <map>

#include "compile/standard_headers.hpp"

namespace pg::inline compile {

/// The standard headers that `path` includes, itself or through `files`, before its first code, macro or
/// condition. Include guards and a header of plain prototypes aside, nothing of the student's precedes them.
HeaderSet leading_headers(const std::map<std::string, std::string>& files, const std::string& path);

}  // namespace pg::inline compile
