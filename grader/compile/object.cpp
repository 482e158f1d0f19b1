#include "compile/object.hpp"

#include "util/errors.hpp"

namespace pg::inline compile {
namespace {

constexpr Bytes largest_object = mib(64);

Object run_compile(BuildContext& context, const Unit& unit, const Recipe& recipe, const Strings& flags,
                   const fs::path& precompiled) {
    Toolchain& toolchain = context.toolchain;
    const Scratch folder = context.sandbox.scratch();
    for (const auto& [path, content] : unit.files) folder.put(path, content);

    Strings arguments = flags;
    append(arguments, {toolchain.is_clang() ? "-ferror-limit=10" : "-fmax-errors=10", "-pipe",
                       cat("-fdebug-prefix-map=", folder.path().string(), "=.")});
    if (!precompiled.empty()) append(arguments, {"-include", precompiled.string()});
    if (!recipe.supplied.empty()) {
        folder.put(".supplied.h", include_lines(recipe.supplied));
        append(arguments, {"-include", "./.supplied.h"});
    }
    // With "./", no name can pass for an option.
    std::string main_file = "./" + unit.path;
    if (!recipe.adapter.empty()) {
        append(arguments, {"-include", main_file});
        main_file = adapter_name;
        folder.put(main_file, recipe.adapter);
    }
    append(arguments, {"-x", "c++", "-c", main_file, "-o", ".unit.o"});

    const Run run = toolchain.run_compiler(arguments, folder, precompiled.parent_path());
    if (run.succeeded()) {
        try {
            return {folder.take(".unit.o", largest_object), run.err};
        } catch (const InputError&) {
            return {"", "error: the compiled code is larger than the limit of " + describe(largest_object)};
        }
    }
    if (!precompiled.empty() && (contains(run.err, "PCH") || contains(run.err, "internal compiler error"))) {
        return run_compile(context, unit, recipe, flags, {});
    }
    toolchain.rule_out_own_fault(run, folder);
    return {"", failure_messages(run, toolchain.setting())};
}

}  // namespace

std::string failure_messages(const Run& run, const CompilerSetting& setting) {
    if (run.ending == Ending::cpu_limit || run.ending == Ending::wall_limit ||
        contains(run.err, "CPU time limit exceeded")) {
        return cat("error: compiling took longer than the limit of ", describe(setting.time_limit));
    }
    return trim(run.err).empty() ? "error: the compiler failed, or broke its limit of memory or output"
                                 : run.err;
}

Object compile_unit(BuildContext& context, const Unit& unit, const Recipe& recipe) {
    Strings flags = context.toolchain.flags();
    append(flags, {"-ffunction-sections", "-fdata-sections"});
    append(flags, recipe.flags);
    const Digest key = digest_of("object", context.toolchain.identity(), flags, unit.digest,
                                 include_lines(recipe.supplied), recipe.adapter);
    const auto making = context.cache.lock_for(key);
    const std::lock_guard one_at_a_time(*making);
    if (const auto stored = context.cache.get(key)) {
        const auto end = stored->find('\0');
        return {stored->substr(end + 1), stored->substr(0, end)};
    }
    HeaderSet leading = unit.leading;
    leading.insert(recipe.supplied.begin(), recipe.supplied.end());
    const fs::path precompiled = recipe.precompile ? context.precompiled.choose(leading, flags) : fs::path();
    Object object = run_compile(context, unit, recipe, flags, precompiled);
    std::erase(object.messages, '\0');
    context.cache.put(key, cat(object.messages, '\0', object.code));
    return object;
}

Object compile_support(BuildContext& context, std::string_view source, Recipe recipe) {
    const Unit unit{"support.cpp", {{"support.cpp", std::string(source)}}, {}, {}, sha256(source)};
    recipe.flags.emplace_back("-w");
    Object object = compile_unit(context, unit, recipe);
    if (!object.compiled()) throw GraderError("the grader's own driver does not compile: " + object.messages);
    return object;
}

}  // namespace pg::inline compile
