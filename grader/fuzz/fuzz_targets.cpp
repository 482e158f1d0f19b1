#include "fuzz/fuzz_targets.hpp"

#include "compile/leading_headers.hpp"
#include "compile/messages.hpp"
#include "grading/diagnosis.hpp"
#include "grading/outcome.hpp"
#include "puzzles/summation/summation.hpp"
#include "puzzles/tiles/tiles.hpp"
#include "report/report.hpp"
#include "rules/debug_info.hpp"
#include "rules/declarations.hpp"
#include "rules/swaps.hpp"
#include "rules/trace.hpp"
#include "util/yaml_fields.hpp"

namespace pg::fuzz {
namespace {

void require_inert(const std::string& text) {
    if (inert(text) != text) throw GraderError("text that is not inert");
}

void tile_output(std::string_view bytes) {
    for (const char* input : {"aDBc bCad daDc bdAA CDca dbcB aCBd ADcB AbbD", "AbDb CbaC Bcac Baba"}) {
        const Judgement judgement = tiles::kind().parse(input)->judge({bytes}, {true}, Delivery::prompt);
        require_inert(judgement.message + judgement.detail);
    }
    // No output at all may make this one look solved.
    if (tiles::kind().parse("aaaa aaaa aaaa aaab")->judge({bytes}, {true}, Delivery::argument).verdict ==
        Verdict::right) {
        throw GraderError("an impossible board was accepted");
    }
}

/// A puzzle, and on the next lines an answer.
void puzzle_text(std::string_view bytes) {
    const std::string_view first = take_line(bytes);
    const PuzzlePtr puzzle = (contains(first, "+") ? summation::kind() : tiles::kind()).parse(first);
    require_inert(puzzle->judge({"", "", bytes}, {true}, Delivery::argument).message);
    require_inert(puzzle->check(bytes).message);
}

void source(std::string_view bytes) {
    const std::string text = from_unicode(bytes);
    const Scan file = scan(text, Tokens::keep);
    class_names(file);
    exported_names(file);
    find_swap(text, 1);
    leading_headers({{"a.h", text}}, "a.h");
}

/// What compilers, binutils, sanitizers and the tracer print, all of which a student can shape.
void tool_output(std::string_view bytes) {
    require_inert(first_errors(bytes) + missing_return_in(bytes) + runtime_complaint(bytes) +
                  parse_sanitizer_report(bytes).cause);
    blames_the_adapter(bytes);
    headers_asked_for(bytes);
    parse_symbols(bytes);
    plain_name(bytes);
    names_of_class_objects(bytes);
    parse_trace(bytes);
}

void yaml(std::string_view bytes) {
    Problems problems;
    if (const auto root = parse_yaml(bytes, "file", problems)) {
        const YamlFields fields(&*root, {"a"}, problems);
        fields.text("a");
        fields.texts("a");
        fields.duration("a");
        fields.size("a");
    }
    require_inert(problems.report());
}

void result(std::string_view bytes) {
    const Result parsed = result_from_json(bytes);
    for (const auto& format : format_names()) find_renderer(format)(parsed, {});
}

}  // namespace

const std::map<std::string, Target>& targets() {
    static const std::map<std::string, Target> all = [] {
        std::map<std::string, Target> own{
            {"tile-output", tile_output}, {"puzzle", puzzle_text}, {"source", source},
            {"tool-output", tool_output}, {"yaml", yaml},          {"result", result},
        };
        own.merge(class_targets());
        return own;
    }();
    return all;
}

void feed(Target target, std::string_view bytes) {
    try {
        target(bytes);
    } catch (const InputError&) {
        // Refusing is allowed.
    }
}

}  // namespace pg::fuzz
