#include "kinds/function/call_checker.hpp"

#include "kinds/signed_reports.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/yaml_writer.hpp"

namespace pg::inline kinds {
namespace {

/// Two long values are shown from a little before their first difference.
std::pair<std::string, std::string> around_difference(const std::string& actual,
                                                      const std::string& expected) {
    constexpr std::size_t shown = 100;
    const auto same = static_cast<std::size_t>(
        std::mismatch(actual.begin(), actual.end(), expected.begin(), expected.end()).first - actual.begin());
    const std::size_t from = same < shown - 20 ? 0 : same - 20;
    const auto cut = [&](const std::string& text) {
        return cat(from > 0 ? "…" : "", one_line(text.substr(from), shown));
    };
    return {cut(actual), cut(expected)};
}

}  // namespace

Judgement CallChecker::judge_value(std::string_view description) const {
    const auto value = parse_value(description);
    if (!value)
        return {Verdict::bad_output, cat(call, " returned a value that is nested too deeply to compare")};
    if (returns && value_matches(*value, *returns, comparison)) return {};
    const auto [found, wanted] =
        around_difference(value->type == Value::Type::nothing ? "nothing" : describe_yaml(to_yaml(*value)),
                          returns ? describe_yaml(*returns) : "");
    if (!throws.empty())
        return {Verdict::wrong_answer, cat(call, " returned ", found, ", but should throw ", throws)};
    if (returns)
        return {Verdict::wrong_answer, cat(call, " returned ", found, ", but should return ", wanted)};
    if (!awaits_value) return {};
    return {.message = cat(call, " returned ", found), .unchecked = true, .answer = std::string(description)};
}

Judgement CallChecker::judge(const Reply& reply) const {
    const std::vector<SignedReport> reports = signed_reports(reply.channel);
    if (reports.size() != 2 || reports[1].kind != "end")
        return {Verdict::bad_output, cat("the program ended before ", call, " was done: do not call exit")};
    const auto& [kind, text] = reports[0];
    if (kind == "too-large")
        return {Verdict::wrong_answer, cat(call, " returned more than the limit of 2 MiB")};
    if (kind == "threw-another")
        return {Verdict::wrong_answer, cat(call, " threw ", one_line(text), ", but should throw ", throws)};
    Judgement judgement = kind == "threw" ? Judgement() : judge_value(text);
    if (judgement.verdict != Verdict::right || !prints) return judgement;
    Judgement printing = compare_text(reply.out, *prints, comparison, cat("what ", call, " printed"));
    return printing.verdict == Verdict::right ? judgement : printing;
}

Digest CallChecker::digest() const {
    return digest_of(call, returns ? write_yaml(*returns) : "", throws, prints ? "prints " + *prints : "",
                     comparison.digest(), awaits_value ? "awaited" : "");
}

CheckerPtr CallChecker::with_answer(const Blob& answer) const {
    auto answered = std::make_shared<CallChecker>(*this);
    const Value value = parse_value(answer.read()).value();
    // What a function prints is all that is asked of it, if the reference's returns nothing.
    if (value.type != Value::Type::nothing || !prints) answered->returns = to_yaml(value);
    answered->awaits_value = false;
    return answered;
}

void CallChecker::state_answer(YamlNode& written, std::map<std::string, Blob>&) const {
    if (returns && !is_utf8(describe_yaml(*returns)))
        throw InputError(cat(describe(written.place),
                             ": this call returns bytes that are not UTF-8, which a package cannot state. "
                             "Have it return numbers."));
    if (returns) set_key(written, "returns", *returns);
}

}  // namespace pg::inline kinds
