#pragma once

#include "util/files.hpp"

namespace pg::inline util {

/// Writes a zip that appears, whole, at `finish`. The same files give the same bytes. Throws GraderError.
class ZipWriter {
public:
    explicit ZipWriter(fs::path path);
    ZipWriter(const ZipWriter&) = delete;
    ~ZipWriter();

    /// A script or a program is marked executable.
    void add(const std::string& name, std::string_view content);
    void finish();

private:
    void check(bool succeeded) const;

    fs::path path_;
    fs::path draft_;
    void* handle_;
};

void write_zip(const fs::path& path, const FileSet& files);
/// For a zip that we wrote; a student's goes through `Unpacker`. Throws InputError.
FileSet read_own_zip(const fs::path& path);
/// False too for a file that is no zip.
bool zip_holds(const fs::path& path, const std::string& name);

}  // namespace pg::inline util
