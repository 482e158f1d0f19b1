#pragma once

#include <functional>
#include <memory>

#include "util/digest.hpp"
#include "util/files.hpp"

namespace pg::inline util {

/// Bytes that may be too many to keep in memory: a text, or a file that is read when it is needed. Copies are
/// cheap, and any thread may use one.
class Blob {
public:
    Blob() : Blob(std::string()) {}
    Blob(std::string text);
    Blob(std::string_view text) : Blob(std::string(text)) {}
    Blob(const char* text) : Blob(std::string(text)) {}
    /// `home` is kept for as long as the blob is. Throws InputError if the file is unreadable or past
    /// `limit`.
    static Blob of_file(const fs::path& file, Bytes limit, std::shared_ptr<const TempFolder> home = {});

    Bytes size() const;
    const Digest& digest() const;
    /// At most `count` bytes. Throws GraderError if the file has changed.
    std::string read(std::uint64_t offset = 0, std::uint64_t count = UINT64_MAX) const;
    /// Creates the folders above it. Throws GraderError.
    void write_to(const fs::path& path) const;

private:
    struct State;

    std::shared_ptr<State> state_;
};

}  // namespace pg::inline util
