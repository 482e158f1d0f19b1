#pragma once

#include "compile/standard_headers.hpp"
#include "compile/submission.hpp"
#include "course/course.hpp"

namespace pg::inline compile {

/// One source file with all of the student's files that it may include. The compiler is shown these and no
/// others, so their digest is a complete key for its output.
struct Unit {
    std::string path;
    std::map<std::string, std::string> files;  ///< By path, with misspelled includes corrected.
    HeaderSet leading;  ///< The standard headers that it includes before anything else has an effect.
    Strings notes;
    Digest digest;
};

/// One assignment's view of a submission. It remembers which files were read. Any thread may use it.
class Sources {
public:
    Sources(const Submission& submission, const Assignment& assignment, std::string entry);

    const std::string& entry() const { return entry_; }
    const Strings& paths() const { return submission_.paths(); }
    bool holds(const std::string& path) const {
        return std::binary_search(paths().begin(), paths().end(), path);
    }
    /// The paths, with those nearest to `origin` first.
    Strings nearest_to(const std::string& origin) const;

    /// Throws InputError past the submission's limits.
    const std::string& text(const std::string& path);
    Unit unit(const std::string& path);

    /// The paths read so far, sorted.
    Strings read_so_far();
    /// Of the paths and their contents.
    Digest digest_of_files(const Strings& paths);

private:
    std::optional<std::string> resolve(const std::string& from, std::string_view spelled) const;
    void gather(Unit& unit, const std::string& path);

    const Submission& submission_;
    const Harness* harness_;
    std::string entry_;
    std::string starter_header_;  ///< Where the starter's header would lie.
    std::mutex mutex_;
    std::set<std::string> read_;
};

}  // namespace pg::inline compile
