#include "compile/cache.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pg::inline compile {
namespace {

constexpr Bytes largest_entry = mib(256);

/// Against damage, not forgery: quick enough for a precompiled header on every run.
std::string checksum(std::string_view content) {
    return cat(content.size(), "-", std::hash<std::string_view>{}(content));
}

std::string checksum_of_file(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!file || fstat(file.get(), &status) != 0) return {};
    const auto size = static_cast<std::size_t>(status.st_size);
    void* mapped = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.get(), 0);
    if (mapped == MAP_FAILED) return {};
    std::string sum = checksum({static_cast<const char*>(mapped), size});
    munmap(mapped, size);
    return sum;
}

void mark_used(const fs::path& path) { utimensat(AT_FDCWD, path.c_str(), nullptr, 0); }

bool is_hex(const std::string& name, std::size_t length) {
    return name.size() == length && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace

Cache::Cache(const std::optional<fs::path>& folder, Bytes limit, const std::function<TempFolder()>& stand_in)
    : limit_(limit) {
    std::error_code error;
    if (folder) fs::create_directories(*folder, error);
    const bool usable = folder && !error && access(folder->c_str(), W_OK) == 0;
    folder_ = usable ? fs::absolute(*folder) : temporary_.emplace(stand_in()).path();
}

Cache::~Cache() {
    if (stored_ > 0 && !temporary_) trim();
}

fs::path Cache::path_of(const Digest& key) const { return folder_ / key.hex.substr(0, 2) / key.hex; }

std::optional<std::string> Cache::get(const Digest& key) {
    const fs::path path = path_of(key);
    if (access(path.c_str(), R_OK) != 0) return {};
    try {
        std::string entry = read_file(path, largest_entry, Links::refuse);
        std::string_view value = entry;
        const std::string_view seal = take_line(value);
        if (seal != cat(key.hex, " ", checksum(value))) return {};
        mark_used(path);
        return std::move(entry.erase(0, entry.size() - value.size()));
    } catch (const InputError&) {
        return {};
    }
}

void Cache::put(const Digest& key, std::string_view value) {
    store(path_of(key), cat(key.hex, " ", checksum(value), "\n", value));
}

bool Cache::get_file(const Digest& key, const fs::path& destination) {
    const auto expected = get(digest_of("checksum", key));
    if (!expected) return false;
    const fs::path path = path_of(key);
    std::error_code error;
    fs::create_hard_link(path, destination, error);
    if (error) fs::copy_file(path, destination, error);
    if (error || checksum_of_file(destination) != *expected || !make_public(destination)) {
        fs::remove(destination, error);
        return false;
    }
    mark_used(path);
    return true;
}

void Cache::put_file(const Digest& key, const fs::path& source) {
    // A copy, since whoever made the source may still own it.
    const fs::path path = path_of(key);
    const fs::path draft = unfinished_beside(path);
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (fs::copy_file(source, draft, error) && make_public(draft)) {
        const std::string sum = checksum_of_file(draft);
        const auto size = fs::file_size(draft, error);
        fs::rename(draft, path, error);
        if (!error) {
            stored_ += size;
            put(digest_of("checksum", key), sum);
        }
    }
    fs::remove(draft, error);
}

void Cache::store(const fs::path& path, std::string_view content) {
    try {
        write_atomically(path, content);
    } catch (const GraderError&) {
        return;
    }
    constexpr std::uint64_t block = 4096;
    if ((stored_ += content.size() + block) > limit_.count / 8) trim();
}

/// A ledger of the folder's size spares most runs the walk. Processes may race on it; a walk corrects it.
void Cache::trim() {
    const std::lock_guard lock(mutex_);
    const fs::path ledger = folder_ / "puzzlegrade-cache-size";
    std::uint64_t total = stored_.exchange(0);
    try {
        total += std::stoull(read_file(ledger, kib(1)));
    } catch (const std::exception&) {
        total = limit_.count + 1;
    }
    if (total > limit_.count) total = evict();
    try {
        write_atomically(ledger, cat(total, "\n"));
    } catch (const GraderError&) {
        unlink(ledger.c_str());
    }
}

std::uint64_t Cache::evict() {
    struct Stored {
        std::time_t used;
        std::uint64_t size;
        std::string path;
    };
    std::vector<Stored> entries;
    std::uint64_t total = 0;
    std::error_code error;
    // Only what has our names, in case the user chose a folder that holds other things.
    for (fs::recursive_directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
        const std::string name = at->path().filename().string();
        if (!is_hex(name, 2) || at.depth() > 0) at.disable_recursion_pending();
        struct stat status {};
        const bool ours = at.depth() == 1 && (is_hex(name, 64) || name.starts_with(unfinished_prefix));
        if (!ours || lstat(at->path().c_str(), &status) != 0) continue;
        entries.push_back(
            {status.st_mtime, static_cast<std::uint64_t>(status.st_blocks) * 512, at->path().string()});
        total += entries.back().size;
    }
    if (total <= limit_.count) return total;
    std::sort(entries.begin(), entries.end(),
              [](const Stored& a, const Stored& b) { return a.used < b.used; });
    for (const auto& entry : entries) {
        if (total <= limit_.count / 4 * 3) break;
        unlink(entry.path.c_str());
        total -= entry.size;
    }
    return total;
}

std::shared_ptr<std::mutex> Cache::lock_for(const Digest& key) {
    const std::lock_guard lock(mutex_);
    std::erase_if(locks_, [](const auto& entry) { return entry.second.expired(); });
    auto shared = locks_[key].lock();
    if (!shared) locks_[key] = shared = std::make_shared<std::mutex>();
    return shared;
}

}  // namespace pg::inline compile
