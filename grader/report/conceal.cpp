#include "report/report.hpp"

namespace pg::inline report {
namespace {

const char* concealed_message(CaseStatus status) {
    switch (status) {
    case CaseStatus::wrong_answer: return "the answer is wrong";
    case CaseStatus::bad_output: return "the answer could not be read";
    case CaseStatus::crashed: return "the program crashed";
    case CaseStatus::timeout: return "the program ran out of time";
    case CaseStatus::memory_limit: return "the program ran out of memory";
    case CaseStatus::output_limit: return "the program wrote too much";
    case CaseStatus::compile_error: return "the test does not compile with your code";
    case CaseStatus::skipped: return "not run";
    case CaseStatus::passed: break;
    }
    return "";
}

}  // namespace

Result conceal_hidden(Result result) {
    for (auto& assignment : result.assignments) {
        for (auto& c : assignment.cases) {
            c.staff_note.clear();
            if (!c.hidden) continue;
            // Even the time that it took could be made to spell the input out.
            static_cast<Outcome&>(c) = {
                .status = c.status, .message = concealed_message(c.status), .skipped_for = c.skipped_for};
            c.puzzle.clear();
            c.solvable.reset();
            if (assignment.diagnosis && assignment.diagnosis->case_name == c.name)
                assignment.diagnosis.reset();
        }
    }
    return result;
}

}  // namespace pg::inline report
