#include "course/case_file.hpp"

#include <tuple>

#include "course/config.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/yaml_fields.hpp"

namespace pg::inline course {
namespace {

/// A puzzle or a solution: text, or a list of rows, or a map such as {P: 2, O: 3}.
std::string flattened(const YamlNode& node) {
    std::string text = node.text;
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        text += cat(i < node.keys.size() ? node.keys[i].text + "=" : "", flattened(node.items[i]), " ");
    }
    return text;
}

/// Empty unless the case gives a solution that is right.
std::string read_solution(const Puzzle& puzzle, const YamlFields& fields, Problems& problems) {
    if (fields.find("solution") == nullptr) return {};
    std::string solution(trim(flattened(*fields.find("solution"))));
    try {
        const Judgement judgement = puzzle.check(solution);
        if (judgement.verdict == Verdict::right) return solution;
        problems.add(fields.place("solution"),
                     cat("this is no solution: ", judgement.message, ". Correct or remove it."));
    } catch (const InputError& error) {
        problems.add(fields.place("solution"), error.what());
    }
    return {};
}

Answer read_answer(const Puzzle& puzzle, const YamlFields& fields, const Oracle* oracle, Problems& problems) {
    const std::optional<bool> stated = fields.flag("solvable");
    Answer answer{false, read_solution(puzzle, fields, problems)};
    if (!answer.solution.empty()) {
        answer.solvable = true;
    } else if (oracle != nullptr) {
        answer = oracle->solve(puzzle);
    } else if (fields.find("solvable") == nullptr) {
        problems.add(fields.place("puzzle"),
                     "this program has no solver, so add 'solvable: true' or 'solvable: false'.");
    } else {
        answer.solvable = stated.value_or(false);
    }
    if (stated && *stated != answer.solvable) {
        problems.add(fields.place("solvable"),
                     answer.solvable
                         ? cat("the case says there is no solution, but the reference accepts ",
                               one_line(answer.solution), ". Write 'solvable: true'.")
                         : "the case says there is a solution, but the reference finds none. Write "
                           "'solvable: false', or correct the puzzle.");
    }
    return answer;
}

std::optional<Case> read_case(const YamlNode& node, const Assignment& assignment, const Oracle* oracle,
                              Problems& problems) {
    Strings keys{"name", "puzzle", "solvable", "solution", "weight", "tags", "hint", "time_limit"};
    if (assignment.kind->harness == nullptr) keys.emplace_back("prompt");
    if (assignment.kind->harness == nullptr || assignment.speed_points > 0) keys.emplace_back("speed");
    if (node.type != YamlNode::Type::map) {
        problems.add(node.place, "a case is 'key: value' lines. Start it with '- puzzle: '.");
        return {};
    }
    const YamlFields fields(&node, keys, problems);

    // Read before the puzzle, so that their problems are reported along with its own.
    const auto name = fields.text("name");
    const auto weight = fields.number("weight", 0, 1e6);
    const auto tags = fields.texts("tags");
    const auto hint = fields.text("hint");
    const auto time_limit = fields.duration("time_limit");
    const bool prompt = fields.flag("prompt").value_or(false);
    const bool speed = fields.flag("speed").value_or(false);
    if (fields.find("puzzle") == nullptr || trim(flattened(*fields.find("puzzle"))).empty()) {
        problems.add(node.place, "a case needs a 'puzzle:' line, with the puzzle.");
        return {};
    }
    PuzzlePtr puzzle;
    try {
        puzzle = assignment.kind->parse(flattened(*fields.find("puzzle")));
    } catch (const InputError& error) {
        problems.add(fields.place("puzzle"), error.what());
        return {};
    }
    Case result = make_case(assignment, puzzle, speed);
    result.name = one_line(name.value_or(""));
    result.place = node.place;
    result.answer = read_answer(*puzzle, fields, oracle, problems);
    result.weight = weight.value_or(1);
    result.tags = tags.value_or(Strings{});
    result.hint = hint.value_or("");
    result.delivery = prompt ? Delivery::prompt : Delivery::argument;
    result.time_limit = time_limit.value_or(result.time_limit);
    return result;
}

void read_case_file(const fs::path& file, const Assignment& assignment, const Oracle* oracle,
                    std::vector<Case>& cases, Problems& problems) {
    const auto root = load_yaml(file, problems);
    if (!root) return;
    const YamlNode* list = &*root;
    if (root->type != YamlNode::Type::list) {
        const YamlFields fields(&*root, {"format", "cases"}, problems);
        check_format(fields, problems);
        list = fields.find("cases");
        // Every case has been commented out.
        if (list != nullptr && list->type == YamlNode::Type::null) return;
        if (list == nullptr || list->type != YamlNode::Type::list) {
            problems.add(fields.place("cases"),
                         "expected 'cases:' and under it a list, each case starting with '- '.");
            return;
        }
    }
    const fs::path relative = file.lexically_relative(assignment.case_folder);
    const bool hidden = has(split(lower(relative.parent_path().generic_string()), '/'), "hidden");
    const std::string stem = one_line(file.stem().string());
    for (std::size_t i = 0; i < list->items.size(); ++i) {
        auto found = read_case(list->items[i], assignment, oracle, problems);
        if (!found) continue;
        if (found->name.empty()) found->name = cat(stem, hidden ? "-hidden-" : "-", i + 1);
        found->file = relative.generic_string();
        found->group = replace_all(replace_all(stem, "-", " "), "_", " ");
        found->hidden = hidden;
        cases.push_back(std::move(*found));
    }
}

std::vector<fs::path> case_files(const Assignment& assignment, Problems& problems) {
    const fs::path& folder = assignment.case_folder;
    std::vector<fs::path> files;
    if (assignment.case_files) {
        for (const auto& file : *assignment.case_files) files.push_back(folder / file);
        std::sort(files.begin(), files.end());
        return files;
    }
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, fs::directory_options::follow_directory_symlink, error),
         end;
         !error && at != end; at.increment(error)) {
        const std::string name = lower(at->path().filename().string());
        if (name.starts_with('.') || name == "__macosx") {
            at.disable_recursion_pending();
        } else if (name.ends_with(".yaml") || name.ends_with(".yml")) {
            files.push_back(at->path());
        } else if (name.ends_with(".yaml.txt") || name.ends_with(".yml.txt")) {
            problems.add({at->path().string()}, "this would not be read. Remove '.txt' from its name.");
        }
    }
    if (error) problems.add({folder.string()}, "cannot read this folder of cases: " + error.message());
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace

