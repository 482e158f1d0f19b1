#include "sandbox/streams.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "util/errors.hpp"

namespace pg::inline sandbox {

void Capture::add(std::string_view bytes) {
    const bool had_overflowed = overflowed();
    total_ += bytes.size();
    text_ += bytes;
    if (overflowed() && !overflow_.empty()) {
        if (!had_overflowed) file_.reset(std::fopen(overflow_.c_str(), "we"));
        const std::string_view fresh = had_overflowed ? bytes : text_;
        if (file_ && std::fwrite(fresh.data(), 1, fresh.size(), file_.get()) != fresh.size()) file_.reset();
    }
    if (text_.size() > 2 * keep_) cut();
}

std::string Capture::finish() {
    if (!overflowed()) return std::move(text_);
    if (!overflow_.empty() && (!file_ || std::fclose(file_.release()) != 0))
        throw GraderError(cat("cannot store a program's output in ",
                              overflow_.parent_path().parent_path().parent_path().string(),
                              ". The disk may be full, or ulimit -f too low"));
    cut();
    return std::move(text_);
}

bool Feeder::feed() {
    if (pending() >= 0) {
        const std::string piece = command_.input.read(sent_, kib(64).count);
        sent_ += static_cast<std::uint64_t>(
            std::max<ssize_t>(write(child_.input.get(), piece.data(), piece.size()), 0));
        if (pending() >= 0) return false;
    }
    if (!command_.holds_input) {
        child_.input.close();
        return false;
    }
    int unread = 0;
    if (ioctl(child_.input_queue.get(), FIONREAD, &unread) != 0 || unread > 0) return false;
    return std::exchange(offered_space_, offered_space_ || write(child_.input.get(), " ", 1) == 1);
}

}  // namespace pg::inline sandbox
