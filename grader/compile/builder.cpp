#include "compile/builder.hpp"

#include "compile/leading_headers.hpp"
#include "compile/messages.hpp"
#include "compile/siblings.hpp"
#include "util/encoding.hpp"

namespace pg::inline compile {
namespace {

std::string object_name(std::size_t index) { return cat("piece-", index, ".o"); }

Recipe recipe_for(Recipe recipe, const Variant& variant) {
    append(recipe.flags, variant.flags);
    recipe.precompile = recipe.precompile && variant.precompile;
    return recipe;
}

}  // namespace

std::vector<Piece> Builder::compile_all(const Strings& paths) {
    std::vector<Piece> pieces(paths.size());
    context_.pool.for_each(paths.size(), [&](std::size_t i) {
        const bool adapted = harness_ != nullptr && paths[i] == sources_.entry();
        pieces[i] = compile_mending(context_, sources_.unit(paths[i]), adapted ? harness_->adapter : "");
    });
    return pieces;
}

Builder::Linked Builder::link(const std::vector<Piece>& pieces, const Variant& variant, bool fast) {
    Toolchain& toolchain = context_.toolchain;
    auto folder = std::make_shared<const Scratch>(context_.sandbox.scratch());
    Strings arguments;
    const auto add = [&](const Object& object) {
        arguments.push_back(object_name(arguments.size()));
        folder->put(arguments.back(), object.code);
    };
    for (const auto& piece : pieces) add(piece.object);
    if (!variant.support.empty()) add(compile_support(context_, variant.support));
    if (harness_ != nullptr) {
        if (variant.light)
            add(compile_support(context_, harness_->light_support, {{"-O0"}, {}, harness_->adapter}));
        add(compile_support(context_, harness_->driver));
        arguments.emplace_back("-Wl,--wrap=main");
    }
    append(arguments, toolchain.setting().flags);
    append(arguments, toolchain.runtime_flags());
    append(arguments, variant.link_flags);
    if (fast) append(arguments, toolchain.linker_flags());
    // What the linker discards, the program cannot reach. The rules rely on that.
    append(arguments, {"-Wl,--gc-sections", "-pthread", "-o", Program::name});

    const Run run = toolchain.run_compiler(arguments, *folder);
    // The default linker marks its output executable with chmod, which it is denied.
    if (run.succeeded() && make_public(folder->path() / Program::name))
        return {Program{std::move(folder), toolchain.runtime_folders()}, ""};
    if (fast && !toolchain.linker_flags().empty()) return link(pieces, variant, false);
    toolchain.rule_out_own_fault(run, *folder);
    std::string messages = failure_messages(run, toolchain.setting());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        messages = replace_all(messages, object_name(i), pieces[i].unit.path);
    return {{}, messages};
}

std::string Builder::explain(const std::string& messages) const {
    std::string errors = first_errors(messages);
    const bool call_fails =
        blames_the_adapter(messages) || contains(messages, "in function `puzzlegrade_call'");
    if (harness_ != nullptr && call_fails) {
        return cat("The handout's call does not fit. Declare and define the function as:\n",
                   harness_->signature, "\n", errors);
    }
    return errors;
}

PlainBuild Builder::build_plain() {
    Strings tried{sources_.entry()};
    append(tried, likely_siblings(sources_));
    std::vector<Piece> pieces = compile_all(tried);
    PlainBuild build;
    if (!pieces[0].object.compiled()) {
        build.errors = explain(pieces[0].object.messages);
        return build;
    }
    Strings preferred;
    const auto link_needed = [&] {
        Selection needed = needed_pieces(context_, pieces, harness_ == nullptr, preferred);
        build.pieces = std::move(needed.pieces);
        build.doubt = std::move(needed.doubt);
        return link(build.pieces, {});
    };
    Linked linked = link_needed();
    if (!linked.program) {
        preferred = named_in_makefile(sources_);
        if (const Strings others = other_siblings(sources_, tried, preferred); !others.empty()) {
            append(pieces, compile_all(others));
            linked = link_needed();
        }
    }
    build.program = linked.program;
    if (!build.program) {
        // The likeliest cause of a missing symbol is a library file that does not compile.
        const auto broken =
            std::find_if(pieces.begin(), pieces.end(), [](const Piece& p) { return !p.object.compiled(); });
        const bool is_likely = broken != pieces.end() && has(tried, broken->unit.path);
        build.errors = explain(is_likely ? broken->object.messages : linked.messages);
        if (broken != pieces.end() && !is_likely) {
            build.errors +=
                cat("\n", one_line(broken->unit.path), " could not be linked in, as it does not compile:\n",
                    first_errors(broken->object.messages));
        }
        return build;
    }
    for (const auto& piece : build.pieces) {
        for (const auto& note : piece.notes) {
            if (!has(build.notes, one_line(note, 400)) && build.notes.size() < 10)
                build.notes.push_back(one_line(note, 400));
        }
        if (build.missing_return.empty()) build.missing_return = missing_return_in(piece.object.messages);
    }
    return build;
}

const PlainBuild& Builder::plain() {
    const std::lock_guard lock(mutex_);
    if (!plain_) plain_ = build_plain();
    return *plain_;
}

/// Its support takes as long to compile as ten light builds save. A file that starts with anything of its own
/// may have changed the library's types.
bool Builder::light_pays() {
    if (harness_ == nullptr || harness_->light_adapter.empty() || context_.light_after == 0) return false;
    const HeaderSet needed = leading_headers({{"", std::string(harness_->light_adapter)}}, "");
    const HeaderSet& leading = plain().pieces[0].unit.leading;
    return std::includes(leading.begin(), leading.end(), needed.begin(), needed.end()) &&
           ++context_.light_wanted >= context_.light_after;
}

std::optional<Program> Builder::build(const Variant& variant) {
    if (!plain().program) return {};
    if (variant.light && light_pays()) {
        if (auto program = build_exactly(variant)) return program;
    }
    Variant full = variant;
    full.light = false;
    return build_exactly(full);
}

std::optional<Program> Builder::build_exactly(const Variant& variant) {
    std::vector<Piece> pieces = plain().pieces;
    if (variant.light) pieces[0].recipe.adapter = harness_->light_adapter;
    context_.pool.for_each(pieces.size(), [&](std::size_t i) {
        pieces[i].object = compile_unit(context_, pieces[i].unit, recipe_for(pieces[i].recipe, variant));
    });
    if (!std::all_of(pieces.begin(), pieces.end(),
                     [](const Piece& piece) { return piece.object.compiled(); }))
        return {};
    return link(pieces, variant).program;
}

void Builder::start_early(const Variant& variant) {
    const Recipe as_written{{}, {}, harness_ != nullptr ? harness_->adapter : ""};
    compile_unit(context_, sources_.unit(sources_.entry()), recipe_for(as_written, variant));
}

}  // namespace pg::inline compile
