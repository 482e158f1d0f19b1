// Keeps the JSON Schemas true: the reader must take the keys, bounds, forms and defaults that they state.

#include <regex.h>

#include "authoring/ship/project.hpp"
#include "tests/support/support.hpp"

namespace pg::test {
namespace {

/// Puts a value at one spot of a valid file.
using Spot = std::function<Json(const Json& value)>;

class SchemaChecker {
public:
    /// The file at `path` is varied; the rest of the course stays valid.
    SchemaChecker(std::string path, const std::string& kind) : path_(std::move(path)) {
        write_tree(folder_.path(),
                   {{"config.yaml", cat("assignments: {", kind, ": {}}")},
                    {"testcases/summation/a.yaml", "- puzzle: A + A = B"},
                    {"testcases/tiles/a.yaml", "- puzzle: abcd abcd abcd abcd abcd abcd abcd abcd abcd"}});
    }

    /// `valid` is a value for the spot that holds all the keys that are required, at any depth.
    void check(const Json& schema, const Spot& spot, const Json& valid) {
        REQUIRE(read(spot(valid)).starts_with("ok"));
        check_keys(schema, spot, valid);
        const Json& properties = schema.at("properties");
        for (const auto& key : properties.keys()) {
            CAPTURE(key);
            const Json& property = properties.at(key);
            const Spot inner = [&](const Json& value) { return spot(Json(valid).set(key, value)); };
            CHECK(property.find("description") != nullptr);
            if (property.find("properties") != nullptr) {
                check(property, inner, least_value(property));
            } else if (property.find("minimum") != nullptr) {
                check_bounds(property, inner);
            }
            if (property.find("pattern") != nullptr && property.find("default") != nullptr)
                check_forms(property, inner);
            if (const Json* usual = property.find("default")) CHECK(read(inner(*usual)) == read(spot(valid)));
        }
    }

private:
    /// "ok" and all that was read, or the problems.
    std::string read(const Json& file) {
        write_file(folder_.path() / path_, file.dump());
        Problems problems;
        const Course course = read_course(folder_.path(), &oracle(), problems);
        if (!problems.empty()) return problems.report();
        std::string text = "ok";
        for (const auto& [path, content] : course_files(course)) text += content;
        return text;
    }

    static Json least_value(const Json& schema) {
        Json value = Json::object();
        if (const Json* required = schema.find("required")) {
            for (const auto& key : required->items()) value.set(key.as_string(), 4);
        }
        return value;
    }

    void check_keys(const Json& schema, const Spot& spot, const Json& valid) {
        const std::string known = join(schema.at("properties").keys(), ", ");
        CHECK_CONTAINS(read(spot(Json(valid).set("qqqqqqqqqqqq", 1))), cat("Use one of: ", known, "."));
        const Json* required = schema.find("required");
        CHECK(read(spot(Json::object())).starts_with("ok") == (required == nullptr));
    }

    void check_bounds(const Json& schema, const Spot& spot) {
        const auto takes = [&](double value) { return read(spot(value)).starts_with("ok"); };
        const double least = schema.at("minimum").as_number();
        const double most = schema.at("maximum").as_number();
        CHECK(takes(least));
        CHECK(takes(most));
        CHECK_FALSE(takes(least - 0.001));
        CHECK_FALSE(takes(most + 1));
        const Json& type = schema.at("type");
        CHECK(takes(least + 0.5) == (type.type() != Json::Type::string || type.as_string() != "integer"));
    }

    void check_forms(const Json& schema, const Spot& spot) {
        regex_t pattern;
        REQUIRE(regcomp(&pattern, schema.at("pattern").as_string().c_str(), REG_EXTENDED) == 0);
        for (const char* form :
             {"5", "5 s", "500ms", "1.5 min", "2 seconds", "64 MiB", "2GB", "4 kb", "5 h", "1,5 s", "lots"}) {
            CAPTURE(std::string(form));
            CHECK(read(spot(form)).starts_with("ok") == (regexec(&pattern, form, 0, nullptr, 0) == 0));
        }
        regfree(&pattern);
    }

    TempFolder folder_;
    std::string path_;
};

Json schema_named(const std::string& name) {
    return Json::parse(slurp(cat("grader/course/schemas/", name, ".schema.json")));
}

TEST_CASE("the schema of config.yaml says what the reader does") {
    const Json schema = schema_named("config");
    const auto with_summation = [](const Json& settings) {
        return Json::object().set("assignments", Json::object().set("summation", settings));
    };
    const Json& assignment = schema.at("properties").at("assignments").at("additionalProperties");
    SchemaChecker checker("config.yaml", "summation");
    checker.check(
        schema, [](const Json& file) { return file; }, with_summation(Json::object()));
    // With the most points, so that `speed` may have any share of them.
    checker.check(
        assignment,
        [&](const Json& settings) {
            const bool shares = settings.find("speed") != nullptr;
            return with_summation(shares ? Json(settings).set("points", 10000) : settings);
        },
        Json::object());
    CHECK(decode<Strings>(assignment.at("properties").at("puzzle").at("enum")) == puzzle_kind_names());
}

TEST_CASE("the schema of case files says what the reader does") {
    const Json schema = schema_named("cases");
    const auto with_case = [](const Json& c) { return Json::object().set("cases", Json::array().push(c)); };
    const Json valid = Json::object().set("puzzle", "aDBc bCad daDc bdAA CDca dbcB aCBd ADcB AbbD");
    SchemaChecker checker("testcases/tiles/b.yaml", "tiles");
    checker.check(
        schema, [](const Json& file) { return file; }, with_case(valid));
    checker.check(schema.at("properties").at("cases").at("items"), with_case, valid);
}

TEST_CASE("the manual has every key") {
    const std::string manual = slurp("docs/configuration.md");
    const std::function<void(const Json&)> visit = [&](const Json& schema) {
        if (schema.type() != Json::Type::object) return;
        if (const Json* properties = schema.find("properties")) {
            for (const auto& key : properties->keys()) CHECK_MESSAGE(contains(manual, key + "`"), key);
        }
        for (const auto& part : schema.items()) visit(part);
    };
    visit(schema_named("config"));
    visit(schema_named("cases"));
}

TEST_CASE("the editor's comment in each of the course's files leads to its schema") {
    const std::string comment = "# yaml-language-server: $schema=";
    FileSet files{{"config.yaml", slurp("config.yaml")}};
    add_below(files, "testcases", read_files("testcases"));
    for (const auto& [path, content] : files) {
        const std::string line = lines(content).at(0);
        // An instructor's own files need not have one.
        if (path != "config.yaml" && !line.starts_with(comment)) continue;
        const fs::path schema =
            (fs::path(path).parent_path() / line.substr(comment.size())).lexically_normal();
        CHECK(schema ==
              cat("grader/course/schemas/", path == "config.yaml" ? "config" : "cases", ".schema.json"));
    }
}

}  // namespace
}  // namespace pg::test
