#include "util/units.hpp"

#include "util/text.hpp"

namespace pg::inline util {

std::string describe(Bytes size) {
    auto value = static_cast<double>(size.count);
    for (const char* unit : {"bytes", "KiB", "MiB"}) {
        if (value < 1024) return cat(decimal(value, 1), " ", unit);
        value /= 1024;
    }
    return decimal(value, 1) + " GiB";
}

std::string describe(Seconds time) { return decimal(time.count(), 2) + " s"; }

}  // namespace pg::inline util
