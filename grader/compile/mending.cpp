#include "compile/mending.hpp"

namespace pg::inline compile {
namespace {

std::string missing_include_note(const std::string& path, const HeaderSet& headers) {
    Strings named;
    for (const auto& header : headers) named.push_back(cat("#include <", header, ">"));
    const bool unknown = headers == common_headers();
    return cat(path, " lacks ", unknown ? "the #include of a standard header" : join(named, " and "),
               ". It was supplied; add it, since not every compiler brings it in by itself.");
}

}  // namespace

Piece compile_mending(BuildContext& context, Unit unit, std::string_view adapter) {
    Piece piece{std::move(unit), {{}, {}, adapter}, {}};
    piece.notes = piece.unit.notes;
    piece.object = compile_unit(context, piece.unit, piece.recipe);
    // Without a line of the source to blame, it broke a limit, and would again.
    if (piece.object.compiled() || !contains(piece.object.messages, " error: ")) return piece;

    // One missing header can hide the need for the next.
    for (int round = 0; round < 3 && !piece.object.compiled(); ++round) {
        const std::size_t before = piece.recipe.supplied.size();
        for (const auto& header : headers_asked_for(piece.object.messages)) {
            if (!piece.unit.leading.contains(header)) piece.recipe.supplied.insert(header);
        }
        if (piece.recipe.supplied.size() == before) break;
        piece.object = compile_unit(context, piece.unit, piece.recipe);
    }

    const Strings& fallback = context.toolchain.setting().fallback_flags;
    if (!piece.object.compiled()) {
        std::vector<Recipe> recipes;
        if (!fallback.empty()) recipes.push_back({fallback, {}, adapter, false});
        recipes.push_back({{}, common_headers(), adapter, false});
        if (!fallback.empty() && !piece.recipe.supplied.empty())
            recipes.push_back({fallback, piece.recipe.supplied, adapter, false});
        std::vector<Object> objects(recipes.size());
        context.pool.for_each(recipes.size(), [&](std::size_t i) {
            objects[i] = compile_unit(context, piece.unit, recipes[i]);
        });
        const auto works =
            std::find_if(objects.begin(), objects.end(), [](const Object& o) { return o.compiled(); });
        if (works == objects.end()) return piece;
        piece.recipe = recipes[static_cast<std::size_t>(works - objects.begin())];
        piece.object = std::move(*works);
    }
    if (!piece.recipe.supplied.empty())
        piece.notes.push_back(missing_include_note(piece.unit.path, piece.recipe.supplied));
    if (!piece.recipe.flags.empty()) {
        piece.notes.push_back(
            cat(piece.unit.path, " compiles only with ", join(fallback, " "), ", and was graded so."));
    }
    return piece;
}

}  // namespace pg::inline compile
