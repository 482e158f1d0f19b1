#include "cli/grade_hook.hpp"
#include "lateness/gradescope_metadata.hpp"

namespace pg::inline cli {
namespace {

class GradescopeHook : public GradeHook {
public:
    void declare(Arguments& arguments) override {
        arguments.text({"--gradescope-metadata",
                        "Apply the late policy, with the dates in this submission_metadata.json", "JSON"},
                       file_);
    }

    void amend(const Course& course, Result& result) override {
        if (file_.empty()) return;
        apply_gradescope_metadata(parse_gradescope_metadata(read_file(file_, mib(64)), file_), course,
                                  result);
    }

private:
    std::string file_;
};

[[maybe_unused]] const auto& gradescope_hook = grade_hooks().emplace_back(std::make_unique<GradescopeHook>());

}  // namespace
}  // namespace pg::inline cli
