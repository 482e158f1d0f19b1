#pragma once

#include <map>

#include "compile/standard_headers.hpp"

namespace pg {

/// The standard headers that `path` includes, itself or through `files`, before its first declaration, macro
/// or condition. Include guards aside, nothing of the student's can affect those or depend on their order.
HeaderSet leading_headers(const std::map<std::string, std::string>& files, const std::string& path);

}  // namespace pg
