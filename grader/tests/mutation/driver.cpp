// Usage: driver MUTANT SKIPPED < JOBS
// Runs one mutant on each line of JOBS but the first SKIPPED. A line is a limit in microseconds of CPU time,
// and the arguments. After the mutant's own output comes "\x1f", the microseconds that it took, and "\x1e".

#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

/// Defined by the generated source that holds the mutants.
void run_mutant(int mutant, std::vector<std::string>& arguments);

// The linker's bounds of the program's global and static variables.
extern "C" char __data_start[], _end[];

int main(int argc, char** argv) {
    const rlimit memory{1U << 30U, 1U << 30U};
    const rlimit no_core{0, 0};
    if (argc != 3 || setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_CORE, &no_core) != 0) return 2;
    const std::vector<char> variables(+__data_start, +_end);
    int skipped = std::stoi(argv[2]);
    for (std::string line; std::getline(std::cin, line);) {
        if (skipped-- > 0) continue;
        std::istringstream job(line);
        long limit = 0;
        job >> limit;
        std::vector<std::string> arguments;
        for (std::string word; job >> word;) arguments.push_back(word);

        // Each line starts as a new process would, at a small part of the cost.
        std::copy(variables.begin(), variables.end(), +__data_start);
        close(STDERR_FILENO + 1);
        const itimerval timer{{}, {limit / 1'000'000, limit % 1'000'000}};
        setitimer(ITIMER_PROF, &timer, nullptr);
        const std::clock_t start = std::clock();
        try {
            run_mutant(std::stoi(argv[1]), arguments);
        } catch (...) {
            _exit(1);
        }
        std::printf("\x1f%ld\x1e", std::clock() - start);
        std::fflush(stdout);
    }
    _exit(0);
}
