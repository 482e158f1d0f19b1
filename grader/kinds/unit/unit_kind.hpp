#pragma once

#include "course/kind.hpp"

namespace pg::inline kinds {

/// `kind: unit`: doctest, GoogleTest and Catch2 files, with each test as a case.
KindType unit_kind();

}  // namespace pg::inline kinds
