#pragma once

#include "compile/builder.hpp"
#include "course/checker.hpp"

namespace pg::inline kinds {

/// An instructor's program that judges output, by the Kattis protocol. It runs confined.
class OutsideChecker {
public:
    /// Builds it from a C++ file, or a folder of them. Throws InputError if that fails.
    OutsideChecker(BuildContext& context, const fs::path& source, Place named_at);

    const Digest& digest() const { return digest_; }
    /// Throws CourseError unless it ends with 42 or 43.
    Judgement judge(const Blob& input, const Blob& answer, std::string_view output,
                    const Strings& flags) const;

private:
    BuildContext& context_;
    Place named_at_;
    Link link_;
    Digest digest_;
};

}  // namespace pg::inline kinds
