#pragma once

#include "tests/support/support.hpp"

namespace pg::test {

/// For a `make` in a package: the compiler under test.
Strings quick_build();

/// A handout of the tiny course, in which `make test` has run as the first command. It is built only once.
struct BuiltHandout {
    TempFolder folder;
    Finished first_run;
};
const BuiltHandout& built_handout();

/// Runs a command that has to succeed, and returns its standard output.
std::string succeed(const Strings& argv, const fs::path& folder = ".", const Strings& environment = {});

}  // namespace pg::test
