#pragma once

// The keys of a program's case that hold its input and output.

#include "course/kind.hpp"
#include "kinds/program/output_checker.hpp"

namespace pg::inline kinds {

constexpr Bytes largest_case_file = mib(64);

/// The text under `key`, or the file under `key_file`, which becomes one of the case's attachments.
std::optional<Blob> read_stream(const YamlFields& fields, const std::string& key, Case& made,
                                Problems& problems);

/// `files` or `writes`.
FileSet read_file_map(const YamlFields& fields, const char* key, Problems& problems);

/// `stdout_matches`. The checker's comparison must have been read.
void read_patterns(const YamlFields& fields, OutputChecker& checker, Problems& problems);

/// The start of each input, for a report.
std::string shown_input(const Invocation& invocation);

}  // namespace pg::inline kinds
