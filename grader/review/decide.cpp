#include "review/decide.hpp"

namespace pg::inline review {
namespace {

std::string author_of(const Override& decision) {
    return decision.by.empty() ? fs::path(decision.place.file).filename().string() : decision.by;
}

OverrideFields withdrawal_of(const Override& decision) {
    return {{"student", decision.student.text}, {name_of(Action::withdraw), decision.key()}};
}

class Decider {
public:
    Decider(const std::string& by, DecisionFile& file) : by_(by), file_(file) {}

    DecisionRequest undo;

    void add(OverrideFields fields) {
        std::erase_if(fields, [](const auto& field) { return field.first == "by"; });
        fields.emplace_back("by", by_);
        file_.add(fields);
        undo.add.insert(undo.add.begin(), withdrawal_of(file_.decisions().back()));
    }

    /// Returns whether there is such a decision.
    bool withdraw(const std::string& key, const std::vector<Override>& in_force) {
        if (const auto own = file_.remove(key)) {
            undo.add.insert(undo.add.begin(), own->fields);
            return true;
        }
        for (const auto& other : in_force) {
            if (other.key() != key) continue;
            OverrideFields fields = withdrawal_of(other);
            fields.emplace_back("reason",
                                cat("It was '", describe(other), "', from ", author_of(other), "."));
            add(fields);
            return true;
        }
        return false;
    }

private:
    const std::string& by_;
    DecisionFile& file_;
};

}  // namespace

DecisionRequest decide(const DecisionRequest& request, const std::string& by, const Overrides& in_force,
                       DecisionFile& file) {
    Decider decider(by, file);
    Strings gone;
    for (const auto& fields : request.add) {
        const Override wanted = file.parse(fields);
        const std::vector<Override>& others = in_force.of(wanted.student);
        if (wanted.action == Action::withdraw) {
            if (!decider.withdraw(wanted.text, others)) throw InputError("that decision is gone already.");
            gone.push_back(wanted.text);
            continue;
        }
        for (const auto& other : others) {
            if (has(gone, other.key()) || !contradict(other, wanted)) continue;
            if (!other.has_subject_of(wanted)) {
                throw InputError(cat("it does not go with '", describe(other), "', from ", author_of(other),
                                     ". Withdraw that first."));
            }
            if (!has(request.seen, other.key()))
                throw InputError(
                    cat(author_of(other), " has decided this meanwhile: '", describe(other), "'."));
            decider.withdraw(other.key(), others);
            gone.push_back(other.key());
        }
        decider.add(fields);
    }
    return std::move(decider.undo);
}

}  // namespace pg::inline review
