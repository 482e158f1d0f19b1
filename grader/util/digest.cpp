#include "util/digest.hpp"

#include <sha2.h>

#include <array>
#include <cstdio>

namespace pg::inline util {

Digest sha256(std::string_view bytes) {
    std::array<char, SHA256_DIGEST_STRING_LENGTH> hex{};
    SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), hex.data());
    return {hex.data()};
}

Hasher& Hasher::add(std::string_view part) {
    parts_ += cat(part.size(), ":", part);
    return *this;
}

Hasher& Hasher::add(const Strings& parts) {
    parts_ += cat(parts.size(), "[");
    for (const auto& part : parts) add(part);
    return *this;
}

Hasher& Hasher::add(const std::map<std::string, std::string>& files) {
    parts_ += cat(files.size(), "{");
    for (const auto& [name, content] : files) add(name).add(content);
    return *this;
}

Hasher& Hasher::add(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.17g", number);
    return add(std::string_view(text.data()));
}

}  // namespace pg::inline util
