#include "kinds/tiles/tiles.hpp"

#include <random>

#include "kinds/tiles/board_check.hpp"
#include "tests/support/plain_solvers.hpp"
#include "tests/support/support.hpp"

namespace pg::test {
namespace {

using namespace tiles;

const std::string input_rows = "aDBc bCad daDc\nbdAA CDca dbcB\naCBd ADcB AbbD\n";
const std::string board_rows = "aDBc bCad daDc\nbdAA AbbD dbcB\naCDc BADc CBda\n";
const std::string yes = "Yes, there is a solution.\n";

const Tiles& mended() {
    static const Tiles puzzle(parse_grid(input_rows));
    return puzzle;
}

Judgement judged(const std::string& output, bool solvable = true, Delivery delivery = Delivery::argument) {
    return mended().judge({output}, {solvable}, delivery);
}

/// The board, with `cell` a pattern for each tile in which N, E, S and W stand for its edges.
std::string drawn(const Strings& cell, const std::string& between_rows, const std::string& row_end = "\n") {
    const Grid board = parse_grid(board_rows);
    std::string text = between_rows;
    for (std::size_t first = 0; first < 9; first += 3) {
        for (const auto& pattern : cell) {
            for (std::size_t i = first; i < first + 3; ++i) {
                for (const char c : pattern)
                    text += has(std::string_view("NESW"), c) ? board[i][std::string_view("NESW").find(c)] : c;
            }
            text += row_end;
        }
        text += between_rows;
    }
    return text;
}

TEST_CASE("the handout's example is solvable only once mended") {
    CHECK(solver_for(mended()).count(mended()) == 16);
    CHECK(solver_for(mended()).count(Tiles(parse_grid(replace_all(input_rows, "AbbD", "Abbd")))) == 0);
}

TEST_CASE("each wrong board is told what is wrong with it") {
    const auto with = [](const char* from, const char* to) {
        return mended().check(replace_all(board_rows, from, to));
    };
    CHECK(with("CBda", "BdaC").message ==
          "c meets B between row 2 column 3 and row 3 column 3, but c matches only C");
    CHECK_CONTAINS(with("CBda", "BdaC").detail, "✗✗✗");
    CHECK_CONTAINS(with("aDBc", "acBD").message, "acBD at row 1 column 1 is the mirror image");
    CHECK_CONTAINS(with("aDBc", "bDBc").message, "bDBc at row 1 column 1 is not a turn of any input tile");
    CHECK_CONTAINS(with("CBda", "aDBc").message, "on the board 2 times, but the input has 1");
}

TEST_CASE("what people write for no is no") {
    for (const char* text :
         {"No, there is no solution.",
          "No solution found",
          "There isn't a solution",
          "There isn’t a solution",
          "not solvable",
          "This puzzle cannot be solved.",
          "Found 0 solutions",
          "NO",
          "no.",
          "Unsolvable!",
          "Solutions found: 0",
          "Solvable: no",
          "Is there a solution? No",
          "Solution: none",
          "Solution:\nNone",
          "Sorry, I could not find a solution :(",
          "A solution does not exist",
          "No valid arrangement exists.",
          "Searching for a solution...\nNo solution after trying 5000 placements.\nSolved in 0.01 s",
          "Tile solver\nChecking if there is a solution\n\033[1;31mNo solution\033[0m\r\n",
          "Result: false",
          "There are no solutions for p1.txt",
          "It is impossible to arrange these tiles",
          "Unable to solve the puzzle",
          "This program finds a solution to the puzzle.\nNo solution.",
          "Number of solutions: 0",
          "The tiles cannot be arranged.",
          "The tiles do not fit together.",
          "Puzzle unsolved.",
          "NO_SOLUTION",
          "It may not be solved.",
          "Checked every arrangement, none of them work.",
          "Searching for a solution... none found.",
          "Solving...\nfailed",
          "Working on the solution...\nCould not find one.",
          "Computing a solution... sorry, I didn't find any",
          "Solution search\nUnable to find one",
          "Getting the solution\nThere isn't one.",
          "It is unable to be solved",
          "No, there is no solution.\nTry again with a puzzle that has a solution.",
          "The puzzle has no solution.\nTry again? (yes/no)"}) {
        CHECK_MESSAGE(judged(text, false).verdict == Verdict::right, std::string(text));
        CHECK_MESSAGE(judged(input_rows + text, true).verdict == Verdict::wrong_answer, std::string(text));
    }
}

TEST_CASE("what people write for yes is yes") {
    for (const char* text : {"Yes, there is a solution.",
                             "Solution found!",
                             "YES",
                             "Yes! Here it is:",
                             "Found 16 solutions",
                             "Solved!",
                             "Solution:",
                             "The puzzle is solvable",
                             "Solvable: yes",
                             "A solution exists:",
                             "Solution 0:",
                             "Success!",
                             "No file given. Enter a name: Yes, there is a solution.",
                             "no match, backtracking\nfits: no\nFound a solution",
                             "No solution with tile 3 here\nno solution yet\nSolution found in 0.003 s",
                             "Here is the solution",
                             "Solution found with no errors (it may not be unique)",
                             "The puzzle can be solved",
                             "Searching for a solution... found one!",
                             "I found one!"}) {
        CHECK_MESSAGE(judged(cat(text, "\n", board_rows, "No more solutions.\n")).verdict == Verdict::right,
                      std::string(text));
    }
}

TEST_CASE("chatter does not cancel a verdict") {
    for (const std::string& chatter :
         Strings{"Puzzle to be solved:\n" + input_rows,
                 "The tiles as given are not a solution. Rearranging...\n", "Initial board is not solved.\n",
                 "Prints \"No solution\" if none exists.\n", "There may be no solution.\n",
                 "This program finds a solution, or says that there is no solution.\n",
                 "Dead ends (no solution): 412\n", "depth 3: no solution\n",
                 "Give me tiles that have a solution\n"}) {
        INFO(chatter);
        CHECK(judged(cat(chatter, "File: ", yes, board_rows, chatter)).verdict == Verdict::right);
        CHECK(judged(cat(chatter, "No, there is no solution.\n", chatter), false).verdict == Verdict::right);
    }
    CHECK(judged(cat("Tiles to be solved:\n", input_rows, "Solution:\n", board_rows)).verdict ==
          Verdict::right);
    CHECK(judged("No solution.\nAt last we have found a solution:\n" + board_rows).verdict ==
          Verdict::bad_output);
    CHECK(judged("Initial board is not solved.\nSolution:\n" + board_rows).verdict == Verdict::bad_output);
    CHECK(judged(yes + "No, there is no solution.\n", false).verdict == Verdict::bad_output);
}

TEST_CASE("silence, errors, both verdicts and a bare yes are unreadable") {
    for (const std::string& text :
         Strings{"", "Could not open the file", "Error: no such file", "File not found", "Not found",
                 "Solution finder\nFile not found", "Usage: hmwk4 FILE", "Solving...", yes, input_rows + yes,
                 board_rows, yes + board_rows + "No solution.", yes + "aDBc bCad daDc\nbdAA AbbD dbcB\n"}) {
        CHECK_MESSAGE(judged(text, false).verdict == Verdict::bad_output, text);
        CHECK_MESSAGE(judged(text, true).verdict == Verdict::bad_output, text);
    }
}

TEST_CASE("tile numbers with turns are unreadable, not a wrong board") {
    std::string numbers;
    std::string listed;
    for (std::size_t i = 0; i < 9; ++i) {
        numbers += cat(8 - i, "(", i % 4, ")", i % 3 == 2 ? "\n" : " ");
        listed += cat("Tile ", 8 - i, ": ", words(input_rows)[8 - i], " turned ", i % 4 * 90, "\n");
    }
    for (const std::string& text : {yes + numbers, input_rows + yes + numbers, yes + listed,
                                    cat(yes, "Tiles:\n", input_rows, numbers), "Solution:\n" + numbers}) {
        const Judgement judgement = judged(text);
        CHECK_MESSAGE(judgement.verdict == Verdict::bad_output, text);
        CHECK_CONTAINS(judgement.detail, "Tile numbers");
    }
    CHECK(judged(cat("Working on the solution...\n", input_rows, "Could not find one."), false).verdict ==
          Verdict::right);
}

TEST_CASE("a board is read however it is drawn") {
    const std::string boxes = drawn(
        {"|     N     ", "|           ", "|W         E", "|           ", "|     S     "}, "-----\n", "|\n");
    for (const std::string& board :
         {boxes, replace_all(boxes, " ", "\xC2\xA0"), replace_all(boxes, " ", "\xA0"),
          replace_all(boxes, "\n", "\r\n"), replace_all(replace_all(boxes, "|", "│"), "-", "─"),
          drawn({"| N |", "|W E|", "| S |"}, "+-+\n+-+\n"), drawn({" N ", "W E", " S "}, ""),
          drawn({"\tN", "W5E\t", "\tS"}, "\n"), drawn({"\033[32mN\033[0m ", "\033[1mW E\033[m ", "S "}, ""),
          drawn({"[N,E,S,W] "}, ""), drawn({"tile: NESW\n"}, ""), drawn({"NESW "}, "", " "),
          drawn({" N \nW E\n S \n\n"}, ""), drawn({"top=N right=E bottom=S left=W\n"}, ""),
          drawn({" N ", "W E", " S "}, "Row:\n"), drawn({"| N |", "|W T1 E|", "| S |"}, "o--o\n"),
          drawn({"| N |", "|W A2 E|", "| S |"}, ""), drawn({" N ", "W r=1 E ", " S "}, "", " row 1\n")}) {
        CHECK_MESSAGE(judged(cat(input_rows, yes, "Here is a board\n", board, "Have a nice day\n")).verdict ==
                          Verdict::right,
                      board);
    }
}

TEST_CASE("the first board after the verdict counts, or else one before it that is no echo") {
    CHECK(judged(yes + board_rows + "\n" + input_rows).verdict == Verdict::right);
    CHECK(judged(yes + input_rows + "\n" + board_rows).verdict == Verdict::wrong_answer);
    CHECK_CONTAINS(judged(yes + input_rows).message, "is the input unchanged");
    CHECK(judged(cat(yes, "Original tiles:\n", input_rows, "Arranged:\n", board_rows)).verdict ==
          Verdict::right);
    CHECK(judged(cat(yes, "Original tiles:\n", input_rows)).verdict == Verdict::wrong_answer);
    CHECK(judged(cat(yes, "Input:\n", replace_all(board_rows, "CBda", "BdaC"), "\n", board_rows)).verdict ==
          Verdict::wrong_answer);
    std::string side_by_side = yes;
    for (std::size_t row = 0; row < 3; ++row)
        side_by_side += cat(lines(input_rows)[row], " -> ", lines(board_rows)[row], "\n");
    CHECK(judged(side_by_side).verdict == Verdict::right);
    CHECK(judged(input_rows + "\n" + board_rows + yes).verdict == Verdict::right);
}

TEST_CASE("without an argument the program must prompt") {
    for (const char* prompt :
         {"Enter the file's name: ", "File? ", "> ", "Archivo\n", "Please enter a file "}) {
        CHECK_MESSAGE(judged(prompt + yes + board_rows, true, Delivery::prompt).verdict == Verdict::right,
                      std::string(prompt));
        CHECK_MESSAGE(judged(cat(prompt, "No solution"), false, Delivery::prompt).verdict == Verdict::right,
                      std::string(prompt));
    }
    CHECK(judged(input_rows + yes + board_rows, true, Delivery::prompt).verdict == Verdict::bad_output);
    CHECK(mended().judge({"No", "File: "}, {false}, Delivery::prompt).verdict == Verdict::right);
}

TEST_CASE("the reference and the validator agree with a plain brute force on random tiles") {
    std::mt19937 random(3);
    int solvable = 0;
    for (int round = 0; round < 300; ++round) {
        Grid grid(round % 2 == 0 ? 4 : 9);
        for (auto& tile : grid) {
            for (char& edge : tile)
                edge = "aAbBcCdD"[random() % (grid.size() == 4 || round % 10 == 1 ? 6 : 8)];
        }
        if (round % 3 == 0) grid[0] = turned(grid[1]);
        INFO(format_grid(grid));
        std::uint64_t count = 0;
        std::set<Grid> boards;
        for_each_placement(grid, [&](const Grid& board) {
            ++count;
            boards.insert(board);
        });
        REQUIRE(solver_for(Tiles(grid)).count(Tiles(grid)) == count);
        REQUIRE(solver_for(Tiles(grid)).solve(Tiles(grid)).solvable == (count > 0));
        if (count > 0) ++solvable;
        for (int trial = 0; trial < 20; ++trial) {
            Grid board = boards.empty() ? grid : *boards.begin();
            Edges& tile = board[random() % board.size()];
            if (trial % 4 == 1) tile = turned(tile);
            if (trial % 4 == 2) tile[random() % 4] = "aAbBcCdD"[random() % 8];
            if (trial % 4 == 3) std::swap(tile, board[random() % board.size()]);
            REQUIRE(fault_in(grid, board).has_value() != boards.contains(board));
        }
    }
    CHECK((solvable > 50 && solvable < 290));
}

}  // namespace
}  // namespace pg::test
