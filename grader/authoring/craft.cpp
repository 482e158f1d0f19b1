#include "authoring/craft.hpp"

#include "util/errors.hpp"

namespace pg::inline authoring {

const Craft& craft_for(const PuzzleKind& kind) {
    if (kind.name == "summation") return summation_craft();
    if (kind.name == "tiles") return tiles_craft();
    throw GraderError(cat("the staff commands do not know the puzzle '", kind.name, "'"));
}

}  // namespace pg::inline authoring
