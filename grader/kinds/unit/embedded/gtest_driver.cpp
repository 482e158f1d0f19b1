// A listener for GoogleTest, which the environment's GTEST_FILTER leaves one test to run.
#include <unistd.h>

#include <algorithm>

namespace {

std::string full_name(const testing::TestInfo& test) {
    return std::string(test.test_suite_name()) + "." + test.name();
}

class GraderListener : public testing::EmptyTestEventListener {
    void OnTestProgramStart(const testing::UnitTest& all) override {
        if (wanted_test() != nullptr) return;
        for (int s = 0; s < all.total_test_suite_count(); ++s) {
            const auto& suite = *all.GetTestSuite(s);
            for (int t = 0; t < suite.total_test_count(); ++t) {
                const auto& test = *suite.GetTestInfo(t);
                if (test.should_run() && is_course_file(test.file()))
                    send("test", std::to_string(test.line()) + " " + full_name(test));
            }
        }
        end_listing();
    }

    void OnTestPartResult(const testing::TestPartResult& part) override {
        if (part.failed()) send_failure(part.file_name(), part.line_number(), part.message());
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        if (full_name(test) == wanted_test()) wanted_ = &test;
    }

    void OnTestProgramEnd(const testing::UnitTest& all) override {
        if (wanted_ == nullptr) return;
        const bool failed_around =
            all.ad_hoc_test_result().Failed() || (all.test_to_run_count() == 1 && all.Failed());
        send(wanted_->result()->Failed() || failed_around ? "failed"
             : wanted_->result()->Skipped()               ? "skipped"
                                                          : "passed");
    }

    const testing::TestInfo* wanted_ = nullptr;
};

const bool listening = (testing::UnitTest::GetInstance()->listeners().Append(new GraderListener), true);

}  // namespace

/// GoogleTest captures output in /tmp, which is closed to a confined program.
extern "C" int mkstemp(char* name) {  // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (std::strncmp(name, "/tmp/", 5) == 0) std::copy_n("././/", 5, name);
    return mkstemps(name, 0);
}

[[gnu::weak]] int main(int argc, char** argv) {
#ifdef GMOCK_FLAG
    testing::InitGoogleMock(&argc, argv);
#else
    testing::InitGoogleTest(&argc, argv);
#endif
    return RUN_ALL_TESTS();
}
