#pragma once

#include "course/checker.hpp"

namespace pg::inline kinds {

/// Passes a test whose framework says so.
class TestChecker : public Checker {
public:
    Judgement judge(const Reply& reply) const override;
    Digest digest() const override { return {"test"}; }
};

}  // namespace pg::inline kinds
