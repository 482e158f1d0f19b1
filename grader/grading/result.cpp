#include "grading/result.hpp"

#include "util/record.hpp"

namespace pg::inline grading {

std::string to_json(const Result& result) { return encode(result).dump() + "\n"; }

}  // namespace pg::inline grading
