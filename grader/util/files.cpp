#include "util/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <random>

#include "util/encoding.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"

namespace pg::inline util {
namespace {

/// Errors name `shown`, which is the file that the user knows.
void write_as(const fs::path& path, std::string_view content, const fs::path& shown) {
    const auto create = [&] { return open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666); };
    Descriptor file(create());
    if (!file && errno == ENOENT) {
        std::error_code error;
        fs::create_directories(path.parent_path(), error);
        if (error) throw GraderError(cat("cannot write ", shown.string(), ": ", error.message()));
        file = Descriptor(create());
    }
    if (!file) throw_errno("cannot write " + shown.string());
    while (!content.empty()) {
        const ssize_t written = write(file.get(), content.data(), content.size());
        if (written < 0 && errno != EINTR) throw_errno("cannot write " + shown.string());
        if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
    }
}

}  // namespace

void Descriptor::close() {
    if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

TempFolder::TempFolder() {
    const char* chosen = std::getenv("TMPDIR");
    const fs::path parent = chosen != nullptr && *chosen != '\0' ? fs::absolute(chosen) : "/tmp";
    std::string name = (parent / "puzzlegrade-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw_errno("cannot create a folder in " + parent.string());
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    if (!path_.empty()) fs::remove_all(path_, ignored);
}

std::string read_file(const fs::path& path, Bytes limit, Links links) {
    const auto refuse = [&](std::string_view cause) {
        return InputError(cat(one_line(path.string(), 400), ": ", cause));
    };
    const int flags = O_RDONLY | O_CLOEXEC | (links == Links::refuse ? O_NOFOLLOW | O_NONBLOCK : 0);
    const Descriptor file(open(path.c_str(), flags));
    struct stat status {};
    if (!file || fstat(file.get(), &status) != 0) throw refuse(std::strerror(errno));
    if (links == Links::refuse && !S_ISREG(status.st_mode)) throw refuse("not a regular file");
    std::string content;
    content.reserve(std::min(static_cast<std::uint64_t>(status.st_size), limit.count));
    std::array<char, 65536> buffer;
    while (const ssize_t got = read(file.get(), buffer.data(), buffer.size())) {
        if (got < 0 && errno == EINTR) continue;
        if (got < 0) throw refuse(std::strerror(errno));
        if (content.size() + static_cast<std::size_t>(got) > limit.count) {
            throw refuse("larger than the limit of " + describe(limit));
        }
        content.append(buffer.data(), static_cast<std::size_t>(got));
    }
    return content;
}

void write_file(const fs::path& path, std::string_view content) { write_as(path, content, path); }

fs::path unfinished_beside(const fs::path& path) {
    // Random, since machines that share a folder may also share a process id.
    thread_local std::mt19937_64 random{std::random_device{}()};
    return path.parent_path() / cat(unfinished_prefix, random());
}

bool make_public(const fs::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 &&
           ((status.st_mode & 0777) == 0755 || chmod(path.c_str(), 0755) == 0);
}

void write_atomically(const fs::path& path, std::string_view content) {
    const fs::path draft = unfinished_beside(path);
    try {
        write_as(draft, content, path);
        if (rename(draft.c_str(), path.c_str()) != 0) throw_errno("cannot write " + path.string());
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
}

FileSet read_files(const fs::path& folder, std::size_t most) {
    FileSet files;
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (at->path().filename().string().starts_with('.')) {
            at.disable_recursion_pending();
        } else if (!at->is_symlink() && at->is_regular_file()) {
            if (files.size() == most)
                throw InputError(cat(folder.string(), ": holds more than the limit of ", most, " files"));
            files[at->path().lexically_relative(folder).generic_string()] = read_file(at->path(), mib(16));
        }
    }
    if (error) throw InputError(cat(folder.string(), ": ", error.message()));
    return files;
}

void write_files(const fs::path& folder, const FileSet& files) {
    for (const auto& [path, content] : files) write_file(folder / path, content);
}

void throw_errno(const std::string& what) { throw GraderError(cat(what, ": ", std::strerror(errno))); }

bool is_within(const fs::path& path, const fs::path& folder) {
    const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return !relative.empty() && *relative.begin() != "..";
}

}  // namespace pg::inline util
