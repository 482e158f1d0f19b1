#pragma once

#include "compile/builder.hpp"

namespace pg::inline compile {

/// The instructor's `code`, marked so that it compiles quickly. The student's code that it calls is still
/// optimised.
std::string without_optimisation(const std::string& code);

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
