#pragma once

#include "grading/case_runner.hpp"
#include "rules/rules.hpp"

namespace pg::inline grading {

/// All that is learnt from the sources without running a case.
struct Inspection {
    std::string errors;  ///< Empty if it built.
    Digest program;
    Strings notes;
    std::string missing_return;
    std::string doubt;
    std::optional<RuleFindings> findings;

    static void fields(auto& self, auto&& field) {
        field("errors", self.errors);
        field("program", self.program);
        field("notes", self.notes);
        field("missing_return", self.missing_return);
        field("doubt", self.doubt);
        field("findings", self.findings);
    }
};

/// Inspects one assignment of one submission, or recalls having done so.
///
/// Which files matter is known only afterwards, so the cache takes two steps: the folder's listing and the
/// entry lead to the list of files that were read, and their contents lead to the inspection.
class Inspector {
public:
    /// Builds, unless it recalls. `with_rules` says that `judge` will follow.
    Inspector(const Subject& subject, bool with_rules);

    const Inspection& inspection() const { return inspection_; }
    /// Adds the rules' findings, unless they are there.
    void judge();
    /// Stores what is new. Call it before any of the below.
    void remember();

    const Strings& files() const { return files_; }
    const Digest& source_hash() const { return source_hash_; }
    /// Names these sources under this compiler and these flags.
    Digest key() const { return digest_of(listing_key_, source_hash_); }

    /// This one may be called at any time.
    LazyProgram program();
    std::optional<LazyProgram> unoptimised_program();

private:
    Digest store(const Program& program);
    LazyProgram lazily(const Digest& digest, std::function<std::optional<Program>()> build);

    const Subject& subject_;
    Digest listing_key_;
    Strings files_;
    Digest source_hash_;
    Inspection inspection_;
    bool changed_ = false;
};

}  // namespace pg::inline grading
