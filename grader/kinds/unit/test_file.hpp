#pragma once

#include "kinds/unit/frameworks.hpp"

namespace pg::inline kinds {

/// One of the instructor's test files, as it is compiled.
struct TestFile {
    FrameworkUse use;
    /// Still without its framework. Its files are the test and the headers that that includes from the folder
    /// of cases. In them, the lines that bring in or implement the framework are blank.
    Harness harness;
    FileSet needed;  ///< Those files as written, and `data`, by their paths from the test's folder.
    FileSet
        data;  ///< What is neither source nor YAML in or below that folder. A test finds it where it runs.
};

/// `files` is all that the folder of cases holds. Throws InputError. Pure.
TestFile read_test_file(const std::string& path, const FileSet& files);

}  // namespace pg::inline kinds
