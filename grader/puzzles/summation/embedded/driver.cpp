// Calls the student's function once and reports what it returned. The linker starts the program here, so a
// `main` in the student's file is just an unused function.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

extern "C" bool puzzlegrade_call(char** words);

namespace {

constexpr int channel = 3;
bool graded = false;  // Otherwise a person runs it, perhaps in a debugger.

}  // namespace

extern "C" void puzzlegrade_report_key(char key, unsigned value) {
    if (graded) {
        dprintf(channel, "%u %u\n", static_cast<unsigned char>(key), value);
    } else {
        std::printf("%c=%u ", key, value);
    }
}

extern "C" int __wrap_main(int argc, char** argv) {
    if (argc != 4) {
        std::fprintf(stderr, "usage: %s SEND MORE MONEY\n", argv[0]);
        return 2;
    }
    graded = fcntl(channel, F_GETFD) != -1;
    const char* returned = puzzlegrade_call(argv + 1) ? "true" : "false";
    if (graded) {
        dprintf(channel, "%s\n", returned);
    } else {
        std::printf("returned %s\n", returned);
    }
    return 0;
}
