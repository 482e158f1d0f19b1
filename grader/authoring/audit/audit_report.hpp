#pragma once

#include "authoring/audit/audit.hpp"

namespace pg::inline authoring {

enum class Detail {
    brief,  ///< The first few cases that catch each mistake.
    full,   ///< All of them, and for each case the mistakes that it catches.
};

/// A table for each assignment, then each fault with the case to add.
std::string render_audit(const Audit& audit, Detail detail);

}  // namespace pg::inline authoring
