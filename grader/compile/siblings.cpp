#include "compile/siblings.hpp"

#include "compile/binary.hpp"
#include "util/encoding.hpp"

namespace pg::inline compile {
namespace {

constexpr std::size_t most_siblings = 32;

struct Linkage {
    std::set<std::string> defined;
    std::set<std::string> undefined;

    /// Any file may hold a copy of a library template, which is no reason to link it.
    bool supplies(const std::string& name) const {
        return defined.contains(name) && !plain_name(name).starts_with("std::");
    }
};

Linkage linkage_of(BuildContext& context, const Object& object) {
    Linkage linkage;
    if (!object.compiled()) return linkage;
    const Scratch folder = context.sandbox.scratch();
    folder.put("unit.o", object.code);
    for (auto& symbol : symbols_of(context.toolchain, folder, "unit.o")) {
        if (symbol.global)
            (symbol.defined ? linkage.defined : linkage.undefined).insert(std::move(symbol.name));
    }
    return linkage;
}

bool share_a_definition(const Linkage& taken, const Linkage& rival, const std::set<std::string>& wanted) {
    return !rival.defined.contains("main") &&
           std::any_of(wanted.begin(), wanted.end(),
                       [&](const std::string& name) { return taken.supplies(name) && rival.supplies(name); });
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

Strings named_in_makefile(Sources& sources) {
    const Strings nearby = sources.nearest_to(sources.entry());
    const auto makefile = std::find_if(nearby.begin(), nearby.end(), is_makefile);
    if (makefile == nearby.end()) return {};
    std::set<std::string> names;
    for (const auto& line : lines(sources.text(*makefile))) {
        for (const auto& word :
             words(replace_all(replace_all(line.substr(0, line.find('#')), ":", " "), "=", " ")))
            names.insert(lower(file_name(word)));
    }
    Strings named = nearby;
    std::erase_if(named, [&](const std::string& path) {
        return !names.contains(lower(file_name(path))) && !names.contains(lower_stem(path) + ".o");
    });
    return named;
}

Strings other_siblings(const Sources& sources, const Strings& tried, const Strings& preferred) {
    Strings found = sources.nearest_to(sources.entry());
    std::erase_if(found, [&](const std::string& path) { return !is_source_file(path) || has(tried, path); });
    std::stable_partition(found.begin(), found.end(),
                          [&](const std::string& path) { return has(preferred, path); });
    found.resize(std::min(found.size(), most_siblings));
    return found;
}

Selection needed_pieces(BuildContext& context, const std::vector<Piece>& pieces, bool needs_main,
                        const Strings& preferred) {
    if (pieces.size() == 1) return {pieces};
    std::vector<Linkage> linkages(pieces.size());
    context.pool.for_each(pieces.size(),
                          [&](std::size_t i) { linkages[i] = linkage_of(context, pieces[i].object); });

    Selection needed;
    Linkage whole;
    if (needs_main) whole.undefined.insert("main");
    for (std::size_t next = 0; next < pieces.size();) {
        needed.pieces.push_back(pieces[next]);
        whole.defined.merge(linkages[next].defined);
        whole.undefined.merge(linkages[next].undefined);
        std::erase_if(whole.undefined, [&](const std::string& name) { return whole.defined.contains(name); });

        const auto helps = [&](const Linkage& linkage, bool may_have_main) {
            if (linkage.defined.contains("main") && (!may_have_main || whole.defined.contains("main")))
                return false;
            return std::any_of(whole.undefined.begin(), whole.undefined.end(),
                               [&](const std::string& name) { return linkage.supplies(name); });
        };
        auto found =
            std::find_if(linkages.begin(), linkages.end(), [&](const Linkage& l) { return helps(l, false); });
        if (found == linkages.end()) {
            found = std::find_if(linkages.begin(), linkages.end(),
                                 [&](const Linkage& l) { return helps(l, true); });
        }
        next = static_cast<std::size_t>(found - linkages.begin());
        for (std::size_t other = next + 1; other < pieces.size(); ++other) {
            const Unit& taken = pieces[next].unit;
            const Unit& rival = pieces[other].unit;
            const bool settled = (has(preferred, taken.path) && !has(preferred, rival.path)) ||
                                 taken.files.at(taken.path) == rival.files.at(rival.path);
            if (settled || !share_a_definition(linkages[next], linkages[other], whole.undefined)) continue;
            needed.doubt = cat(one_line(taken.path), " was linked, but ", one_line(rival.path),
                               " defines the same things. Remove one, or name only one in the makefile.");
        }
    }
    return needed;
}

}  // namespace pg::inline compile
