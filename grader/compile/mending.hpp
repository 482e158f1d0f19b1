#pragma once

#include "compile/object.hpp"

namespace pg::inline compile {

/// A unit, and the recipe by which it compiled or, if none did, the one whose errors tell most.
struct Piece {
    Unit unit;
    Recipe recipe;
    Object object;
    Strings notes{};
};

/// Compiles the unit as written. If that fails, tries it with the standard headers that it forgot, and with
/// the course's fallback flags.
Piece compile_mending(BuildContext& context, Unit unit, std::string_view adapter);

}  // namespace pg::inline compile
