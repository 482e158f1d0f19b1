#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace pg::inline util {

/// Threads that share out loops, nested ones too. An idle thread joins the newest loop with work left, so
/// that what has been started is finished first.
class Pool {
public:
    /// The caller of `for_each` works too, so 0 runs everything in order.
    explicit Pool(unsigned threads) : wanted_(threads) {}
    Pool(const Pool&) = delete;
    ~Pool();

    /// Calls `body` for 0 to `count - 1`, started in that order, and waits. If one throws, no more are
    /// started and the exception is thrown here.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& body);
    /// Runs a few different jobs side by side.
    void all(const std::vector<std::function<void()>>& jobs);

    /// Starts one more thread, up to a limit, to stand in for one that waits a long time.
    void widen();

private:
    struct Loop;
    void serve();
    void run_next(Loop& loop, std::unique_lock<std::mutex>& lock);

    unsigned wanted_;
    std::mutex mutex_;
    std::condition_variable work_;
    std::list<Loop*> loops_;
    std::vector<std::thread> threads_;
    bool closing_ = false;
};

/// The processors that this process may use.
unsigned processor_count();

}  // namespace pg::inline util
