#include "util/digest.hpp"

#include <sha2.h>

#include <array>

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

Hasher& Hasher::add(double number) { return add(decimal(number, 9)); }

}  // namespace pg::inline util
