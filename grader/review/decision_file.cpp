#include "review/decision_file.hpp"

namespace pg::inline review {
namespace {

constexpr std::string_view empty_file =
    "# Decisions made in `puzzlegrade review`. You may also edit them here.\nformat: 1\noverrides:\n";

/// The index of the line with the `- ` that starts an item. Its keys may start on the next.
std::size_t first_line_of(const Override& decision, const Strings& all) {
    auto line = static_cast<std::size_t>(decision.place.line - 1);
    while (line > 0 && !trim(all.at(line)).starts_with('-')) --line;
    return line;
}

}  // namespace

DecisionFile::DecisionFile(fs::path path, const OverrideScope& scope)
    : path_(std::move(path)), scope_(scope) {
    text_ = fs::exists(path_) ? plain_text(read_file(path_, YamlLimits().size)) : "";
    if (trim(text_).empty()) text_ = empty_file;
    if (!text_.ends_with('\n')) text_ += '\n';
    Problems problems;
    decisions_ = read_overrides(text_, path_.string(), scope_, problems);
    problems.throw_if_any();
}

Override DecisionFile::parse(const OverrideFields& fields) const {
    Problems problems;
    std::vector<Override> read =
        read_overrides("overrides:\n" + override_yaml(fields), path_.string(), scope_, problems);
    if (read.size() == 1) return std::move(read[0]);
    // It is in no file yet, so its place would mean nothing.
    Strings messages;
    for (const auto& line : lines(problems.report()))
        messages.push_back(line.substr(std::min(line.find(": ", path_.string().size()) + 2, line.size())));
    throw InputError(messages.empty() ? "the decision is empty." : join(messages, " "));
}

void DecisionFile::add(const OverrideFields& fields) {
    std::string indentation = "  ";
    if (!decisions_.empty()) {
        const Strings all = lines(text_);
        const std::string& last = all.at(first_line_of(decisions_.back(), all));
        indentation = last.substr(0, last.find_first_not_of(' '));
    }
    replace_text(text_ + override_yaml(fields, indentation), decisions_.size() + 1);
}

std::optional<Override> DecisionFile::remove(const std::string& key) {
    const auto found = std::find_if(decisions_.begin(), decisions_.end(),
                                    [&](const Override& decision) { return decision.key() == key; });
    if (found == decisions_.end()) return {};
    const Override removed = *found;
    Strings all = lines(text_);
    const std::size_t first = first_line_of(removed, all);
    std::size_t end = found + 1 == decisions_.end() ? all.size() : first_line_of(found[1], all);
    // A comment below it is the next one's.
    while (end > first + 1 && (trim(all[end - 1]).empty() || trim(all[end - 1]).starts_with('#'))) --end;
    all.erase(all.begin() + static_cast<long>(first), all.begin() + static_cast<long>(std::max(first, end)));
    replace_text(join(all, "\n") + "\n", decisions_.size() - 1);
    return removed;
}

void DecisionFile::replace_text(std::string text, std::size_t expected) {
    const std::string name = path_.string();
    if (text.size() > YamlLimits().size.count) {
        throw InputError(cat(name, " has reached the limit of ", describe(YamlLimits().size),
                             ". Go on under another --by."));
    }
    Problems problems;
    std::vector<Override> read = read_overrides(text, name, scope_, problems);
    if (!problems.empty() || read.size() != expected) {
        throw InputError(cat(name,
                             " cannot be changed safely. It must end with 'overrides:' and a list in which "
                             "each item starts a line with '- '. Mend it, or go on under another --by."));
    }
    text_ = std::move(text);
    decisions_ = std::move(read);
}

}  // namespace pg::inline review
