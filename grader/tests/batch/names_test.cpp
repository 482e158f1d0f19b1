#include "batch/intake/layouts.hpp"
#include "batch/intake/shard.hpp"
#include "batch/progress.hpp"
#include "tests/batch/classroom.hpp"

namespace pg::test {
namespace {

std::string canvas_parts(const char* name) {
    const auto parsed = parse_canvas_name(name);
    return parsed ? cat(parsed->student, "|", parsed->id, "|", parsed->late ? "late" : "", "|", parsed->file)
                  : "no";
}

/// The layout, and then the names at the students' level.
std::string recognised(const Strings& paths) {
    std::vector<Entry> entries;
    for (const auto& path : paths) entries.push_back(make_entry(path, FileType::regular));
    SortedDownload sorting;
    const StudentLevel level = find_students(entries, {{"hmwk4.cc"}, {"summation", "tiles"}}, {}, sorting);
    std::string text = name_of(level.layout);
    for (const auto& item : level.items) text += " " + item.name;
    return text;
}

TEST_CASE("Canvas names give the student, the id, lateness and the file") {
    CHECK(canvas_parts("student01_LATE_4021_918273_hmwk4-2.cc") == "student01|4021|late|hmwk4-2.cc");
    CHECK(canvas_parts("étudiant_x2_4021_918273_my_7_tile.h") == "étudiant_x2|4021||my_7_tile.h");
    CHECK(canvas_parts("LATE_anon_x7Qa2_918273_a.cc") == "anon|x7Qa2|late|a.cc");
    CHECK(canvas_parts("anon_77_918273_a.cc") == "anon|77||a.cc");
    CHECK(canvas_parts("student01_4021_text.html") == "student01|4021||text.html");
    for (const char* other : {"", "_", "student_01.zip", "hw_4_final.zip", "a_1_2", "a_1_2_", "LATE"}) {
        CHECK(canvas_parts(other) == "no");
    }
}

TEST_CASE("Canvas's suffix for a repeated name comes off once") {
    CHECK(without_canvas_suffix("hmwk4-2.cc") == "hmwk4.cc");
    CHECK(without_canvas_suffix("makefile-11") == "makefile");
    CHECK(without_canvas_suffix("a-1.tar.gz") == "a.tar.gz");
    CHECK(without_canvas_suffix("tile-1-2.h") == "tile-1.h");
    CHECK(without_canvas_suffix("tile-0f8fad5b-d9cb-469f-a165-708677289501.h") == "tile.h");
    CHECK(without_canvas_suffix("my-tile.h") == "my-tile.h");
    CHECK(without_canvas_suffix("-1.h") == "-1.h");
}

TEST_CASE("Moodle names are read in their three forms") {
    for (const std::string file : {"", "_", "_my_tile.h"}) {
        const auto parsed = parse_moodle_name("Student_2 A_5521_assignsubmission_file" + file);
        REQUIRE(parsed);
        CHECK(parsed->student == "Student_2 A");
        CHECK(parsed->id == "5521");
        CHECK(parsed->plugin == "file");
        CHECK(parsed->file == (file.size() > 1 ? "my_tile.h" : ""));
    }
    CHECK_FALSE(parse_moodle_name("_assignsubmission_file"));
    CHECK_FALSE(parse_moodle_name("a_b_assignsubmission_file"));
}

TEST_CASE("times are read with their zones") {
    const Moment noon(std::chrono::seconds(1709294400));
    CHECK(parse_moment("2024-03-01 12:00:00.123456000 Z") == noon);
    CHECK(parse_moment("2024-03-01T04:00:00-08:00") == noon);
    CHECK(parse_moment("2024-03-01 17:30 +0530") == noon + std::chrono::seconds(59));
    for (const char* bad :
         {"", "2024-02-30 12:00", "01/03/2024 12:00", "2024-03-01", "2024-03-01 12:00 PST"}) {
        CHECK_FALSE(parse_moment(bad));
    }
}

TEST_CASE("an entry's path is tidied or refused") {
    const auto judged = [](const std::string& path) {
        const Entry entry = make_entry(path, FileType::regular);
        return cat(name_of(entry.kind), " ", entry.path);
    };
    CHECK(judged("./a\\b//c.cc") == "file a/b/c.cc");
    CHECK(judged("caf\xE9.cc") == "file café.cc");
    CHECK(judged("a/.git/objects/1") == "clutter a/.git");
    CHECK(judged("a/.git/../../b") == "refused a/.git/../../b");
    CHECK(judged("..\\b") == "refused ../b");
    CHECK(judged("/etc/b") == "refused /etc/b");
    CHECK(judged("C:\\b") == "refused /C:/b");
    CHECK(judged(std::string(256, 'a')).starts_with("refused"));
}

TEST_CASE("wrapper folders are passed, and a lone student's folder is not") {
    CHECK(recognised({"w/x/a/hmwk4.cc", "w/x/b.zip", "__MACOSX/w/._x", "notes.txt"}) == "plain a b.zip");
    CHECK(recognised({"w/starter.cc", "w/a/hmwk4.cc", "w/b/hmwk4.cc"}) == "plain a b starter.cc");
    CHECK(recognised({"a/hmwk4.cc", "a/old/hmwk4.cc"}) == "plain a");
    CHECK(recognised({"a/src/hmwk4.cc", "a/tests/t.cc"}) == "plain a");
    CHECK(recognised({"a/tiles/hmwk4.cc", "a/summation/p.cpp"}) == "plain a");
    CHECK(recognised({"w/s_1_2_a.cc"}) == "canvas s_1_2_a.cc");
    CHECK(recognised({"S_1_assignsubmission_file/a/hmwk4.cc"}) == "moodle S_1_assignsubmission_file");
    CHECK(recognised({"cs_101_2024_a.zip", "cs_101_2024_b.zip"}).starts_with("plain"));
}

TEST_CASE("no id leaves the folder of students, and no two share a folder") {
    CHECK(StudentId{"4021"}.folder() == "4021");
    CHECK(StudentId{"a/b"}.folder() != StudentId{"a:b"}.folder());
    for (const std::string& id : Strings{"..", "../x", "/", "", std::string(400, 'x')}) {
        const std::string folder = StudentId{id}.folder();
        CHECK((!folder.starts_with('.') && !contains(folder, "/") && folder.size() < 255));
    }
}

TEST_CASE("shards are K/N") {
    CHECK(parse_shard("2/8") == Shard{2, 8});
    for (const char* bad : {"0/2", "3/2", "1", "1/0", "a/b", "1/99999999999"}) {
        CHECK_CONTAINS(input_error([&] { parse_shard(bad); }), "must be K/N");
    }
}

TEST_CASE("progress tells the time left") {
    CHECK(progress_words(0, 40, Seconds(3)) == "Graded 0 of 40");
    CHECK(progress_words(10, 40, Seconds(10)) == "Graded 10 of 40, about 30 s left");
    CHECK(progress_words(1, 66, Seconds(60)) == "Graded 1 of 66, about 1 h 5 min left");
}

}  // namespace
}  // namespace pg::test
