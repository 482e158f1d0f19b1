// A listener for Catch2, of version 2 or 3. The program's argument leaves one test to run.

namespace {

#ifdef CATCH_ALL_HPP_INCLUDED
using ListenerBase = Catch::EventListenerBase;
using AssertionEnded = void;
const Catch::TestCaseInfo& info_of(const Catch::TestCaseHandle& test) { return test.getTestCaseInfo(); }
bool was_skipped(const Catch::TestCaseStats& test) {
    return test.totals.testCases.passed + test.totals.testCases.failed + test.totals.testCases.failedButOk ==
           0;
}
#else
using ListenerBase = Catch::TestEventListenerBase;
using AssertionEnded = bool;
const Catch::TestCaseInfo& info_of(const Catch::TestCaseInfo& test) { return test; }
bool was_skipped(const Catch::TestCaseStats&) { return false; }
#endif

class GraderListener : public ListenerBase {
public:
    using ListenerBase::ListenerBase;

    void testRunStarting(const Catch::TestRunInfo&) override {
        if (wanted_test() != nullptr) return;
        for (const auto& test : Catch::getAllTestCasesSorted(*m_config)) {
            const Catch::TestCaseInfo& info = info_of(test);
            if (!info.isHidden() && is_course_file(info.lineInfo.file))
                send("test", std::to_string(info.lineInfo.line) + " " + info.name);
        }
        end_listing();
    }

    void testCaseStarting(const Catch::TestCaseInfo& test) override { running_ = test.name == wanted_test(); }

    AssertionEnded assertionEnded(const Catch::AssertionStats& stats) override {
        const Catch::AssertionResult& result = stats.assertionResult;
        if (running_ && !result.isOk()) {
            std::string text =
                result.hasExpression() ? result.getExpressionInMacro() + " failed" : "the test failed";
            if (result.hasExpandedExpression()) text += ", with " + result.getExpandedExpression();
            if (result.getResultType() == Catch::ResultWas::DidntThrowException)
                text += ": nothing was thrown";
            if (result.getResultType() == Catch::ResultWas::ThrewException)
                text += ": it threw " + std::string(result.getMessage());
            for (const auto& note : stats.infoMessages) text += "\n" + note.message;
            send_failure(result.getSourceInfo().file, static_cast<long>(result.getSourceInfo().line), text);
        }
        return static_cast<AssertionEnded>(true);
    }

    void testCaseEnded(const Catch::TestCaseStats& test) override {
        if (running_)
            send(test.totals.testCases.failed > 0 ? "failed" : was_skipped(test) ? "skipped" : "passed");
    }

private:
    bool running_ = false;
};

}  // namespace

CATCH_REGISTER_LISTENER(GraderListener)

#if defined(CATCH_CONFIG_RUNNER) || defined(CATCH_ALL_HPP_INCLUDED)
[[gnu::weak]] int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
#endif
