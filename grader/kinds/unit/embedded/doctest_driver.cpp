// doctest's implementation, with a listener that leaves only the wanted test and reports how it went.
#include <map>

namespace {

class GraderListener : public doctest::IReporter {
public:
    /// Listeners are made before the tests are chosen.
    explicit GraderListener(const doctest::ContextOptions&) {
        auto& tests = doctest::detail::getRegisteredTests();
        std::map<std::string, int> namesakes;
        for (auto test = tests.begin(); test != tests.end();) {
            const bool ours = is_course_file(doctest::String(test->m_file).c_str()) && !test->m_skip;
            std::string name = test->m_name;
            if (const int count = ours ? ++namesakes[name] : 0; count > 1)
                name += " (" + std::to_string(count) + ")";
            if (ours && wanted_test() == nullptr) send("test", std::to_string(test->m_line) + " " + name);
            test = ours && wanted_test() != nullptr && name == wanted_test() ? std::next(test)
                                                                             : tests.erase(test);
        }
        if (wanted_test() == nullptr) end_listing();
    }

    void log_assert(const doctest::AssertData& data) override {
        if (!data.m_failed || (data.m_at & doctest::assertType::is_warn) != 0) return;
        const std::string macro = doctest::assertString(data.m_at);
        std::string text = macro + "( " + data.m_expr + " ) failed";
        if (data.m_threw) {
            text += std::string(": it threw ") + data.m_exception.c_str();
        } else if (data.m_decomp.size() > 0) {
            text += ", with " + std::string(data.m_decomp.c_str());
        } else if (macro.find("THROWS") != std::string::npos) {
            text += ": nothing was thrown";
        }
        for (int i = 0; i < get_num_active_contexts(); ++i) {
            std::ostringstream context;
            get_active_contexts()[i]->stringify(&context);
            text += "\n" + context.str();
        }
        send_failure(data.m_file, data.m_line, text);
    }

    void log_message(const doctest::MessageData& data) override {
        if ((data.m_severity & doctest::assertType::is_warn) == 0)
            send_failure(data.m_file, data.m_line, data.m_string.c_str());
    }

    void test_case_exception(const doctest::TestCaseException& thrown) override {
        if (!thrown.is_crash)
            send_failure(nullptr, 0, std::string("uncaught exception: ") + thrown.error_string.c_str());
    }

    void test_run_end(const doctest::TestRunStats& run) override {
        if (run.numTestCasesPassingFilters == 1) send(run.numTestCasesFailed == 0 ? "passed" : "failed");
    }

    void report_query(const doctest::QueryData&) override {}
    void test_run_start() override {}
    void test_case_start(const doctest::TestCaseData&) override {}
    void test_case_reenter(const doctest::TestCaseData&) override {}
    void test_case_end(const doctest::CurrentTestCaseStats&) override {}
    void subcase_start(const doctest::SubcaseSignature&) override {}
    void subcase_end() override {}
    void test_case_skipped(const doctest::TestCaseData&) override {}
};

}  // namespace

DOCTEST_REGISTER_LISTENER("puzzlegrade", 1, GraderListener);

[[gnu::weak]] int main(int argc, char** argv) { return doctest::Context(argc, argv).run(); }
