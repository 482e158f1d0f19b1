#include "grading/result.hpp"

#include "util/record.hpp"

namespace pg::inline grading {

std::string to_json(const Result& result) { return encode(result).dump() + "\n"; }

Result result_from_json(std::string_view text) {
    const Json json = Json::parse(text);
    if (json.at("format").as_number() > Result{}.format)
        throw InputError("a result in a newer format. Upgrade puzzlegrade");
    json.at("assignments");
    return decode<Result>(json);
}

}  // namespace pg::inline grading
