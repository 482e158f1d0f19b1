#include "compile/siblings.hpp"

#include "compile/binary.hpp"

namespace pg {
namespace {

constexpr std::size_t most_siblings = 32;

struct Linkage {
    std::set<std::string> defined;
    std::set<std::string> undefined;
};

Linkage linkage_of(Workshop& workshop, const Object& object) {
    Linkage linkage;
    if (!object.compiled()) return linkage;
    const Scratch folder = workshop.sandbox.scratch();
    folder.put("unit.o", object.code);
    for (auto& symbol : symbols_of(workshop.toolchain, folder, "unit.o")) {
        if (symbol.global)
            (symbol.defined ? linkage.defined : linkage.undefined).insert(std::move(symbol.name));
    }
    return linkage;
}

}  // namespace

Strings likely_siblings(Sources& sources) {
    Strings found{sources.entry()};
    std::set<std::string> included;
    for (std::size_t i = 0; i < found.size() && found.size() <= most_siblings; ++i) {
        const Unit unit = sources.unit(found[i]);
        for (const auto& [path, content] : unit.files) included.insert(path);
        for (const auto& [header, content] : unit.files) {
            if (is_source_file(header)) continue;
            const Strings nearby = sources.nearest_to(header);
            const auto source =
                std::find_if(nearby.begin(), nearby.end(), [&, &name = header](const std::string& path) {
                    return is_source_file(path) && lower_stem(path) == lower_stem(name);
                });
            if (source != nearby.end() && included.insert(*source).second) found.push_back(*source);
        }
    }
    found.erase(found.begin());
    return found;
}

Strings other_siblings(const Sources& sources, const Strings& tried) {
    Strings found = sources.nearest_to(sources.entry());
    std::erase_if(found, [&](const std::string& path) { return !is_source_file(path) || has(tried, path); });
    found.resize(std::min(found.size(), most_siblings));
    return found;
}

std::vector<Piece> needed_pieces(Workshop& workshop, const std::vector<Piece>& pieces, bool needs_main) {
    if (pieces.size() == 1) return pieces;
    std::vector<Linkage> linkages(pieces.size());
    workshop.pool.for_each(pieces.size(),
                           [&](std::size_t i) { linkages[i] = linkage_of(workshop, pieces[i].object); });

    std::vector<Piece> needed;
    Linkage whole;
    if (needs_main) whole.undefined.insert("main");
    for (std::size_t next = 0; next < pieces.size();) {
        needed.push_back(pieces[next]);
        whole.defined.merge(linkages[next].defined);
        whole.undefined.merge(linkages[next].undefined);
        std::erase_if(whole.undefined, [&](const std::string& name) { return whole.defined.contains(name); });

        const auto helps = [&](const Linkage& linkage, bool may_have_main) {
            if (linkage.defined.contains("main") && (!may_have_main || whole.defined.contains("main")))
                return false;
            return std::any_of(whole.undefined.begin(), whole.undefined.end(), [&](const std::string& name) {
                // Any file may hold a copy of a library template, which is no reason to link it.
                return linkage.defined.contains(name) && !plain_name(name).starts_with("std::");
            });
        };
        auto found =
            std::find_if(linkages.begin(), linkages.end(), [&](const Linkage& l) { return helps(l, false); });
        if (found == linkages.end()) {
            found = std::find_if(linkages.begin(), linkages.end(),
                                 [&](const Linkage& l) { return helps(l, true); });
        }
        next = static_cast<std::size_t>(found - linkages.begin());
    }
    return needed;
}

}  // namespace pg
