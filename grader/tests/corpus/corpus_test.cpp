#include "fuzz/fuzz_targets.hpp"
#include "tests/support/support.hpp"

namespace pg::test {
namespace {

TEST_CASE("every parser survives the fuzzer's seeds and findings, whole and cut short") {
    for (const auto& [name, target] : fuzz::targets()) {
        const fuzz::Target parser = target;
        int inputs = 0;
        for (const auto& entry : fs::directory_iterator("grader/fuzz/corpus/" + name)) {
            INFO(entry.path().string());
            const std::string bytes = slurp(entry.path());
            for (std::size_t cut = 0; cut <= bytes.size(); cut += 1 + bytes.size() / 200) {
                REQUIRE_NOTHROW(fuzz::feed(parser, bytes.substr(0, bytes.size() - cut)));
            }
            ++inputs;
        }
        CHECK(inputs > 0);
    }
}

}  // namespace
}  // namespace pg::test
