#include "kinds/tiles/verdict_reader.hpp"

#include <array>
#include <optional>
#include <span>

#include "kinds/tiles/screen.hpp"
#include "util/text.hpp"

namespace pg::inline kinds::tiles {
namespace {

/// Lower-case words between punctuation marks.
struct Clause {
    Strings words;
    char end = '\n';
};

using Words = std::span<const std::string>;

enum Signal : std::size_t { hint_yes, hint_no, plain_yes, plain_no, outright_yes, outright_no, signal_count };

/// `list` is words with a space on both sides of each.
bool listed(const std::string& word, std::string_view list) {
    for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
    }
    return false;
}

std::size_t first_listed(Words words, std::string_view list) {
    std::size_t at = 0;
    while (at < words.size() && !listed(words[at], list)) ++at;
    return at;
}

bool any_listed(Words words, std::string_view list) { return first_listed(words, list) < words.size(); }

bool is_count(const std::string& word) { return std::all_of(word.begin(), word.end(), is_digit); }

constexpr std::string_view main_topics =
    " solution solutions solvable solveable soluble solved solve unsolvable unsolveable insolvable "
    "insoluble ";
constexpr std::string_view side_topics =
    " arrangement arrangements configuration configurations tiling tilings layout layouts arranged arrange "
    "combination combinations placement placements answer way possible impossible luck match matching "
    "together unsolved ";
constexpr std::string_view prompt_words =
    " result answer verdict status file filename name path enter input ";
constexpr std::string_view denials =
    " not isnt arent wasnt cannot cant couldnt doesnt didnt dont impossible none ";

std::vector<Clause> clauses_of(const std::string& line) {
    std::vector<Clause> clauses(1);
    bool in_word = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i] == '_' ? ' ' : line[i];
        if (c == '\'') continue;
        const bool inner_mark =
            (c == '.' || c == '/') && in_word && i + 1 < line.size() && is_word_char(line[i + 1]);
        if (is_word_char(c) || inner_mark) {
            if (!in_word) clauses.back().words.emplace_back();
            clauses.back().words.back() += c;
        } else if (!clauses.back().words.empty() && has(std::string_view(".,;:!?=()[]>|"), c)) {
            clauses.back().end = c;
            clauses.emplace_back();
        }
        in_word = is_word_char(c) || (inner_mark && (c == '/' || is_digit(line[i + 1])));
    }
    if (clauses.back().words.empty()) clauses.pop_back();
    return clauses;
}

/// A clause that is only a value, such as "no" or "3".
std::optional<bool> value_of(const Clause& clause) {
    if (clause.words.size() != 1) return {};
    const std::string& word = clause.words[0];
    if (listed(word, " no nope false none 0 ")) return false;
    if (listed(word, " yes yep true ") || is_count(word)) return true;
    return {};
}

bool is_about_the_search(Words words, std::size_t topic) {
    const Words before = words.first(topic);
    const bool still_to_do = topic >= 2 && words[topic - 2] == "to" && words[topic - 1] == "be" &&
                             !any_listed(before, denials) && !any_listed(before, " unable ");
    const bool supposed = any_listed(before, " may might ") && !any_listed(before, " not ");
    return still_to_do || supposed || any_listed(before, " if whether will being prints ") ||
           any_listed(before, " more other further additional another partial time until ") ||
           any_listed(words, " yet far unique ") ||
           (listed(words[0], " checking searching looking trying finding attempting testing usage ") &&
            !any_listed(before, " no found "));
}

std::optional<Signal> signal_of_sentence(const Clause& clause) {
    const Words words = clause.words;
    std::size_t topic = first_listed(words, main_topics);
    const bool is_main = topic < words.size();
    if (!is_main) topic = first_listed(words, side_topics);
    if (topic == words.size() || clause.end == '?' || is_about_the_search(words, topic)) return {};
    if (!is_main && any_listed(words, " file filename open read argument arguments error ")) return {};

    const Words before = words.first(topic);
    const Words after = words.subspan(topic + 1);
    const std::string& word = words[topic];
    const bool denied =
        any_listed(words, denials) || any_listed(before, " no never without unable failed ") ||
        any_listed(before.last(std::min<std::size_t>(topic, 2)), " 0 zero ") || word.starts_with("uns") ||
        word.starts_with("ins") || (word == "solutions" && words.back() == "0");
    const bool about_a_branch =
        any_listed(after, " here branch path depth position cell level starting tile ");
    if (denied) return is_main && !about_a_branch ? plain_no : hint_no;
    if (word == "solve" || word.starts_with("match")) return {};

    const bool asserted = any_listed(words, " found exists exist has there solvable yes can ") ||
                          (word == "solved" && after.empty()) || (topic > 0 && is_count(before.back()));
    return is_main && asserted ? plain_yes : hint_yes;
}

/// For "Solutions found: 0" or "Result: yes". Other labels, such as "Fits: no", say nothing.
std::optional<Signal> signal_of_value(const Clause& label, const Clause& value, bool positive) {
    const std::size_t topic = first_listed(label.words, " solution solutions solvable solved ");
    const bool is_topic = topic < label.words.size() && !is_about_the_search(label.words, topic) &&
                          !any_listed(label.words, " in after tried checked tested ");
    if (is_topic && any_listed(label.words, " no not ")) return signal_of_sentence(label);
    if (is_count(value.words[0]) && !is_topic) return {};
    if (!is_topic && !any_listed(label.words, prompt_words) &&
        !any_listed(label.words, " solution solvable ")) {
        return {};
    }
    return positive ? plain_yes : plain_no;
}

