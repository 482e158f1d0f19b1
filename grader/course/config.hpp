#pragma once

#include "course/course.hpp"
#include "util/yaml_fields.hpp"

namespace pg::inline course {

/// The newest version of `config.yaml` and of case files that this program reads.
constexpr int course_format = 1;

/// Adds a problem if a file's `format` is newer than that.
void check_format(const YamlFields& fields, Problems& problems);

/// Reads `config.yaml`, leaving each assignment without cases.
Course read_config(const fs::path& folder, Problems& problems);

}  // namespace pg::inline course
