#pragma once

#include "compile/build_context.hpp"
#include "compile/sources.hpp"

namespace pg::inline compile {

/// The adapter's name in a compiler's messages. No student's file starts with a dot.
constexpr std::string_view adapter_name = ".adapter.cpp";

/// How to compile a unit.
struct Recipe {
    Strings flags{};             ///< After the course's own.
    HeaderSet supplied{};        ///< Standard headers to include ahead of it.
    std::string_view adapter{};  ///< Code to compile after it.
    bool precompile = true;
};

struct Object {
    std::string code;  ///< Empty if it did not compile.
    std::string messages;

    bool compiled() const { return !code.empty(); }
};

/// Compiles the unit, or recalls the result. Throws GraderError if a failure is not the unit's fault.
Object compile_unit(BuildContext& context, const Unit& unit, const Recipe& recipe);

/// Compiles source of our own. Throws GraderError if that fails.
Object compile_support(BuildContext& context, std::string_view source, Recipe recipe = {});

/// What a failed run of the compiler or linker had to say, or the limit that stopped it.
std::string failure_messages(const Run& run, const CompilerSetting& setting);

}  // namespace pg::inline compile
