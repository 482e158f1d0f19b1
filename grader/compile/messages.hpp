#pragma once

#include <string>
#include <string_view>

namespace pg::inline compile {

/// The first errors of a compiler or linker, inert, with the student's own paths. Warnings, and notes that
/// point into system headers or our adapter, are left out.
std::string first_errors(std::string_view messages);

/// Whether the first error is in our call of the student's function.
bool blames_the_adapter(std::string_view messages);

/// "file:line" of the first function that can end without returning its value, or nothing.
std::string missing_return_in(std::string_view messages);

}  // namespace pg::inline compile
