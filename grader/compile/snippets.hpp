#pragma once

#include "compile/builder.hpp"

namespace pg::inline compile {

/// The instructor's code between these is not optimised. The student's code that it calls still is.
constexpr std::string_view start_compiling_quickly =
    "#ifdef __clang__\n#pragma clang optimize off\n#else\n#pragma GCC push_options\n"
    "#pragma GCC optimize(\"O0\")\n#endif\n";
constexpr std::string_view stop_compiling_quickly =
    "\n#ifdef __clang__\n#pragma clang optimize on\n#else\n#pragma GCC pop_options\n#endif\n";

/// A build, and the snippets that it is for.
struct SnippetBuild {
    Build build;
    std::vector<std::size_t> snippets;  ///< Their indices.
};

/// Builds the snippets together, and sets apart each that does not compile or link. Snippets that were built
/// together before stay together, so that adding one compiles that one alone.
std::vector<SnippetBuild> build_snippets(BuildContext& context, Sources& sources, const HarnessPtr& harness,
                                         const std::vector<const Snippet*>& snippets);

}  // namespace pg::inline compile
