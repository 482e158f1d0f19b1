#pragma once

// What `batch` and `merge` share.

#include "batch/publish.hpp"
#include "cli/command.hpp"

namespace pg::inline cli {

class PublishingArguments {
public:
    void declare(Arguments& arguments);
    PublishOptions options() const;

    /// Prints the summary. Throws InputError if a sheet was given and could not be filled in.
    ExitCode conclude(const ClassResults& results, const std::string& work) const;

private:
    std::string out_;
    std::string gradebook_;
    Strings columns_;
    std::string overrides_;
    bool reveal_ = false;
};

/// Runs `action`, and adds to a failure of ours that the same command resumes.
void resumably(const std::function<void()>& action);

}  // namespace pg::inline cli
