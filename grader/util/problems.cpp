#include "util/problems.hpp"

#include <tuple>

#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"

namespace pg::inline util {

std::string describe(const Place& place) {
    return place.line == 0 ? place.file : cat(place.file, ":", place.line, ":", place.column);
}

void Problems::add(const Place& place, std::string message) {
    const auto after =
        std::upper_bound(list_.begin(), list_.end(), place, [](const Place& a, const Problem& b) {
            return std::tie(a.file, a.line, a.column) < std::tie(b.place.file, b.place.line, b.place.column);
        });
    list_.insert(after, {place, std::move(message)});
}

std::string Problems::report() const {
    Strings rows;
    for (const auto& problem : list_)
        rows.push_back(inert(cat(describe(problem.place), ": ", problem.message)));
    return join(rows, "\n");
}

void Problems::throw_if_any() const {
    if (!empty()) throw InputError(report());
}

}  // namespace pg::inline util
