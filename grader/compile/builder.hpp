#pragma once

#include "compile/binary.hpp"
#include "compile/mending.hpp"

namespace pg::inline compile {

/// Another way to build the same files.
struct Variant {
    Strings flags;
    Strings link_flags{};
    std::string_view support{};  ///< Source of our own to link in.
    bool precompile = false;
    bool light = false;  ///< Whether the harness's light adapter will do. Never for a build that is scored.
};

/// The build that the score comes from.
struct PlainBuild {
    std::optional<Program> program;
    std::string errors;         ///< If there is no program.
    std::vector<Piece> pieces;  ///< The entry, and then the siblings that it needs.
    Strings notes;
    std::string missing_return;  ///< Where the compiler warned of one, if it did.
    std::string doubt;           ///< About which of two siblings was meant, if there is any.
};

/// Builds one assignment of one submission as the handout does: each file by itself, and then a link. The
/// student's makefile is never run. Any thread may use it.
class Builder {
public:
    Builder(BuildContext& context, const Assignment& assignment, Sources& sources)
        : context_(context), harness_(assignment.kind->harness), sources_(sources) {}

    /// Built on the first call.
    const PlainBuild& plain();
    /// Nothing if the files do not build that way.
    std::optional<Program> build(const Variant& variant);
    /// Compiles the entry as written, so that `build` finds it in the cache.
    void start_early(const Variant& variant);

private:
    struct Linked {
        std::optional<Program> program;
        std::string messages;
    };

    PlainBuild build_plain();
    std::vector<Piece> compile_all(const Strings& paths);
    bool light_pays();
    std::optional<Program> build_exactly(const Variant& variant);
    Linked link(const std::vector<Piece>& pieces, const Variant& variant, bool fast = true);
    std::string explain(const std::string& messages) const;

    BuildContext& context_;
    const Harness* harness_;
    Sources& sources_;
    std::mutex mutex_;
    std::optional<PlainBuild> plain_;
};

}  // namespace pg::inline compile
