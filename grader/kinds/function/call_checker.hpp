#pragma once

#include "kinds/function/value.hpp"

namespace pg::inline kinds {

/// What one case asks of a call.
class CallChecker : public Checker {
public:
    std::string call;  ///< As written, for messages.
    std::optional<YamlNode> returns;
    std::string throws;
    std::optional<std::string> prints;
    Comparison comparison;
    bool awaits_value = false;  ///< From the reference.

    Judgement judge(const Reply& reply) const override;
    Digest digest() const override;
    bool lacks_answer() const override { return awaits_value; }
    CheckerPtr with_answer(const Blob& answer) const override;
    void state_answer(YamlNode& written, std::map<std::string, Blob>& attachments) const override;

private:
    Judgement judge_value(std::string_view description) const;
};

}  // namespace pg::inline kinds
