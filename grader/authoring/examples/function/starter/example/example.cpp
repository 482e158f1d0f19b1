#include "example.hpp"

std::vector<int> runningSums([[maybe_unused]] const std::vector<int>& numbers) { return {0}; }
