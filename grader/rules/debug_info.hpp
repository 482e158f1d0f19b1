#pragma once

#include <set>
#include <string>
#include <string_view>

namespace pg::inline rules {

/// From `readelf --debug-dump=info`: for each variable that is, holds or points to an object of a class, the
/// names of the class, of any typedef on the way, and of the variable.
std::set<std::string> names_of_class_objects(std::string_view dump);

}  // namespace pg::inline rules