Case make_case(const Assignment& assignment, PuzzlePtr puzzle, bool speed) {
    Case result;
    const int size = puzzle->size();
    const auto step = assignment.time_limit_up_to_size.lower_bound(size);
    result.time_limit = step != assignment.time_limit_up_to_size.end() ? step->second : assignment.time_limit;
    if (speed) result.time_limit = assignment.speed_time_limit;
    result.track = size == assignment.fallback_size ? Track::fallback : speed ? Track::speed : Track::main;
    result.puzzle = std::move(puzzle);
    return result;
}

std::vector<Case> read_cases(const Assignment& assignment, const Oracle* oracle, Problems& problems) {
    const std::size_t earlier_problems = problems.size();
    std::vector<Case> cases;
    for (const auto& file : case_files(assignment, problems)) {
        read_case_file(file, assignment, oracle, cases, problems);
    }
    std::map<std::string, Place> named;
    for (const auto& c : cases) {
        if (const auto [first, is_new] = named.emplace(c.name, c.place); !is_new) {
            problems.add(c.place, cat("the name '", c.name, "' is already used at ", describe(first->second),
                                      ". Rename one."));
        }
    }
    const auto scores = [](const Case& c) { return c.track != Track::fallback && c.weight > 0; };
    if (problems.size() == earlier_problems && std::none_of(cases.begin(), cases.end(), scores)) {
        problems.add({assignment.case_folder.string()},
                     "holds no full-size case with a weight. Add a .yaml file with one.");
    }
    // Among equals the files take turns, so that the opening cases, whose time-outs skip all the rest, are
    // not of one kind.
    std::map<std::string, int> turn_of;
    std::map<std::string, int> turns_taken;
    for (const auto& c : cases) turn_of[c.name] = turns_taken[cat(c.file, c.answer.solvable ? "+" : "-")]++;
    const auto lightness = [&](const Case& c) {
        return std::tuple(c.track, c.puzzle->size(), !c.answer.solvable, c.hidden, turn_of[c.name],
                          c.group != "basics");
    };
    std::stable_sort(cases.begin(), cases.end(),
                     [&](const Case& a, const Case& b) { return lightness(a) < lightness(b); });
    return cases;
}

}  // namespace pg::inline course
