#pragma once

#include "course/course.hpp"

namespace pg {

/// The newest version of `config.yaml` and of case files that this program reads.
constexpr int course_format = 1;

/// Reads `config.yaml`, leaving each assignment without cases.
Course read_config(const fs::path& folder, Problems& problems);

}  // namespace pg
