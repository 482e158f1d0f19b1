#pragma once

#include "course/kind.hpp"

namespace pg::inline kinds {

/// `kind: program`: a whole program, judged by what it prints and writes.
KindType program_kind();

}  // namespace pg::inline kinds
