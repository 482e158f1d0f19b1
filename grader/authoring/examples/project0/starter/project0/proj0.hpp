#pragma once

#include <string>
#include <unordered_map>

/// Whether s1 + s2 = s3 holds once each letter is replaced by its digit.
bool verifySolution(const std::string& s1, const std::string& s2, const std::string& s3,
                    const std::unordered_map<char, unsigned>& mapping);
