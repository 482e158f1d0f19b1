#include "gtest/gtest.h"

TEST(Puzzles, Empty) {}
