#pragma once

#include <vector>

/// The first number, the sum of the first two, and so on. Throws std::invalid_argument for a negative number.
std::vector<int> runningSums(const std::vector<int>& numbers);
