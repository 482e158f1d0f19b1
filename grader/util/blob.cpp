#include "util/blob.hpp"

#include <fcntl.h>
#include <sha2.h>
#include <unistd.h>

#include <cstring>
#include <mutex>

#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline util {

struct Blob::State {
    std::string text;
    fs::path file;
    Bytes size;
    std::shared_ptr<const TempFolder> home;
    std::once_flag hashed;
    Digest digest;
};

Blob::Blob(std::string text) : state_(std::make_shared<State>()) {
    state_->size = {text.size()};
    state_->text = std::move(text);
}

Blob Blob::of_file(const fs::path& file, Bytes limit, std::shared_ptr<const TempFolder> home) {
    std::error_code error;
    Blob blob;
    blob.state_->size = {fs::file_size(file, error)};
    const std::string name = one_line(file.string(), 400);
    if (error || access(file.c_str(), R_OK) != 0)
        throw InputError(cat(name, ": ", error ? error.message() : std::strerror(errno)));
    if (blob.size() > limit) throw InputError(cat(name, ": larger than the limit of ", describe(limit)));
    blob.state_->file = fs::absolute(file);
    blob.state_->home = std::move(home);
    return blob;
}

Bytes Blob::size() const { return state_->size; }

const Digest& Blob::digest() const {
    std::call_once(state_->hashed, [&] {
        std::array<char, SHA256_DIGEST_STRING_LENGTH> hex{};
        if (state_->file.empty()) {
            state_->digest = sha256(state_->text);
        } else if (SHA256File(state_->file.c_str(), hex.data()) != nullptr) {
            state_->digest = {hex.data()};
        } else {
            throw_errno("cannot read " + state_->file.string());
        }
    });
    return state_->digest;
}

std::string Blob::read(std::uint64_t offset, std::uint64_t count) const {
    offset = std::min(offset, size().count);
    count = std::min(count, size().count - offset);
    if (state_->file.empty()) return state_->text.substr(offset, count);
    std::string bytes(count, '\0');
    const Descriptor file(open(state_->file.c_str(), O_RDONLY | O_CLOEXEC));
    if (pread(file.get(), bytes.data(), count, static_cast<off_t>(offset)) != static_cast<ssize_t>(count))
        throw GraderError(state_->file.string() + " changed while it was in use");
    return bytes;
}

void Blob::write_to(const fs::path& path) const {
    write_file(path, state_->text);
    std::error_code error;
    if (!state_->file.empty()) fs::copy_file(state_->file, path, fs::copy_options::overwrite_existing, error);
    if (error) throw GraderError(cat("cannot write ", path.string(), ": ", error.message()));
}

}  // namespace pg::inline util
