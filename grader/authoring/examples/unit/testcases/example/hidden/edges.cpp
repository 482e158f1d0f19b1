#include <doctest/doctest.h>

#include "example.hpp"

TEST_CASE("nothing to add") { CHECK(runningSums({}).empty()); }

TEST_CASE("zeros") { CHECK(runningSums({0, 4, 0}) == std::vector<int>{0, 4, 4}); }
