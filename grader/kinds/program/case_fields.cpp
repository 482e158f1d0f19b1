#include "kinds/program/case_fields.hpp"

#include "compile/submission.hpp"
#include "course/config.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline kinds {
namespace {

constexpr std::size_t most_files_in_a_case = 100;

}  // namespace

std::optional<Blob> read_stream(const YamlFields& fields, const std::string& key, Case& made,
                                Problems& problems) {
    const std::string file_key = key + "_file";
    const auto typed = fields.text(file_key);
    if (!typed) return fields.exact(key);
    try {
        if (fields.find(key) != nullptr)
            throw InputError(cat("give '", key, "' or '", file_key, "', not both."));
        if (!is_within(fs::path("cases") / path_beside(made.file, typed_path(*typed).string()), "cases"))
            throw InputError(cat("'", file_key, "' must lie below the folder of cases."));
        return made.attachments[typed_path(*typed).generic_string()] = Blob::of_file(
                   fs::path(made.place.file).parent_path() / typed_path(*typed), largest_case_file);
    } catch (const InputError& error) {
        problems.add(fields.place(file_key), error.what());
        return {};
    }
}

FileSet read_file_map(const YamlFields& fields, const char* key, Problems& problems) {
    const YamlNode* node = fields.find(key);
    if (node == nullptr) return {};
    if (node->type != YamlNode::Type::map || node->keys.size() > most_files_in_a_case) {
        problems.add(fields.place(key), cat("'", key, "' must map up to ", most_files_in_a_case,
                                            " names to their contents, as in {in.txt: \"a b\\n\"}."));
        return {};
    }
    FileSet files;
    for (std::size_t i = 0; i < node->keys.size(); ++i) {
        const fs::path name = typed_path(node->keys[i].text);
        if (!name.has_filename() || name == "." || !is_within("case" / name, "case")) {
            problems.add(node->keys[i].place, cat("'", one_line(node->keys[i].text),
                                                  "' must be a file in the program's own folder."));
        } else if (node->items[i].type != YamlNode::Type::scalar) {
            problems.add(node->keys[i].place, cat("give the contents of ", one_line(name.string()),
                                                  " as text, in quotes or a block."));
        } else {
            files[name.generic_string()] = node->items[i].exact;
        }
    }
    return files;
}

void read_patterns(const YamlFields& fields, OutputChecker& checker, Problems& problems) {
    const YamlNode* node = fields.find("stdout_matches");
    if (node == nullptr) return;
    for (const YamlNode& item : node->type == YamlNode::Type::list ? node->items : std::vector{*node}) {
        try {
            if (item.type != YamlNode::Type::scalar)
                throw InputError("a pattern must be text. Put it in single quotes.");
            if (contains(item.exact, "\b"))
                throw InputError("in double quotes, \\b is a backspace. Put the pattern in single quotes.");
            checker.patterns.emplace_back(item.exact, item.place, checker.comparison.ignore_case);
        } catch (const InputError& error) {
            problems.add(item.place, error.what());
        }
    }
}

std::string shown_input(const Invocation& invocation) {
    const auto start_of = [](const Blob& blob) {
        return cat(trim(inert(blob.read(0, 400))),
                   blob.size().count > 400 ? cat(" … (", describe(blob.size()), ")") : "");
    };
    Strings parts;
    Strings arguments;
    for (const auto& argument : invocation.arguments) arguments.push_back(shell_quote(one_line(argument)));
    if (!arguments.empty()) parts.push_back("arguments: " + join(arguments, " "));
    for (const auto& [name, content] : invocation.files)
        parts.push_back(cat(one_line(name), ": ", start_of(content)));
    if (invocation.input.size().count > 0) parts.push_back("input: " + start_of(invocation.input));
    return parts.empty() ? "no input" : join(parts, "\n");
}

}  // namespace pg::inline kinds
