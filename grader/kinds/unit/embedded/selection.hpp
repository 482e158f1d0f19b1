// What the three drivers share. A run either lists the tests, or runs the one that the environment names.
#include <string>

namespace {

/// Null in a run that lists.
const char* wanted_test() { return std::getenv("PUZZLEGRADE_TEST"); }

/// Not a test that the student's own files bring along.
bool is_course_file(const char* path) { return path != nullptr && std::strstr(path, ".course.") != nullptr; }

void send(const char* kind, const std::string& text = "") { send_report(kind, text.data(), text.size()); }

void send_failure(const char* file, long line, const std::string& text) {
    static int sent = 0;
    if (++sent <= 5)
        send("failure", std::string(file != nullptr ? file : "") + ":" + std::to_string(line) + "\n" +
                            text.substr(0, 4000));
}

[[noreturn]] void end_listing() {
    send("listed");
    std::_Exit(0);
}

}  // namespace
