#include <cstdint>
#include <cstdlib>

#include "fuzz/fuzz_targets.hpp"

/// libFuzzer's entry. FUZZ_TARGET names the parser.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const pg::fuzz::Target target = pg::fuzz::targets().at(std::getenv("FUZZ_TARGET"));
    pg::fuzz::feed(target, {reinterpret_cast<const char*>(data), size});
    return 0;
}
