#pragma once

// The names that a source file introduces. They say what to look for in the compiler's output, and where it
// stands; they are never the verdict.

#include <set>

#include "compile/lexer.hpp"

namespace pg::inline rules {

/// The name of each class or struct with a body. An unnamed one goes by its typedef or its variable.
std::vector<Token> class_names(const Scan& file);

/// Roughly, what other files could use: the names declared outside bodies, enumerators and macros.
std::set<std::string> exported_names(const Scan& file);

/// Whether `word` stands in a demangled name or type as a whole word, other than as `std::word`.
bool mentions_type(std::string_view text, std::string_view word);

}  // namespace pg::inline rules
