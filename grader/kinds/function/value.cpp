#include "kinds/function/value.hpp"

#include <charconv>
#include <cmath>
#include <set>

#include "util/encoding.hpp"
#include "util/yaml_fields.hpp"
#include "util/yaml_writer.hpp"

namespace pg::inline kinds {
namespace {

using ValueType = Value::Type;

std::optional<Value> take_value(std::string_view& rest, int depth) {
    if (rest.empty() || depth > 16 || !has(std::string_view("nbifdsp[{("), rest[0])) return {};
    Value value{static_cast<ValueType>(rest[0])};
    rest.remove_prefix(1);
    if (is_letter(static_cast<char>(value.type))) {
        std::size_t size = 0;
        const auto digits = static_cast<std::size_t>(
            std::from_chars(rest.data(), rest.data() + rest.size(), size).ptr - rest.data());
        if (digits == 0 || digits == rest.size() || size > rest.size() - digits - 1) return {};
        value.text = rest.substr(digits + 1, size);
        rest.remove_prefix(digits + 1 + size);
        return value;
    }
    while (!rest.starts_with(']')) {
        auto item = take_value(rest, depth + 1);
        if (!item || (value.type == ValueType::map && item->items.size() != 2)) return {};
        value.items.push_back(std::move(*item));
    }
    rest.remove_prefix(1);
    return value;
}

/// To the digits that its type holds.
std::string real_text(const Value& value) {
    const double number = std::strtod(value.text.c_str(), nullptr);
    std::array<char, 40> text{};
    std::snprintf(text.data(), text.size(), "%.*g", value.type == ValueType::single ? 7 : 15, number);
    return text.data();
}

bool is_whole_number(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

/// As C++ writes it, `1'000` and `0x1F` too.
std::optional<double> expected_number(const std::string& text) {
    if (const auto truth = text.size() > 3 ? parse_flag(text) : std::nullopt) return *truth ? 1 : 0;
    const std::string plain =
        replace_all(replace_all(replace_all(lower(text), "'", ""), ".inf", "inf"), ".nan", "nan");
    char* end = nullptr;
    const double number = std::strtod(plain.c_str(), &end);
    return plain.empty() || *end != '\0' ? std::nullopt : std::optional(number);
}

bool number_matches(const Value& actual, const std::string& expected, Comparison how) {
    const bool tolerant = how.absolute_tolerance.has_value();
    // Neither a double's few digits nor the leeway below may make one whole number of another.
    if (!tolerant && is_whole_number(expected) && actual.type != ValueType::truth &&
        !(std::abs(std::strtold(actual.text.c_str(), nullptr) - std::strtold(expected.c_str(), nullptr)) < 1))
        return false;
    if (!tolerant && actual.type == ValueType::whole && is_whole_number(expected) && expected.size() > 15)
        return actual.text == expected;
    const auto found = expected_number(actual.text);
    const auto wanted = expected_number(expected);
    if (!found || !wanted) return false;
    if (!std::isfinite(*found) || !std::isfinite(*wanted))
        return *found == *wanted || (std::isnan(*found) && std::isnan(*wanted));
    // Two right ways to compute a number differ in its last digits.
    if (!tolerant && actual.type != ValueType::whole)
        how.absolute_tolerance = how.relative_tolerance = actual.type == ValueType::single ? 1e-6 : 1e-12;
    if (!tolerant && *wanted != 0) how.absolute_tolerance.reset();
    return how.numbers_agree(*found, *wanted);
}

bool scalar_matches(const Value& actual, const YamlNode& expected, const Comparison& how) {
    const std::string& text = expected.exact;
    switch (actual.type) {
    case ValueType::truth:
        return parse_flag(text) ? parse_flag(text) == parse_flag(actual.text)
                                : number_matches(actual, text, {});
    case ValueType::whole:
    case ValueType::single:
    case ValueType::real: return number_matches(actual, text, how);
    case ValueType::printed: {
        Comparison as_printed = how;
        as_printed.spacing = Spacing::lines;
        const bool as_truth =
            !expected.quoted && text.size() > 3 && parse_flag(text) && number_matches(actual, text, {});
        return as_truth || compare_text(actual.text, text, as_printed, "").verdict == Verdict::right;
    }
    default: return actual.text == text || (how.ignore_case && lower(actual.text) == lower(text));
    }
}

/// Each item needs a partner of its own. Those that are spelled alike are paired first, which spares most
/// searching.
bool match_in_any_order(const std::vector<Value>& actual, const std::vector<YamlNode>& expected,
                        const Comparison& how) {
    const auto spelling = [](const YamlNode& node) { return replace_all(describe_yaml(node), "\"", ""); };
    std::multimap<std::string, const YamlNode*> unpaired;
    for (const auto& node : expected) unpaired.emplace(spelling(node), &node);
    std::vector<const Value*> left;
    for (const auto& item : actual) {
        const auto twin = unpaired.find(spelling(to_yaml(item)));
        if (twin != unpaired.end() && value_matches(item, *twin->second, how)) {
            unpaired.erase(twin);
        } else {
            left.push_back(&item);
        }
    }
    return std::all_of(left.begin(), left.end(), [&](const Value* item) {
        const auto partner = std::find_if(unpaired.begin(), unpaired.end(), [&](const auto& other) {
            return value_matches(*item, *other.second, how);
        });
        if (partner == unpaired.end()) return false;
        unpaired.erase(partner);
        return true;
    });
}

}  // namespace

std::optional<Value> parse_value(std::string_view description) {
    if (description.empty()) return Value{};
    auto value = take_value(description, 0);
    return description.empty() ? value : std::nullopt;
}

YamlNode to_yaml(const Value& value) {
    switch (value.type) {
    case ValueType::nothing:
    case ValueType::null: return {};
    case ValueType::truth:
    case ValueType::whole: return yaml_word(value.text);
    case ValueType::single:
    case ValueType::real: return yaml_word(real_text(value));
    case ValueType::text:
    case ValueType::printed: {
        YamlNode text = yaml_text(value.text);
        text.quoted = true;
        return text;
    }
    default: break;
    }
    std::vector<std::pair<std::string, YamlNode>> items;
    std::set<std::string> keys;
    for (const auto& item : value.items) {
        YamlNode node = to_yaml(item);
        if (value.type == ValueType::map && node.items[0].type == YamlNode::Type::scalar)
            keys.insert(node.items[0].text);
        items.emplace_back(value.type == ValueType::list ? "" : describe_yaml(node), std::move(node));
    }
    std::stable_sort(items.begin(), items.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    // A map whose keys repeat, or are no plain values, is a list of pairs.
    const bool as_map = value.type == ValueType::map && keys.size() == items.size();
    YamlNode whole = as_map ? yaml_map() : yaml_list();
    for (auto& [order, node] : items) {
        if (as_map) whole.keys.push_back(node.items[0]);
        whole.items.push_back(as_map ? node.items[1] : std::move(node));
    }
    return whole;
}

bool value_matches(const Value& actual, const YamlNode& expected, const Comparison& how) {
    const bool expects_null = expected.type == YamlNode::Type::null ||
                              (!expected.quoted && has(Strings{"nullptr", "nullopt"}, expected.text));
    if (actual.type == ValueType::nothing || actual.type == ValueType::null) return expects_null;
    if (is_letter(static_cast<char>(actual.type))) {
        const bool is_word = expected.type == YamlNode::Type::scalar ||
                             (actual.type == ValueType::text && expected.text == "NULL");
        return is_word && scalar_matches(actual, expected, how);
    }
    if ((expected.type != YamlNode::Type::list && expected.type != YamlNode::Type::map) ||
        actual.items.size() != expected.items.size())
        return false;
    std::vector<YamlNode> pairs;
    for (std::size_t i = 0; i < expected.keys.size(); ++i) {
        pairs.push_back(yaml_list());
        pairs.back().items = {expected.keys[i], expected.items[i]};
    }
    if (!pairs.empty() || actual.type != ValueType::list)
        return match_in_any_order(actual.items, pairs.empty() ? expected.items : pairs, how);
    return std::equal(actual.items.begin(), actual.items.end(), expected.items.begin(),
                      [&](const Value& a, const YamlNode& b) { return value_matches(a, b, how); });
}

std::string describe_yaml(const YamlNode& value) {
    if (value.type == YamlNode::Type::null) return "null";
    if (value.type == YamlNode::Type::scalar) {
        const bool is_plain = !value.quoted && (expected_number(value.text) || value.text == "nullptr");
        return is_plain ? value.text
                        : cat('"',
                              replace_all(replace_all(replace_all(value.exact, "\\", "\\\\"), "\n", "\\n"),
                                          "\t", "\\t"),
                              '"');
    }
    Strings items;
    for (std::size_t i = 0; i < value.items.size(); ++i)
        items.push_back((i < value.keys.size() ? describe_yaml(value.keys[i]) + ": " : "") +
                        describe_yaml(value.items[i]));
    return value.type == YamlNode::Type::map ? cat("{", join(items, ", "), "}")
                                             : cat("[", join(items, ", "), "]");
}

}  // namespace pg::inline kinds
