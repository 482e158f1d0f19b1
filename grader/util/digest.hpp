#pragma once

#include <map>
#include <string>
#include <string_view>

#include "util/text.hpp"

namespace pg::inline util {

/// A SHA-256 value.
struct Digest {
    std::string hex;
    bool operator==(const Digest&) const = default;
    bool operator<(const Digest& other) const { return hex < other.hex; }
};

Digest sha256(std::string_view bytes);

/// The digest of a sequence of parts. No two different sequences run together.
class Hasher {
public:
    Hasher& add(std::string_view part);
    Hasher& add(const Digest& part) { return add(part.hex); }
    Hasher& add(const Strings& parts);
    Hasher& add(const std::map<std::string, std::string>& files);
    Hasher& add(double number);
    Digest finish() const { return sha256(parts_); }

private:
    std::string parts_;
};

template <class... Parts>
Digest digest_of(const Parts&... parts) {
    Hasher hasher;
    (hasher.add(parts), ...);
    return hasher.finish();
}

}  // namespace pg::inline util
