#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>

namespace pg::inline util {

using Seconds = std::chrono::duration<double>;

struct Bytes {
    std::uint64_t count = 0;
    bool operator==(const Bytes&) const = default;
    std::strong_ordering operator<=>(const Bytes& other) const { return count <=> other.count; }
};

constexpr Bytes kib(std::uint64_t n) { return {n << 10U}; }
constexpr Bytes mib(std::uint64_t n) { return {n << 20U}; }
constexpr Bytes gib(std::uint64_t n) { return {n << 30U}; }

/// "4 GiB", "1.5 MiB".
std::string describe(Bytes size);
/// "5 s", "0.25 s".
std::string describe(Seconds time);

}  // namespace pg::inline util
