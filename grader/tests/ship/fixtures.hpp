#pragma once

#include "tests/support/support.hpp"

namespace pg::test {

/// For a `make` in a package: the compiler under test, and the quickest build.
Strings quick_build();

/// A handout of the tiny course, in which `make test` has run as the first command. It is built only once.
struct BuiltHandout {
    TempFolder folder;
    Finished first_run;
};
const BuiltHandout& built_handout();

/// Gives another package that build, with its dates, so that `make` there has nothing to compile.
void borrow_build(const fs::path& package);

/// Runs a command that has to succeed, and returns its standard output.
std::string succeed(const Strings& argv, const fs::path& folder = ".", const Strings& environment = {});

}  // namespace pg::test
