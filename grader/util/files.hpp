#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "util/units.hpp"

namespace pg::inline util {

namespace fs = std::filesystem;

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int fd) : fd_(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Descriptor() { close(); }

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }
    void close();

private:
    int fd_ = -1;
};

/// Owns a folder, and removes it with all that it holds.
class TempFolder {
public:
    /// A new private folder in the system's temporary directory.
    TempFolder();
    explicit TempFolder(fs::path existing) : path_(std::move(existing)) {}
    TempFolder(TempFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}
    ~TempFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

enum class Links { follow, refuse };

/// Throws InputError if the file cannot be read or is larger than `limit`. With `Links::refuse`, which is
/// for files that a student controls, it must also be a regular file.
std::string read_file(const fs::path& path, Bytes limit, Links links = Links::follow);

/// Creates the folders above it. Throws GraderError.
void write_file(const fs::path& path, std::string_view content);

/// As `write_file`, but a reader sees the old content or the new, even if we are killed. A kill may leave
/// a file whose name starts with `unfinished_prefix` beside it.
void write_atomically(const fs::path& path, std::string_view content);
constexpr std::string_view unfinished_prefix = ".unfinished-";
/// A fresh name for such a file.
fs::path unfinished_beside(const fs::path& path);

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

/// The regular files below a folder, without dot files. Throws InputError.
FileSet read_files(const fs::path& folder, std::size_t most = 10000);
void write_files(const fs::path& folder, const FileSet& files);

/// Lets every user read and run the file. Returns whether they now can.
bool make_public(const fs::path& path);

/// Throws GraderError with `what` and the text of errno.
[[noreturn]] void throw_errno(const std::string& what);

/// Whether `path` is `folder` or lies below it, going by their names alone.
bool is_within(const fs::path& path, const fs::path& folder);

}  // namespace pg::inline util
