// Linked into every program. It does nothing unless the grader asks, through the environment.
#include <sys/time.h>
#include <sys/uio.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>

namespace {

/// Tells the grader, once, that the program has run on for a quarter of a second after its input ended.
void look_for_the_end_of_input(int) {
    static int sightings = 0;
    if ((feof_unlocked(stdin) == 0 && !std::cin.eof()) || ++sightings != 5) return;
    const int saved = errno;
    char notice[] = "past-input\n";
    // Not `write`, which a student's global variable may be called.
    const iovec whole{notice, sizeof notice - 1};
    if (writev(3, &whole, 1) < 0) errno = saved;
}

[[gnu::constructor(101)]] void prepare() {
    if (std::getenv("PUZZLEGRADE_WATCH_INPUT") != nullptr) {
        struct sigaction action {};
        action.sa_handler = look_for_the_end_of_input;
        action.sa_flags = SA_RESTART;
        sigaction(SIGPROF, &action, nullptr);
        const itimerval often{{0, 50000}, {0, 50000}};
        setitimer(ITIMER_PROF, &often, nullptr);
    }
    // As on a terminal, where all that was printed shows before the program waits.
    if (std::getenv("PUZZLEGRADE_UNBUFFERED") != nullptr) std::setvbuf(stdout, nullptr, _IONBF, 0);
    // The machine gives less memory than the course does, so a program must not quietly make do without it.
    if (std::getenv("PUZZLEGRADE_SHORT_OF_MEMORY") != nullptr) {
        std::set_new_handler(std::abort);
        std::atexit([] {
            if (errno == ENOMEM) std::abort();
        });
    }
}

}  // namespace
