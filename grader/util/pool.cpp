#include "util/pool.hpp"

#include <sched.h>

#include <algorithm>

namespace pg::inline util {

struct Pool::Loop {
    const std::function<void(std::size_t)>& body;
    std::size_t count;
    std::size_t next = 0;
    std::size_t running = 0;
    std::exception_ptr failure{};
    std::condition_variable done{};
};

Pool::~Pool() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    work_.notify_all();
    for (auto& thread : threads_) thread.join();
}

void Pool::run_next(Loop& loop, std::unique_lock<std::mutex>& lock) {
    const std::size_t index = loop.next++;
    if (loop.next == loop.count) loops_.remove(&loop);
    ++loop.running;
    lock.unlock();
    std::exception_ptr failure;
    try {
        loop.body(index);
    } catch (...) {
        failure = std::current_exception();
    }
    lock.lock();
    if (failure && !loop.failure) {
        loop.failure = failure;
        loop.next = loop.count;
        loops_.remove(&loop);
    }
    if (--loop.running == 0) loop.done.notify_all();
}

void Pool::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        work_.wait(lock, [&] { return closing_ || !loops_.empty(); });
        if (loops_.empty()) return;
        run_next(*loops_.back(), lock);
    }
}

void Pool::for_each(std::size_t count, const std::function<void(std::size_t)>& body) {
    if (count == 0) return;
    Loop loop{body, count};
    std::unique_lock lock(mutex_);
    for (std::size_t i = 1; i < count && threads_.size() < wanted_; ++i)
        threads_.emplace_back([this] { serve(); });
    loops_.push_back(&loop);
    work_.notify_all();
    while (loop.next < loop.count) run_next(loop, lock);
    loop.done.wait(lock, [&] { return loop.running == 0; });
    if (loop.failure) std::rethrow_exception(loop.failure);
}

void Pool::widen() {
    constexpr std::size_t most_stand_ins = 64;
    const std::lock_guard lock(mutex_);
    if (!loops_.empty() && threads_.size() < wanted_ + most_stand_ins)
        threads_.emplace_back([this] { serve(); });
}

void Pool::all(const std::vector<std::function<void()>>& jobs) {
    for_each(jobs.size(), [&](std::size_t i) { jobs[i](); });
}

unsigned processor_count() {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace pg::inline util
