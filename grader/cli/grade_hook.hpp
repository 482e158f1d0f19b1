#pragma once

#include "cli/command.hpp"
#include "grading/grader.hpp"

namespace pg::inline cli {

/// What a folder that only some programs link adds to `grade`.
class GradeHook {
public:
    virtual ~GradeHook() = default;

    virtual void declare(Arguments& arguments) = 0;
    /// May write the files to grade in the empty folder `into`, in place of a named submission, and say how
    /// to grade them. If it did, returns the arguments that name them, quoted for a shell. Throws InputError.
    virtual std::optional<std::string> supply(const fs::path& /*into*/, GradeRequest& /*request*/) {
        return {};
    }
    /// May change the result before it is reported. Throws InputError.
    virtual void amend(const Course& /*course*/, Result& /*result*/) {}
};

/// A folder adds its own while the program starts.
inline std::vector<std::unique_ptr<GradeHook>>& grade_hooks() {
    static std::vector<std::unique_ptr<GradeHook>> linked;
    return linked;
}

}  // namespace pg::inline cli
