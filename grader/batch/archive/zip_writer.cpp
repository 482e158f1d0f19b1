#include "batch/archive/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "util/errors.hpp"
#include "util/text.hpp"

namespace pg {

ZipWriter::ZipWriter(fs::path path)
    : path_(std::move(path)),
      draft_(path_.parent_path() / cat(unfinished_prefix, path_.filename().string())),
      handle_(archive_write_new(), archive_write_free) {
    check(archive_write_set_format_zip(handle_.get()) == ARCHIVE_OK);
    check(archive_write_open_filename(handle_.get(), draft_.c_str()) == ARCHIVE_OK);
}

ZipWriter::~ZipWriter() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
}

void ZipWriter::add(const std::string& name, std::string_view content) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                          archive_entry_free);
    archive_entry_set_pathname(header.get(), name.c_str());
    archive_entry_set_filetype(header.get(), AE_IFREG);
    archive_entry_set_perm(header.get(), 0644);
    archive_entry_set_size(header.get(), static_cast<la_int64_t>(content.size()));
    check(archive_write_header(handle_.get(), header.get()) >= ARCHIVE_WARN);
    check(archive_write_data(handle_.get(), content.data(), content.size()) ==
          static_cast<la_ssize_t>(content.size()));
}

void ZipWriter::finish() {
    check(archive_write_close(handle_.get()) == ARCHIVE_OK);
    if (rename(draft_.c_str(), path_.c_str()) != 0) throw_errno("cannot write " + path_.string());
}

void ZipWriter::check(bool succeeded) const {
    if (succeeded) return;
    errno = archive_errno(handle_.get());
    throw_errno("cannot write " + path_.string());
}

}  // namespace pg
