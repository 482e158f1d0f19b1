#include "kinds/unit/test_file.hpp"

#include "compile/include_lookup.hpp"
#include "compile/lexer.hpp"
#include "compile/snippets.hpp"
#include "course/case_file.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline kinds {
namespace {

constexpr std::size_t most_data_files = 100;

bool is_secret(const std::string& path) { return lies_in(path, "hidden") || lies_in(path, "secret"); }

class TestFileReader {
public:
    TestFileReader(const std::string& path, const FileSet& files) : path_(path), files_(files) {
        for (const auto& [name, content] : files) paths_.push_back(name);
    }

    TestFile read() {
        add(path_);
        if (!found_framework_) {
            throw InputError(
                "this includes neither doctest, GoogleTest nor Catch2, so it is no test file. Code that the "
                "tests need goes in the 'provided' folder.");
        }
        Harness& harness = file_.harness;
        harness.root = file_name(path_);
        harness.root_has_main = file_.use.own_main = declares_main(harness.files[harness.root]);
        harness.secret = is_secret(path_);
        make_tests_quick(harness);
        add_data();
        return std::move(file_);
    }

private:
    std::string from_test(const std::string& path) const {
        return fs::path(path).lexically_relative(path_beside(path_, ".")).generic_string();
    }

    void need(const std::string& path) {
        if (is_secret(path) && !is_secret(path_))
            throw InputError(cat("this public test includes ", path,
                                 ", which is hidden. Move that out of the hidden folder."));
        file_.needed[from_test(path)] = files_.at(path);
    }

    void add(const std::string& path) {
        if (!file_.harness.files.emplace(file_name(path), "").second) return;
        need(path);
        const std::string source = from_unicode(files_.at(path));
        file_.harness.forks = file_.harness.forks || contains_any(source, {"_DEATH", "_EXIT(", "fork("});
        std::string kept;
        std::size_t copied = 0;
        for (const auto& directive : scan(source, Tokens::skip).directives) {
            const auto other = replacement_for(path, directive);
            if (!other) continue;
            const std::size_t start =
                source.rfind('#', static_cast<std::size_t>(directive.name.data() - source.data()));
            kept += cat(source.substr(copied, start - copied), *other);
            copied = static_cast<std::size_t>(directive.argument.data() - source.data()) +
                     directive.argument.size();
        }
        file_.harness.files[file_name(path)] = kept + source.substr(copied);
    }

    std::optional<std::string> replacement_for(const std::string& from, const Directive& directive) {
        const std::string argument(directive.argument);
        if (directive.name == "define" && !found_framework_ &&
            (contains(argument, "_CONFIG_") || argument.starts_with("GTEST_"))) {
            if (contains_any(argument, {"CONFIG_IMPLEMENT", "CONFIG_MAIN", "CONFIG_RUNNER"})) return "";
            file_.use.settings += cat("#define ", argument, "\n");
        }
        if (directive.name != "include" || argument.size() < 3) return {};
        const std::string name = argument.substr(1, argument.size() - 2);
        const auto beside = find_included(paths_, from, argument);
        if (name.ends_with("catch_amalgamated.hpp"))
            throw InputError("Catch2's amalgamated files are not supported. Include <catch2/catch_all.hpp>.");
        const auto framework = framework_of(name);
        if (!framework) {
            if (beside) add(*beside);
            return {};
        }
        found_framework_ = true;
        file_.use.framework = *framework;
        file_.use.mocks = file_.use.mocks || contains(name, "gmock");
        if (framework == TestFramework::catch3)
            return cat("#include <", name.substr(name.find("catch2/")), ">");
        if (framework == TestFramework::gtest) {
            const std::string folder =
                contains(file_name(name), "gmock") || contains(name, "gmock/") ? "gmock/" : "gtest/";
            return cat("#include <", contains(name, folder) ? name.substr(name.rfind(folder)) : folder + name,
                       ">");
        }
        if (beside) {
            need(*beside);
            file_.use.vendored = from_unicode(files_.at(*beside));
        }
        return "";
    }

    /// The tests' own code is compiled without optimisation, if an empty line follows the last include. The
    /// switch takes that line, so that the compiler's messages still quote the right ones.
    static void make_tests_quick(Harness& harness) {
        std::string& source = harness.files[harness.root];
        std::size_t end = 0;
        int depth = 0;
        for (const auto& directive : scan(source, Tokens::skip).directives) {
            depth += directive.name.starts_with("if") ? 1 : directive.name == "endif" ? -1 : 0;
            if (directive.name != "include") continue;
            if (directive.after_code) return;
            const auto at = static_cast<std::size_t>(directive.argument.data() - source.data());
            end = depth > 0 ? std::string::npos : source.find('\n', at);
        }
        if (end == std::string::npos || !trim(source.substr(end, source.find('\n', end + 1) - end)).empty() ||
            source.rfind("/*", end) + 1 > source.rfind("*/", end) + 1)
            return;
        source.insert(end + 1, "#include \"puzzlegrade_quick.h\"");
        source += stop_compiling_quickly;
        harness.files["puzzlegrade_quick.h"] = start_compiling_quickly;
    }

    void add_data() {
        const std::string folder = path_.substr(0, path_.rfind('/') + 1);
        for (const auto& [path, content] : files_) {
            const bool is_data =
                !is_source_file(path) && !is_header_file(path) &&
                !has(Strings{".yaml", ".yml", ".o"}, lower(fs::path(path).extension().string()));
            if (!is_data || !path.starts_with(folder) || (is_secret(path) && !is_secret(path_)) ||
                content.starts_with("\177ELF"))
                continue;
            file_.needed[from_test(path)] = file_.data[from_test(path)] = content;
        }
        if (file_.data.size() > most_data_files)
            throw InputError(
                cat("more than the limit of ", most_data_files, " data files lie beside this test."));
    }

    const std::string& path_;
    const FileSet& files_;
    Strings paths_;
    TestFile file_;
    bool found_framework_ = false;
};

}  // namespace

TestFile read_test_file(const std::string& path, const FileSet& files) {
    return TestFileReader(path, files).read();
}

}  // namespace pg::inline kinds
