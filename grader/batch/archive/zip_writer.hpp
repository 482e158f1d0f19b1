#pragma once

#include <memory>

#include "batch/archive/utf8_names.hpp"
#include "util/files.hpp"

struct archive;

namespace pg {

/// Writes a zip that appears, whole, at `finish`. The same files give the same bytes. Throws GraderError.
class ZipWriter {
public:
    explicit ZipWriter(fs::path path);
    ZipWriter(const ZipWriter&) = delete;
    ~ZipWriter();

    void add(const std::string& name, std::string_view content);
    void finish();

private:
    void check(bool succeeded) const;

    Utf8Names utf8_;
    fs::path path_;
    fs::path draft_;
    std::unique_ptr<archive, int (*)(archive*)> handle_;
};

}  // namespace pg
