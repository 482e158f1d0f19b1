#pragma once

#include <map>
#include <string>
#include <string_view>

namespace pg::fuzz {

/// Feeds any bytes to a parser. It may refuse them with InputError; anything else that escapes is a finding.
using Target = void (*)(std::string_view bytes);

/// By name, which is also that of its folder of inputs in grader/fuzz/corpus.
const std::map<std::string, Target>& targets();

/// Those of them that read the cases and replies of programs, functions and unit tests.
std::map<std::string, Target> kind_targets();
/// Those of them that read what a TA or an LMS supplies.
std::map<std::string, Target> class_targets();

/// Throws GraderError if the text could act on a terminal.
void require_inert(const std::string& text);

/// Runs the target and swallows InputError.
void feed(Target target, std::string_view bytes);

}  // namespace pg::fuzz
