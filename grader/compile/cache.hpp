#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "util/files.hpp"
#include "util/record.hpp"

namespace pg::inline compile {

/// Values stored by a digest of all that made them. Only the grader writes here, never a confined command.
/// A damaged or vanished entry is a miss, and a failure to store one is no error. Threads and processes may
/// share one folder.
class Cache {
public:
    /// Without a folder, or if it cannot be written, a temporary one stands in.
    Cache(const std::optional<fs::path>& folder, Bytes limit, const std::function<TempFolder()>& stand_in);
    /// Removes the entries that were used longest ago, if this process took the folder past its limit.
    ~Cache();

    std::optional<std::string> get(const Digest& key);
    void put(const Digest& key, std::string_view value);

    /// For large values. `get_file` makes `destination` a link to the entry or a copy of it, which must not
    /// be written to.
    bool get_file(const Digest& key, const fs::path& destination);
    void put_file(const Digest& key, const fs::path& source);

    template <class Record>
    std::optional<Record> get_record(const Digest& key) {
        try {
            if (const auto text = get(key)) return decode<Record>(Json::parse(*text));
        } catch (const InputError&) {
            // Written by another version, so a miss.
        }
        return {};
    }

    template <class Record>
    void put_record(const Digest& key, const Record& record) {
        put(key, encode(record).dump(false));
    }

    /// Held while making a key's value, so that threads that want the same value make it once.
    std::shared_ptr<std::mutex> lock_for(const Digest& key);

private:
    fs::path path_of(const Digest& key) const;
    void store(const fs::path& path, std::string_view content);
    void trim();
    std::uint64_t evict();

    std::optional<TempFolder> temporary_;
    fs::path folder_;
    Bytes limit_;
    std::atomic<std::uint64_t> stored_ = 0;
    std::mutex mutex_;
    std::map<Digest, std::weak_ptr<std::mutex>> locks_;
};

}  // namespace pg::inline compile
