#include "compile/entry.hpp"

namespace pg::inline compile {
namespace {

std::string letters_and_digits(std::string text) {
    std::erase_if(text, [](char c) { return !is_letter(c) && !is_digit(c); });
    return text;
}

/// Another extension, letter case or punctuation, a `.txt` on the end, or a suffix as in `hmwk4 (1).cc`.
bool is_near_miss(std::string name, const std::string& wanted) {
    if (lower(name).ends_with(".txt")) name.resize(name.size() - 4);
    if (is_header_file(wanted) ? !is_header_file(name) : !is_source_file(name)) return false;
    const std::string stem = lower_stem(name);
    const std::string wanted_stem = lower_stem(wanted);
    if (letters_and_digits(stem) == letters_and_digits(wanted_stem)) return true;
    return stem.starts_with(wanted_stem) && !is_digit(stem[wanted_stem.size()]) && !contains(stem, "test");
}

Strings shallowest(Strings paths) {
    const auto depth = [](const std::string& path) { return std::count(path.begin(), path.end(), '/'); };
    std::ptrdiff_t least = Submission::deepest;
    for (const auto& path : paths) least = std::min(least, depth(path));
    std::erase_if(paths, [&](const std::string& path) { return depth(path) > least; });
    return paths;
}

/// Whether the two are the same file, beside the same versions of whatever else both folders hold.
bool is_copy(const Submission& submission, const std::string& one, const std::string& other) {
    if (submission.text(one) != submission.text(other)) return false;
    const std::string here = one.substr(0, one.rfind('/') + 1);
    const std::string there = other.substr(0, other.rfind('/') + 1);
    const Strings& paths = submission.paths();
    return std::none_of(paths.begin(), paths.end(), [&](const std::string& path) {
        if (!path.starts_with(here) || !(is_source_file(path) || is_header_file(path))) return false;
        const std::string twin = there + path.substr(here.size());
        return std::binary_search(paths.begin(), paths.end(), twin) &&
               submission.text(path) != submission.text(twin);
    });
}

std::ptrdiff_t files_beside(const Submission& submission, const std::string& path) {
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    const Strings& paths = submission.paths();
    return std::count_if(paths.begin(), paths.end(),
                         [&](const std::string& other) { return other.starts_with(folder); });
}

}  // namespace

EntrySearch find_entry(const Submission& submission, const std::string& name) {
    Strings exact;
    Strings near;
    for (const auto& path : submission.paths()) {
        if (file_name(path) == name) {
            exact.push_back(path);
        } else if (is_near_miss(file_name(path), name)) {
            near.push_back(path);
        }
    }
    Strings found = shallowest(exact.empty() ? near : exact);
    found.resize(std::min<std::size_t>(found.size(), 20));
    EntrySearch search{{}, exact.empty()};
    for (const auto& path : found) {
        const auto copy =
            std::find_if(search.candidates.begin(), search.candidates.end(),
                         [&](const std::string& kept) { return is_copy(submission, kept, path); });
        if (copy == search.candidates.end()) {
            search.candidates.push_back(path);
        } else if (files_beside(submission, path) > files_beside(submission, *copy)) {
            *copy = path;
        }
    }
    return search;
}

}  // namespace pg::inline compile
