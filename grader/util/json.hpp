#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace pg::inline util {

/// A JSON value whose objects keep their order. It keeps nlohmann-json, which is slow to compile and does
/// the reading and writing, in one file. Asking for the wrong type throws InputError.
class Json {
public:
    enum class Type { null, boolean, number, string, array, object };

    Json();
    Json(bool value);
    Json(double value);
    Json(std::string value);
    Json(const char* value) : Json(std::string(value)) {}
    template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
    Json(Integer value) : Json(static_cast<double>(value)) {}
    static Json array();
    static Json object();

    /// Nesting is limited to 64 levels.
    static Json parse(std::string_view text);
    /// Indented, or on one line. Bytes that are not UTF-8 become U+FFFD.
    std::string dump(bool indented = true) const;

    Type type() const { return type_; }
    bool is_null() const { return type_ == Type::null; }
    bool as_bool() const;
    double as_number() const;
    const std::string& as_string() const;
    /// An array's items, or an object's values in the order of `keys`.
    const std::vector<Json>& items() const;
    const std::vector<std::string>& keys() const;
    /// Null if the object lacks the key.
    const Json* find(std::string_view key) const;
    const Json& at(std::string_view key) const;

    Json& push(Json item);
    Json& set(std::string_view key, Json value);

private:
    void require(Type type) const;

    Type type_ = Type::null;
    double number_ = 0;
    std::string string_;
    std::vector<std::string> keys_;
    std::vector<Json> items_;
};

}  // namespace pg::inline util
