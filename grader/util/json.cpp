#include "util/json.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"

namespace pg::inline util {
namespace {

using LibraryJson = nlohmann::ordered_json;

Json from_library(const LibraryJson& value, int depth) {
    if (depth > 64) throw InputError("JSON nested deeper than 64 levels");
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number()) return value.get<double>();
    if (value.is_string()) return value.get_ref<const std::string&>();
    if (value.is_null()) return {};
    Json result = value.is_array() ? Json::array() : Json::object();
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (value.is_array()) {
            result.push(from_library(*item, depth + 1));
        } else {
            result.set(item.key(), from_library(*item, depth + 1));
        }
    }
    return result;
}

LibraryJson to_library(const Json& value) {
    switch (value.type()) {
    case Json::Type::null: return nullptr;
    case Json::Type::boolean: return value.as_bool();
    case Json::Type::string: return value.as_string();
    case Json::Type::number: {
        const double number = value.as_number();
        if (number == std::floor(number) && std::abs(number) < 1e15) return static_cast<std::int64_t>(number);
        return number;
    }
    default: break;
    }
    const bool is_array = value.type() == Json::Type::array;
    LibraryJson result = is_array ? LibraryJson::array() : LibraryJson::object();
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        (is_array ? result[i] : result[value.keys()[i]]) = to_library(value.items()[i]);
    }
    return result;
}

}  // namespace

Json::Json() = default;
Json::Json(bool value) : type_(Type::boolean), number_(value ? 1 : 0) {}
Json::Json(double value) : type_(Type::number), number_(value) {}
Json::Json(std::string value) : type_(Type::string), string_(std::move(value)) {}

Json Json::array() {
    Json value;
    value.type_ = Type::array;
    return value;
}

Json Json::object() {
    Json value;
    value.type_ = Type::object;
    return value;
}

Json Json::parse(std::string_view text) {
    try {
        return from_library(LibraryJson::parse(text.data(), text.data() + text.size()), 0);
    } catch (const LibraryJson::exception& error) {
        throw InputError("not valid JSON: " + one_line(error.what()));
    }
}

std::string Json::dump(bool indented) const {
    return to_library(*this).dump(indented ? 2 : -1, ' ', false, LibraryJson::error_handler_t::replace);
}

void Json::require(Type type) const {
    constexpr std::array names{"null", "a boolean", "a number", "a string", "an array", "an object"};
    const auto name = [&](Type of) { return names.at(static_cast<std::size_t>(of)); };
    if (type_ != type) throw InputError(cat("expected ", name(type), " but found ", name(type_)));
}

bool Json::as_bool() const {
    require(Type::boolean);
    return number_ != 0;
}

double Json::as_number() const {
    require(Type::number);
    return number_;
}

const std::string& Json::as_string() const {
    require(Type::string);
    return string_;
}

const std::vector<Json>& Json::items() const {
    if (type_ != Type::object) require(Type::array);
    return items_;
}

const std::vector<std::string>& Json::keys() const {
    require(Type::object);
    return keys_;
}

const Json* Json::find(std::string_view key) const {
    const auto at = std::find(keys().begin(), keys_.end(), key);
    return at == keys_.end() ? nullptr : &items_[static_cast<std::size_t>(at - keys_.begin())];
}

const Json& Json::at(std::string_view key) const {
    if (const Json* value = find(key)) return *value;
    throw InputError(cat("the field '", key, "' is missing"));
}

Json& Json::push(Json item) {
    require(Type::array);
    items_.push_back(std::move(item));
    return *this;
}

Json& Json::set(std::string_view key, Json value) {
    if (const Json* old = find(key)) {
        items_[static_cast<std::size_t>(old - items_.data())] = std::move(value);
    } else {
        keys_.emplace_back(key);
        items_.push_back(std::move(value));
    }
    return *this;
}

}  // namespace pg::inline util
