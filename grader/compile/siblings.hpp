#pragma once

// Which of the other source files a program needs.

#include "compile/mending.hpp"

namespace pg {

/// The sources named after a header that the entry includes, or that those include: `tile.cc` for `tile.h`.
Strings likely_siblings(Sources& sources);

/// The sources nearest the entry that are not in `tried`, up to a limit.
Strings other_siblings(const Sources& sources, const Strings& tried);

/// The first piece, and then each that defines a symbol that those before it lack. Where several would do,
/// the earliest is taken, and one with a `main` only when `main` is what is lacking.
std::vector<Piece> needed_pieces(Workshop& workshop, const std::vector<Piece>& pieces, bool needs_main);

}  // namespace pg
