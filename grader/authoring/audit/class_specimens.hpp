#pragma once

#include "authoring/audit/specimens.hpp"

namespace pg::inline authoring {

/// What `--against` names. A result folder stands for each different piece of work in it that passed every
/// case, whose files are written below `scratch`. Any other folder is one submission. Throws InputError.
std::vector<Specimen> submissions_in(const fs::path& folder, const fs::path& scratch);

}  // namespace pg::inline authoring
