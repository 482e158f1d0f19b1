#include "puzzles/puzzle.hpp"
#include "puzzles/summation/summation.hpp"
#include "puzzles/tiles/tiles.hpp"

namespace pg::inline puzzles {
namespace {

std::vector<const PuzzleKind*> all_kinds() { return {&summation::kind(), &tiles::kind()}; }

}  // namespace

const PuzzleKind* find_puzzle_kind(std::string_view name) {
    for (const auto* kind : all_kinds()) {
        if (kind->name == name) return kind;
    }
    return nullptr;
}

Strings puzzle_kind_names() {
    Strings names;
    for (const auto* kind : all_kinds()) names.emplace_back(kind->name);
    return names;
}

}  // namespace pg::inline puzzles
