#pragma once

#include <memory>
#include <mutex>

#include "batch/results/stored.hpp"

namespace pg::inline batch {

/// The names in a result folder.
namespace outputs {
constexpr const char* manifest = "class.json";
constexpr const char* gradebook = "gradebook.csv";
constexpr const char* upload = "upload.csv";
constexpr const char* entries = "entries.csv";
constexpr const char* changes = "changes.csv";
constexpr const char* report = "index.html";
constexpr const char* feedback = "feedback.zip";
constexpr const char* overrides = "overrides.yaml";
constexpr const char* students = "students";
constexpr const char* former = "former";
}  // namespace outputs

/// Throws InputError if a run that writes to `out` would change `input`, or read its own output as input.
void check_apart(const fs::path& input, const fs::path& out, std::string_view option = "--out");

/// A result folder, locked for as long as this lives: a second run waits for the first. Each file in it is
/// whole at every moment. Any thread may read and write records.
class ResultFolder {
public:
    enum class Access { read, write };

    /// For writing, creates it. Throws InputError if it holds files of those names that are not ours.
    ResultFolder(fs::path path, Access access);

    const fs::path& path() const { return path_; }
    fs::path folder_of(const StudentId& id) const { return path_ / outputs::students / id.folder(); }

    /// Nothing if there is none. Throws InputError if it is damaged, or of a newer format.
    std::optional<Manifest> load_manifest() const;
    void save(const Manifest& manifest) const;

    /// Nothing if there is none or it is damaged.
    std::optional<StudentRecord> load_record(const StudentId& id) const;
    void save(const StudentId& id, const StudentRecord& record) const;

    /// What earlier runs left for the next. Throws InputError if they were of another shard.
    History history(const Shard& shard) const;

    /// Marks the folder unfinished, and removes what must not be uploaded once grades may have changed.
    void begin(Manifest manifest) const;

    /// Moves the folders of all but these students to `former`.
    void retire_all_but(const std::vector<Student>& students) const;

private:
    /// Parsing is most of the cost of a small regrade, which reads each record three times. The lock keeps
    /// these copies true.
    struct Memo {
        std::mutex mutex;
        std::map<StudentId, StudentRecord> records;
        Bytes room;  ///< For more of them, as JSON.
    };
    void remember(const StudentId& id, const StudentRecord& record, std::size_t size) const;

    fs::path path_;
    Descriptor lock_;
    std::unique_ptr<Memo> memo_ = std::make_unique<Memo>();
};

/// Atomically, and only if that changes the file.
void update_file(const fs::path& path, std::string_view content);

}  // namespace pg::inline batch
