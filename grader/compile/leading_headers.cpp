#include "compile/leading_headers.hpp"

#include "compile/lexer.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace pg::inline compile {
namespace {

class LeadingWalk {
public:
    explicit LeadingWalk(const std::map<std::string, std::string>& files) : files_(files) {}

    HeaderSet headers;

    /// Whether the file has no effect on the standard headers that come after it.
    bool walk(const std::string& path) {
        if (!visited_.insert(path).second) return false;
        const bool small_header = visited_.size() > 1 && files_.at(path).size() < kib(16).count;
        const Scan file = scan(files_.at(path), small_header ? Tokens::keep : Tokens::skip);
        const auto& directives = file.directives;
        const bool guarded = opens_with_guard(directives);
        for (std::size_t i = guarded ? 2 : 0; i < directives.size(); ++i) {
            const Directive& directive = directives[i];
            if (directive.name == "pragma" && directive.argument == "once") continue;
            if (guarded && directive.name == "endif") continue;
            if (directive.after_code || directive.name != "include" || directive.argument.size() < 3 ||
                !follow(path, directive.argument)) {
                return false;
            }
        }
        return !file.has_code || (small_header && only_declares_functions(file.tokens));
    }

private:
    /// Plain prototypes, of types that are already included, mean the same before a standard header as after
    /// it.
    bool only_declares_functions(const std::vector<Token>& tokens) const {
        static const Strings meddling{"asm",      "assert",  "class", "errno",  "extern",
                                      "operator", "stderr",  "stdin", "stdout", "struct",
                                      "template", "typedef", "using"};
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::string word(tokens[i].text);
            if (!tokens[i].is_word()) {
                if (word.size() != 1 || !contains("()[]<>,;:&*", word)) return false;
                continue;
            }
            const bool may_be_macro = word.starts_with('_') || (word.size() > 1 && is_upper(word[0]));
            if (may_be_macro || has(meddling, word)) return false;
            const std::string* header = header_declaring(word);
            const bool qualified = i > 0 && tokens[i - 1] == ":";
            if (word != "size_t" && (header != nullptr ? !headers.contains(*header) : qualified))
                return false;
        }
        return !tokens.empty() && tokens.back() == ";";
    }

    /// A guard ends as a header's name does. One such as `_STRING_H` could be the C library's own.
    bool opens_with_guard(const std::vector<Directive>& directives) {
        if (directives.size() < 2 || directives[0].name != "ifndef" || directives[1].name != "define")
            return false;
        const std::string macro(directives[0].argument);
        const bool named_so = contains(macro, "_H") || macro.ends_with("HPP");
        const bool reserved = macro.starts_with('_') && !contains(macro, "HPP");
        return !directives[1].after_code && directives[1].argument == macro && named_so && !reserved &&
               guards_.insert(macro).second;
    }

    bool follow(const std::string& from, std::string_view spelled) {
        const std::string name(spelled.substr(1, spelled.size() - 2));
        const std::string own = (fs::path(from).parent_path() / name).lexically_normal().generic_string();
        if (spelled.front() == '"' && files_.contains(own)) return walk(own);
        if (spelled.front() != '<') return false;
        if (common_headers().contains(name) || name == "bits/stdc++.h") {
            headers.insert(name);
            return true;
        }
        return has(Strings{"assert.h", "ctype.h", "iosfwd", "limits.h", "math.h", "stdint.h", "stdio.h",
                           "stdlib.h", "string.h"},
                   name);
    }

    const std::map<std::string, std::string>& files_;
    std::set<std::string> visited_;
    std::set<std::string> guards_;
};

}  // namespace

HeaderSet leading_headers(const std::map<std::string, std::string>& files, const std::string& path) {
    LeadingWalk walk(files);
    walk.walk(path);
    return walk.headers;
}

}  // namespace pg::inline compile
