// Linked into a build made with -finstrument-functions. It keeps a tree of the calls, one node for each
// distinct chain of callers, and writes it to the grader's channel when the program ends, crashes or has
// made enough calls:
//
//     call PARENT FUNCTION CALL_SITE COUNT      one for each node, numbered from 1; 0 is the root
//     end finished|stopped|crashed THREADS
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int channel = 3;
constexpr unsigned most_nodes = 40000;
constexpr unsigned most_depth = 4000;

struct Node {
    void* function;
    void* call_site;
    unsigned long count;
    unsigned parent, depth, first_child, next_sibling;
};

Node nodes[most_nodes];
unsigned node_count = 1;
long calls_left = 1000000;
int threads = 0;
bool locked = false;
bool reported = false;
thread_local unsigned current = 0;
thread_local bool counted = false;
char signal_stack[1 << 16];
char report_text[most_nodes * 72];

void report(const char* how) {
    if (__atomic_test_and_set(&reported, __ATOMIC_ACQ_REL)) return;
    char* end = report_text;
    *end++ = '\n';  // After whatever a harness has reported.
    for (unsigned i = 1; i < node_count; ++i) {
        end += std::snprintf(end, 72, "call %u %lu %lu %lu\n", nodes[i].parent,
                             reinterpret_cast<unsigned long>(nodes[i].function),
                             reinterpret_cast<unsigned long>(nodes[i].call_site), nodes[i].count);
    }
    end += std::snprintf(end, 72, "end %s %d\n", how, threads);
    for (char* from = report_text; from < end;) {
        // Not `write`, which a student's global variable may be called.
        const iovec rest{from, static_cast<size_t>(end - from)};
        const ssize_t written = writev(channel, &rest, 1);
        if (written <= 0) break;
        from += written;
    }
    _exit(0);
}

void on_signal(int signal) { report(signal == SIGPROF ? "stopped" : "crashed"); }

[[gnu::constructor(101)]] void start() {
    if (const char* calls = std::getenv("PUZZLEGRADE_CALLS")) calls_left = std::atol(calls);
    const stack_t stack{signal_stack, 0, sizeof signal_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK;
    const int signals[] = {SIGPROF, SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS};
    for (const int signal : signals) sigaction(signal, &action, nullptr);
    // For a loop that calls nothing.
    const itimerval limit{{0, 0}, {2, 0}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    std::atexit([] { report("finished"); });
}

}  // namespace

extern "C" void __cyg_profile_func_enter(void* function, void* call_site) {
    while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) {
    }
    if (!counted) ++threads;
    counted = true;
    unsigned child = nodes[current].first_child;
    while (child != 0 && nodes[child].function != function) child = nodes[child].next_sibling;
    if (--calls_left < 0 || node_count + 1 >= most_nodes || nodes[current].depth >= most_depth) {
        report("stopped");
    } else {
        if (child == 0) {
            child = node_count;
            nodes[child] = {
                function, call_site, 0, current, nodes[current].depth + 1, 0, nodes[current].first_child};
            nodes[current].first_child = node_count++;
        }
        ++nodes[child].count;
        current = child;
    }
    __atomic_clear(&locked, __ATOMIC_RELEASE);
}

extern "C" void __cyg_profile_func_exit(void* function, void*) {
    // An exception or longjmp may have left calls without telling us.
    unsigned node = current;
    while (node != 0 && nodes[node].function != function) node = nodes[node].parent;
    if (node != 0) current = nodes[node].parent;
}
