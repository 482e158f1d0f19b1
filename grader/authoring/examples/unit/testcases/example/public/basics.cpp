#include <doctest/doctest.h>

#include <stdexcept>

#include "example.hpp"

TEST_CASE("three numbers") { CHECK(runningSums({1, 2, 3}).back() == 6); }

TEST_CASE("a negative number") { CHECK_THROWS_AS(runningSums({1, -2}), std::invalid_argument); }
