#include "grading/case_runner.hpp"

#include "grading/outcome.hpp"
#include "grading/scoring.hpp"
#include "grading/skipping.hpp"
#include "grading/version.hpp"
#include "rules/subject.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline grading {
namespace {

/// A program's outcomes are stored together, as one read is much quicker than forty.
struct KnownOutcome {
    Digest test;
    Outcome outcome;

    static void fields(auto& self, auto&& field) {
        field("case", self.test);
        Outcome::fields(self.outcome, field);
    }
};

/// Throws GraderError if the program never started, for want of a library. Its own words prove nothing, so
/// the loader is asked to list the libraries, which runs none of the student's code.
void rule_out_loader_fault(Sandbox& sandbox, const Command& command, const Run& run) {
    const bool complains = contains(run.err, "error while loading shared libraries") ||
                           contains(run.err, "' not found (required by");
    if (run.ending != Ending::exited || run.code == 0 || !complains) return;
    Command listing = command;
    listing.environment = {"LD_TRACE_LOADED_OBJECTS=1"};
    const Run listed = sandbox.run(listing);
    if (!contains(listed.out + listed.err, "not found") && listed.succeeded()) return;
    throw GraderError("the compiler's programs do not start on this machine: " +
                      one_line(replace_all(run.err, command.argv[0] + ": ", ""), 300));
}

class CaseRunner {
public:
    CaseRunner(BuildContext& context, const Assignment& assignment, const LazyProgram& program,
               const GradeRequest& request)
        : context_(context),
          assignment_(assignment),
          lazy_(program),
          request_(request),
          key_(digest_of("outcomes", source_id, program.digest)),
          known_(context.cache.get_record<std::vector<KnownOutcome>>(key_).value_or(
              std::vector<KnownOutcome>{})) {}

    void run_track(bool fallback, AssignmentResult& result) {
        std::vector<std::size_t> chosen;
        Strings files;
        for (std::size_t i = 0; i < assignment_.cases.size(); ++i) {
            if ((assignment_.cases[i].track == Track::fallback) != fallback) continue;
            chosen.push_back(i);
            files.push_back(assignment_.cases[i].file);
        }
        SkipRule skips(std::move(files));
        std::vector<std::size_t> unknown;
        const auto settle = [&](std::size_t n, const Outcome& outcome) {
            static_cast<Outcome&>(result.cases[chosen[n]]) = outcome;
            skips.record(n, outcome.status);
        };
        for (std::size_t n = 0; n < chosen.size(); ++n) {
            const Digest test = case_digest(assignment_, assignment_.cases[chosen[n]]);
            const auto found =
                std::find_if(known_.begin(), known_.end(), [&](const auto& k) { return k.test == test; });
            if (found != known_.end()) {
                settle(n, found->outcome);
            } else if (!skips.reason(n)) {
                unknown.push_back(n);
            }
        }

        if (!unknown.empty() && !program_) program_ = lazy_.obtain();
        std::size_t done = chosen.size() - unknown.size();
        std::mutex mutex;
        context_.pool.for_each(unknown.size(), [&](std::size_t u) {
            const Case& test = assignment_.cases[chosen[unknown[u]]];
            if (has_passed(request_.deadline)) {
                static_cast<Outcome&>(result.cases[chosen[unknown[u]]]) = unstarted_outcome();
                return;
            }
            const auto outcome = run_one(test, [&] {
                const std::lock_guard lock(mutex);
                return skips.reason(unknown[u]).has_value();
            });
            const std::lock_guard lock(mutex);
            if (request_.progress)
                request_.progress(cat(assignment_.title, ": case ", ++done, " of ", chosen.size()));
            if (!outcome) return;
            settle(unknown[u], *outcome);
            known_.push_back({case_digest(assignment_, test), *outcome});
        });
        if (!unknown.empty()) remember();

        // A case that ran ahead of the time-outs that skip it does not count.
        for (std::size_t n = 0; n < chosen.size(); ++n) {
            if (auto reason = skips.reason(n))
                static_cast<Outcome&>(result.cases[chosen[n]]) = {CaseStatus::skipped, std::move(*reason)};
        }
    }

private:
    std::optional<Outcome> run_one(const Case& test, const std::function<bool()>& is_skipped) {
        if (is_skipped()) return {};
        const Scratch folder = context_.sandbox.scratch();
        const Command command =
            pose_command(assignment_, *program_, test.puzzle->pose(test.delivery), test.time_limit, folder);
        const auto run = context_.sandbox.run_unless(command, is_skipped);
        if (!run) return {};
        rule_out_loader_fault(context_.sandbox, command, *run);
        return outcome_of(*run, test, command.limits);
    }

    void remember() {
        const std::size_t most = 2 * assignment_.cases.size() + 200;
        if (known_.size() > most)
            known_.erase(known_.begin(), known_.end() - static_cast<std::ptrdiff_t>(most));
        context_.cache.put_record(key_, known_);
    }

    BuildContext& context_;
    const Assignment& assignment_;
    const LazyProgram& lazy_;
    const GradeRequest& request_;
    Digest key_;
    std::vector<KnownOutcome> known_;
    std::optional<Program> program_;
};

}  // namespace

Digest case_digest(const Assignment& assignment, const Case& test) {
    return digest_of(
        assignment.kind->name, test.puzzle->text(), test.answer.solution, test.time_limit.count(),
        cat(test.answer.solvable ? "yes " : "no ",
            test.delivery == Delivery::prompt ? "prompt " : "argument ", assignment.memory_limit.count, " ",
            assignment.stack_limit.count, " ", assignment.output_limit.count));
}

void run_cases(BuildContext& context, const Assignment& assignment, const LazyProgram& program,
               AssignmentResult& result, const GradeRequest& request) {
    CaseRunner runner(context, assignment, program, request);
    runner.run_track(false, result);
    if (fallback_could_help(assignment, result)) return runner.run_track(true, result);
    for (auto& test : result.cases) {
        if (test.track == Track::fallback)
            static_cast<Outcome&>(test) = {CaseStatus::skipped, "not needed: the full-size cases earn more"};
    }
}

}  // namespace pg::inline grading
