// Calls the student's function for each three arguments, and reports what it returned the last time.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

extern "C" bool puzzlegrade_call(char** words);

namespace {

constexpr int channel = 3;
bool last = false;
bool graded = false;  // Otherwise a person runs it, perhaps in a debugger.

}  // namespace

extern "C" void puzzlegrade_report_key(char key, unsigned value) {
    if (!last) return;
    if (graded) {
        dprintf(channel, "%u %u\n", static_cast<unsigned char>(key), value);
    } else {
        std::printf("%c=%u ", key, value);
    }
}

int main(int argc, char** argv) {
    if (argc < 4 || argc % 3 != 1) {
        std::fprintf(stderr, "usage: %s SEND MORE MONEY\n", argv[0]);
        return 2;
    }
    graded = fcntl(channel, F_GETFD) != -1;
    for (int first = 1; first + 3 < argc; first += 3) puzzlegrade_call(argv + first);
    last = true;
    const char* returned = puzzlegrade_call(argv + argc - 3) ? "true" : "false";
    if (graded) {
        dprintf(channel, "%s\n", returned);
    } else {
        std::printf("returned %s\n", returned);
    }
    return 0;
}
