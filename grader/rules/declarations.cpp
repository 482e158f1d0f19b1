#include "rules/declarations.hpp"

#include "util/text.hpp"

namespace pg::inline rules {
namespace {

/// The index after the bracket that closes the one at `at`.
std::size_t past_brackets(const std::vector<Token>& tokens, std::size_t at, std::string_view open,
                          std::string_view close) {
    for (int depth = 0; at < tokens.size();) {
        depth += tokens[at] == open ? 1 : tokens[at] == close ? -1 : 0;
        ++at;
        if (depth <= 0) break;
    }
    return at;
}

}  // namespace

std::vector<Token> class_names(const Scan& file) {
    constexpr std::size_t most_classes = 200;
    const auto& tokens = file.tokens;
    const auto is = [&](std::size_t at, std::string_view text) {
        return at < tokens.size() && tokens[at] == text;
    };
    std::vector<Token> names;
    for (std::size_t i = 0; i < tokens.size() && names.size() < most_classes; ++i) {
        if ((!is(i, "class") && !is(i, "struct")) || (i > 0 && is(i - 1, "enum"))) continue;
        std::size_t at = i + 1;
        if (is(at, "[")) at = past_brackets(tokens, at, "[", "]");
        if (is(at, "alignas")) at = past_brackets(tokens, at + 1, "(", ")");
        if (is(at, "{")) {
            at = past_brackets(tokens, at, "{", "}");
            if (at < tokens.size() && tokens[at].is_word()) names.push_back(tokens[at]);
            continue;
        }
        while (is(at + 1, ":") && is(at + 2, ":")) at += 3;
        const std::size_t after = is(at + 1, "final") ? at + 2 : at + 1;
        if ((is(after, "{") || is(after, ":")) && tokens[at].is_word()) names.push_back(tokens[at]);
    }
    return names;
}

std::set<std::string> exported_names(const Scan& file) {
    std::set<std::string> names;
    for (const auto& directive : file.directives) {
        if (directive.name != "define") continue;
        names.emplace(directive.argument.substr(0, directive.argument.find_first_of(" \t(")));
    }
    const auto& tokens = file.tokens;
    bool open_scope = false;  // The next braces are a namespace's or an enum's, whose names count.
    for (std::size_t i = 0; i + 1 < tokens.size();) {
        const Token& token = tokens[i];
        if (token == "(" || (token == "{" && !open_scope)) {
            i = token == "(" ? past_brackets(tokens, i, "(", ")") : past_brackets(tokens, i, "{", "}");
            continue;
        }
        if (token == "namespace" || token == "enum") open_scope = true;
        if (token == "{" || token == ";") open_scope = false;
        const bool declared = token.is_word() && has(std::string_view("(=;{[,}:"), tokens[i + 1].text[0]);
        if (declared && token != "std" && token != "const") names.emplace(token.text);
        ++i;
    }
    return names;
}

bool mentions_type(std::string_view text, std::string_view word) {
    for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        const bool whole =
            (at == 0 || !is_word_char(text[at - 1])) && (end == text.size() || !is_word_char(text[end]));
        if (whole && !text.substr(0, at).ends_with("std::")) return true;
    }
    return false;
}

}  // namespace pg::inline rules
