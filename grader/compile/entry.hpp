#pragma once

#include "compile/submission.hpp"

namespace pg::inline compile {

struct EntrySearch {
    Strings candidates;  ///< None if it is missing. Several different files are for a person to choose from.
    bool renamed = false;  ///< They are near misses, such as `hmwk4.cpp`.
};

/// The shallowest files of that name, or else the near misses. Copies of one file count once.
EntrySearch find_entry(const Submission& submission, const std::string& name);

}  // namespace pg::inline compile
