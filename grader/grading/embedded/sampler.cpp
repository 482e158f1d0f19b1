// Linked into a build that may never end. After it has run for a while, it writes the calls that are under
// way to the grader's channel, several times over and innermost first, and then ends the program:
//
//     sample FRAME...
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>
#include <unwind.h>

#include <csignal>
#include <cstdio>

namespace {

char line[4096];
size_t length = 0;

_Unwind_Reason_Code add_frame(_Unwind_Context* frame, void*) {
    int interrupted = 0;
    const size_t address = _Unwind_GetIPInfo(frame, &interrupted);
    if (length + 32 > sizeof line) return _URC_END_OF_STACK;
    // A caller's address is that of the instruction after the call.
    length += static_cast<size_t>(
        std::snprintf(line + length, 32, " %zu", interrupted != 0 ? address : address - 1));
    return _URC_NO_REASON;
}

void take_sample(int) {
    static int taken = 0;
    length = static_cast<size_t>(std::snprintf(line, 32, "\nsample"));
    _Unwind_Backtrace(add_frame, nullptr);
    // Not `write`, which a student's global variable may be called.
    const iovec whole{line, length};
    if (writev(3, &whole, 1) < 0 || ++taken == 40) _exit(0);
}

_Unwind_Reason_Code stop_at_once(_Unwind_Context*, void*) { return _URC_END_OF_STACK; }

[[gnu::constructor(101)]] void start() {
    // The unwinder prepares itself on its first call, which must not be in a signal handler.
    _Unwind_Backtrace(stop_at_once, nullptr);
    struct sigaction action {};
    action.sa_handler = take_sample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGALRM, &action, nullptr);
    const itimerval times{{0, 5000}, {0, 400000}};
    setitimer(ITIMER_REAL, &times, nullptr);
}

}  // namespace
