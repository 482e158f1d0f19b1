#include "rules/structure.hpp"

#include "rules/debug_info.hpp"
#include "rules/declarations.hpp"
#include "util/encoding.hpp"

namespace pg::inline rules {
namespace {

Strings names_of(const std::vector<Symbol>& symbols) {
    Strings names;
    for (const auto& symbol : symbols) {
        if (symbol.defined && symbol.function) names.push_back(symbol.name);
    }
    return names;
}

bool defines_a_class_by_macro(std::string_view source) {
    const auto directives = scan(source, Tokens::skip).directives;
    return std::any_of(directives.begin(), directives.end(), [](const Directive& directive) {
        return directive.name == "define" &&
               (mentions_type(directive.argument, "class") || mentions_type(directive.argument, "struct"));
    });
}

}  // namespace

Structure::Structure(const BuiltSubmission& work) : work_(work), files_(work.students_files()) {
    for (const auto& [path, content] : files_) {
        for (const auto& name : class_names(scan(content, Tokens::keep))) {
            classes_.push_back({one_line(name.text), one_line(path), name.line});
        }
    }
}

const Program* Structure::described() {
    if (!described_) {
        BuildVariant variant = located_variant(work_.context.toolchain);
        variant.flags.emplace_back("-g2");
        described_ = work_.rebuild(work_.first_built(), variant);
    }
    return *described_ ? &(*described_)->link.program() : nullptr;
}

std::vector<Evidence> Structure::used_classes(const std::function<bool(const Evidence&)>& wanted) {
    if (std::none_of(classes_.begin(), classes_.end(), wanted)) return {};
    const auto named_in = [&](const auto& names) {
        std::vector<Evidence> used;
        for (const auto& type : classes_) {
            const auto names_it = [&](const std::string& name) { return mentions_type(name, type.function); };
            if (wanted(type) && std::any_of(names.begin(), names.end(), names_it)) used.push_back(type);
        }
        return used;
    };
    Toolchain& toolchain = work_.context.toolchain;
    if (!plain_symbols_)
        plain_symbols_ = symbols_of(toolchain, *work_.first_built().link.program().folder, Program::name);
    auto used = named_in(names_of(*plain_symbols_));
    if (!used.empty() || described() == nullptr) return used;
    used = named_in(names_of(symbols_of(toolchain, *described()->folder, Program::name)));
    if (!used.empty()) return used;
    return named_in(names_of_class_objects(
        toolchain.run_tool("readelf", {"--debug-dump=info", Program::name}, *described()->folder)));
}

std::size_t Structure::mentions_in_entry(const std::string& name) const {
    const auto tokens = scan(work_.sources.peek(work_.sources.entry()), Tokens::keep).tokens;
    return static_cast<std::size_t>(std::count(tokens.begin(), tokens.end(), name));
}

RuleResult Structure::judge_classes() {
    const auto used = used_classes([](const Evidence&) { return true; });
    if (!used.empty())
        return {Rule::classes, RuleStatus::passed, "the program uses a class of its own", used};
    if (std::any_of(files_.begin(), files_.end(),
                    [](const auto& file) { return defines_a_class_by_macro(file.second); })) {
        return {Rule::classes, RuleStatus::review, "a macro may define a class, but none was seen in use"};
    }
    if (classes_.empty())
        return {Rule::classes, RuleStatus::failed,
                "the program defines no class or struct; the handout asks for your own"};
    const std::string entry = one_line(work_.sources.entry());
    const bool named = std::any_of(classes_.begin(), classes_.end(), [&](const Evidence& type) {
        return mentions_in_entry(type.function) > (type.file == entry ? 1U : 0U);
    });
    if (named || described() == nullptr) {
        return {Rule::classes, RuleStatus::review,
                "a class is defined and named, but no object or method of it was seen in use", classes_};
    }
    return {Rule::classes, RuleStatus::failed, "a class is defined, but the program never uses it", classes_};
}

RuleResult Structure::judge_library() {
    const std::string& entry = work_.sources.entry();
    const auto passed = [](std::vector<Evidence> evidence) {
        return RuleResult{Rule::library, RuleStatus::passed, "the program uses a library file of its own",
                          std::move(evidence)};
    };
    std::vector<Evidence> linked;
    for (const auto& compiled : work_.first_built().units) {
        const std::string& path = compiled.unit.path;
        if (path != entry && work_.sources.is_students(path)) linked.push_back({"", one_line(path), 0});
    }
    if (!linked.empty()) return passed(linked);
    if (files_.size() <= 1) {
        return {Rule::library, RuleStatus::failed,
                cat("the program uses no file but ", one_line(file_name(entry)),
                    "; move your classes to library files, such as tile.h and tile.cc")};
    }
    const auto used = used_classes([&](const Evidence& type) { return type.file != one_line(entry); });
    if (!used.empty()) return passed(used);

    if (described() != nullptr) {
        Toolchain& toolchain = work_.context.toolchain;
        std::vector<Address> functions;
        for (const auto& symbol : symbols_of(toolchain, *described()->folder, Program::name)) {
            if (symbol.defined && symbol.function) functions.push_back(symbol.address);
        }
        for (const auto& location : locate(toolchain, *described(), functions)) {
            if (location.file != entry && files_.contains(location.file))
                return passed({evidence_at(location)});
        }
    }
    std::vector<Evidence> headers;
    bool named = described() == nullptr;
    for (const auto& [path, content] : files_) {
        if (path == entry) continue;
        headers.push_back({"", one_line(path), 0});
        for (const auto& name : exported_names(scan(content, Tokens::keep)))
            named = named || mentions_in_entry(name) > 0;
    }
    if (named)
        return {Rule::library, RuleStatus::review,
                "a file of your own is included, but no class or function in it was seen in use", headers};
    return {Rule::library, RuleStatus::failed,
            "a file of your own is included, but the program uses nothing from it", headers};
}

}  // namespace pg::inline rules
