#include "authoring/audit/proposals.hpp"

namespace pg::inline authoring {

/// Tries every case that was found on every survivor, and takes the one that catches most until all are
/// caught.
void propose_cases(AssignmentAudit& part, Grader& grader) {
    std::vector<Case> found;
    std::vector<AuditEntry*> survivors;
    std::set<std::string> names;
    for (auto& entry : part.entries) {
        if (!entry.search) continue;
        survivors.push_back(&entry);
        if (entry.search->exposing && names.insert(entry.search->exposing->name).second)
            found.push_back(*entry.search->exposing);
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Case& a, const Case& b) { return a.shown.size() < b.shown.size(); });
    std::vector<std::vector<CaseResult>> results(found.empty() ? 0 : survivors.size());
    grader.context().pool.for_each(results.size(), [&](std::size_t s) {
        const SpecimenFiles files(survivors[s]->specimen, *part.assignment);
        Assignment with_found = *part.assignment;
        with_found.cases = found;
        for (auto& c : with_found.cases) c.harness = part.assignment->cases[0].harness;
        with_found = form_for(grader, with_found, files.submission());
        results[s] = try_cases(grader, with_found, files.submission(), with_found.cases);
    });
    std::set<std::size_t> uncaught;
    for (std::size_t s = 0; s < results.size(); ++s) uncaught.insert(s);
    while (true) {
        std::size_t best = 0;
        std::vector<std::vector<std::size_t>> caught(found.size());
        for (std::size_t c = 0; c < found.size(); ++c) {
            std::copy_if(uncaught.begin(), uncaught.end(), std::back_inserter(caught[c]), [&](std::size_t s) {
                return results[s][c].status != CaseStatus::passed &&
                       results[s][c].status != CaseStatus::skipped;
            });
            if (caught[c].size() > caught[best].size()) best = c;
        }
        if (found.empty() || caught[best].empty()) return;
        part.proposed.push_back(found[best]);
        for (const std::size_t s : caught[best]) {
            uncaught.erase(s);
            survivors[s]->search->exposing = found[best];
            survivors[s]->search->outcome = static_cast<const Outcome&>(results[s][best]);
        }
    }
}

}  // namespace pg::inline authoring
