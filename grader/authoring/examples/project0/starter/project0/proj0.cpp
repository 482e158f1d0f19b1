#include "proj0.hpp"

#include <stdexcept>

bool verifySolution([[maybe_unused]] const std::string& s1, [[maybe_unused]] const std::string& s2,
                    [[maybe_unused]] const std::string& s3,
                    [[maybe_unused]] const std::unordered_map<char, unsigned>& mapping) {
    throw std::logic_error("verifySolution is not written yet");
}
