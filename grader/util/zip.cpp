#include "util/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <unistd.h>

#include <array>
#include <memory>

#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline util {
namespace {

using ZipReader = std::unique_ptr<void, int (*)(void*)>;

ZipReader open_zip(const fs::path& path) { return {unzOpen64(path.c_str()), unzClose}; }

}  // namespace

ZipWriter::ZipWriter(fs::path path) : path_(std::move(path)), draft_(unfinished_beside(path_)) {
    std::error_code ignored;
    fs::create_directories(path_.parent_path(), ignored);
    handle_ = zipOpen64(draft_.c_str(), APPEND_STATUS_CREATE);
    check(handle_ != nullptr);
}

ZipWriter::~ZipWriter() {
    if (handle_ != nullptr) zipClose(handle_, nullptr);
    unlink(draft_.c_str());
}

void ZipWriter::add(const std::string& name, std::string_view content) {
    constexpr unsigned made_on_unix = 3U << 8U;
    constexpr unsigned names_in_utf8 = 1U << 11U;
    zip_fileinfo info{};
    info.tmz_date.tm_year = 2020;
    info.tmz_date.tm_mday = 1;
    info.external_fa = (content.starts_with("#!") || content.starts_with("\177ELF") ? 0100755UL : 0100644UL)
                       << 16U;
    check(zipOpenNewFileInZip4(handle_, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                               Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                               nullptr, 0, made_on_unix, names_in_utf8) == ZIP_OK);
    check(zipWriteInFileInZip(handle_, content.data(), static_cast<unsigned>(content.size())) == ZIP_OK);
    check(zipCloseFileInZip(handle_) == ZIP_OK);
}

void ZipWriter::finish() {
    check(zipClose(std::exchange(handle_, nullptr), nullptr) == ZIP_OK);
    check(rename(draft_.c_str(), path_.c_str()) == 0);
}

void ZipWriter::check(bool succeeded) const {
    if (!succeeded) throw_errno("cannot write " + path_.string());
}

void write_zip(const fs::path& path, const FileSet& files) {
    ZipWriter zip(path);
    for (const auto& [name, content] : files) zip.add(name, content);
    zip.finish();
}

FileSet read_own_zip(const fs::path& path) {
    const ZipReader zip = open_zip(path);
    const auto check = [&](bool succeeded) {
        if (!succeeded) throw InputError(one_line(path.string(), 400) + ": not a readable zip");
    };
    unz_global_info whole{};
    check(zip && unzGetGlobalInfo(zip.get(), &whole) == UNZ_OK);
    FileSet files;
    for (uLong i = 0; i < whole.number_entry; ++i) {
        unz_file_info info{};
        std::array<char, 4096> name{};
        check(i == 0 || unzGoToNextFile(zip.get()) == UNZ_OK);
        check(unzGetCurrentFileInfo(zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) ==
              UNZ_OK);
        check(info.uncompressed_size <= mib(256).count && is_within(fs::path("zip") / name.data(), "zip"));
        std::string& content = files[name.data()];
        content.resize(info.uncompressed_size);
        check(unzOpenCurrentFile(zip.get()) == UNZ_OK);
        check(unzReadCurrentFile(zip.get(), content.data(), static_cast<unsigned>(content.size())) ==
              static_cast<int>(content.size()));
        check(unzCloseCurrentFile(zip.get()) == UNZ_OK);
    }
    return files;
}

bool zip_holds(const fs::path& path, const std::string& name) {
    const ZipReader zip = fs::is_regular_file(path) ? open_zip(path) : ZipReader(nullptr, unzClose);
    return zip && unzLocateFile(zip.get(), name.c_str(), 1) == UNZ_OK;
}

}  // namespace pg::inline util