/// For the end of "Searching for a solution... none found."
std::optional<Signal> signal_of_sequel(const Clause& clause) {
    const auto denies = [](const std::string& word) {
        return listed(word, denials) || listed(word, " no failed nothing unable ");
    };
    const auto is_short = [&](const std::string& word) {
        return denies(word) ||
               listed(word,
                      " find found exist exists one any it such there is was i we am are were "
                      "could can did do does to able but sorry works worked fits ");
    };
    if (!std::all_of(clause.words.begin(), clause.words.end(), is_short)) return {};
    if (std::any_of(clause.words.begin(), clause.words.end(), denies)) return hint_no;
    return any_listed(clause.words, " found exists ") ? std::optional(hint_yes) : std::nullopt;
}

/// Whether the sentence around a clause has no word that a bare verdict would not.
bool is_only_a_verdict(const std::vector<Clause>& clauses, std::size_t at) {
    const auto ends_sentence = [](const Clause& clause) {
        return has(std::string_view(".!?|>"), clause.end) ||
               (clause.end == ':' && any_listed(clause.words, prompt_words)) ||
               (clause.end == ',' && listed(clause.words.back(), " yes no "));
    };
    const auto is_bare = [](const std::string& word) {
        return is_count(word) || listed(word, main_topics) || listed(word, denials) ||
               listed(word,
                      " yes no sorry there theres is are was were be can could has have does do a an any one "
                      "the this "
                      "it i we to for of puzzle tiles valid possible find found exist exists unable ");
    };
    std::size_t first = at;
    while (first > 0 && !ends_sentence(clauses[first - 1])) --first;
    for (std::size_t i = first; i < clauses.size(); ++i) {
        if (!std::all_of(clauses[i].words.begin(), clauses[i].words.end(), is_bare)) return false;
        if (i >= at && (clauses[i].end == ':' || ends_sentence(clauses[i]))) break;
    }
    return true;
}

/// Keeps where each signal is first given.
class Listener {
public:
    std::array<std::optional<std::size_t>, signal_count> first;

    void hear(const std::string& line, std::size_t offset) {
        const auto clauses = clauses_of(line);
        for (std::size_t i = 0; i < clauses.size(); ++i) {
            const std::size_t at = i;
            const bool is_label = i + 1 < clauses.size() && has(std::string_view(":=?"), clauses[i].end);
            const auto value = is_label ? value_of(clauses[i + 1]) : std::nullopt;
            auto signal = value ? signal_of_value(clauses[at], clauses[++i], *value)
                                : signal_of(clauses[at], clauses.size() == 1);
            if (signal >= plain_yes) {
                note(signal, offset);
                if (is_only_a_verdict(clauses, at)) signal = signal == plain_yes ? outright_yes : outright_no;
            }
            note(signal, offset);
            searching_ = searching_ || any_listed(clauses[at].words, " solution solutions solving ");
        }
    }

private:
    std::optional<Signal> signal_of(const Clause& clause, bool alone) const {
        const std::string& word = clause.words[0];
        if (const auto bare = value_of(clause)) {
            if (is_count(word)) return {};
            const bool plain = alone && listed(word, " yes no ");
            return *bare ? (plain ? plain_yes : hint_yes) : (plain ? plain_no : hint_no);
        }
        if (const auto signal = signal_of_sentence(clause)) return signal;
        if (word == "success" || word == "yes") return hint_yes;
        if (word == "none" && any_listed(clause.words, " work works worked fit fits ")) return hint_no;
        return searching_ || clause.words.back() == "one" ? signal_of_sequel(clause) : std::nullopt;
    }

    void note(std::optional<Signal> signal, std::size_t offset) {
        if (signal && !first[*signal]) first[*signal] = offset;
    }

    bool searching_ = false;
};

/// Spares most lines of debug output the work above.
bool may_hold_a_verdict(const std::string& line) {
    static const Strings stems{"sol",      "ye",     "no",     "n't",    "true",     "false",  "success",
                               "possible", "arrang", "config", "tiling", "layout",   "combin", "placem",
                               "answer",   "found",  "fail",   "exist",  "together", "find"};
    return contains_any(line, stems);
}

}  // namespace

Statement read_verdict(std::string_view output) {
    Listener listener;
    for (std::string_view rest = output; !rest.empty();) {
        const std::size_t offset = output.size() - rest.size();
        const std::string line = lower(take_screen_line(rest));
        if (may_hold_a_verdict(line)) listener.hear(line, offset);
    }
    const auto& first = listener.first;
    if (first[outright_yes] && !first[outright_no]) return {Claim::solvable, *first[outright_yes]};
    const bool contested = first[plain_yes] || first[hint_yes];
    if (first[outright_no] && !first[outright_yes])
        return {Claim::unsolvable, *first[outright_no], contested};
    if (first[plain_yes] && first[plain_no]) return {Claim::both};
    if (first[plain_yes]) return {Claim::solvable, *first[plain_yes]};
    if (first[plain_no]) return {Claim::unsolvable, *first[plain_no], contested};
    if (first[hint_yes] && first[hint_no]) return {Claim::mixed, *first[hint_yes]};
    if (first[hint_yes]) return {Claim::hinted, *first[hint_yes]};
    if (first[hint_no]) return {Claim::unsolvable, *first[hint_no]};
    return {};
}

}  // namespace pg::inline kinds::tiles
