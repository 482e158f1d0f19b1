#pragma once

// Which of the other source files a program needs.

#include "compile/mending.hpp"

namespace pg::inline compile {

/// The sources named after a header that the entry includes, or that those include: `tile.cc` for `tile.h`.
Strings likely_siblings(Sources& sources);

/// The sources that a makefile names, itself or as an object file.
Strings named_in_makefile(Sources& sources);

/// The sources that are not in `tried`, up to a limit: those `preferred`, and then those nearest the entry.
Strings other_siblings(const Sources& sources, const Strings& tried, const Strings& preferred);

struct Selection {
    std::vector<Piece> pieces;
    std::string doubt{};  ///< Set if a different file would have done as well as one that was taken.
};

/// The first piece, and then each that defines a symbol that those before it lack. Where several would do,
/// the earliest is taken, and one with a `main` only when `main` is what is lacking.
Selection needed_pieces(BuildContext& context, const std::vector<Piece>& pieces, bool needs_main,
                        const Strings& preferred);

}  // namespace pg::inline compile
