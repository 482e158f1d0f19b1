#include "util/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "util/encoding.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace pg::inline util {
namespace {

bool is_capable_terminal(std::FILE* stream) {
    const char* kind = std::getenv("TERM");
    return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

bool wants_colour(std::FILE* stream) {
    const char* refused = std::getenv("NO_COLOR");
    return is_capable_terminal(stream) && (refused == nullptr || *refused == '\0');
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw_errno("cannot write to standard output");
    }
}

void print_notice(std::string_view line) { std::fputs((inert(line) + "\n").c_str(), stderr); }

StatusLine::StatusLine() : live_(is_capable_terminal(stderr)) {}

void StatusLine::show(std::string_view status) {
    const std::lock_guard lock(mutex_);
    if (live_) {
        winsize window{};
        const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 2;
        std::fputs(cat("\r", one_line(status, known ? window.ws_col - 2U : 78U), "\033[K").c_str(), stderr);
        visible_ = true;
    } else if (const auto now = std::chrono::steady_clock::now(); now - last_ > std::chrono::seconds(5)) {
        last_ = now;
        print_notice(one_line(status));
    }
}

void StatusLine::clear() {
    const std::lock_guard lock(mutex_);
    if (std::exchange(visible_, false)) std::fputs("\r\033[K", stderr);
}

}  // namespace pg::inline util
