#include "batch/merge.hpp"

#include <set>

#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline batch {
namespace {

struct ShardFolder {
    ResultFolder folder;
    Manifest manifest;

    std::string name() const { return one_line(folder.path().string(), 400); }
};

ShardFolder open_shard(const fs::path& path) {
    ShardFolder shard{{path, ResultFolder::Access::read}, {}};
    auto manifest = shard.folder.load_manifest();
    if (!manifest)
        throw InputError(
            cat(shard.name(), " is not a folder of results: it has no ", outputs::manifest, "."));
    if (!manifest->complete) {
        throw InputError(
            cat(shard.name(), ": shard ", describe(manifest->shard), " did not finish. Run it again."));
    }
    shard.manifest = std::move(*manifest);
    return shard;
}

Strings suites_of(const Manifest& manifest, bool with_digests) {
    Strings suites;
    for (const auto& outline : manifest.selected())
        suites.push_back(outline.name + (with_digests ? outline.suite.hex : ""));
    return suites;
}

void check_alike(const ShardFolder& first, const ShardFolder& other) {
    const Manifest& a = first.manifest;
    const Manifest& b = other.manifest;
    const char* difference = a.shard.count != b.shard.count               ? "numbers of shards"
                             : suites_of(a, false) != suites_of(b, false) ? "choices of --assignment"
                             : suites_of(a, true) != suites_of(b, true)
                                 ? "suites: a case or a setting differs"
                             : a.grader != b.grader   ? "versions of puzzlegrade"
                             : a.listing != b.listing ? "downloads"
                                                      : nullptr;
    if (difference == nullptr) return;
    throw InputError(cat(first.name(), " and ", other.name(), " were graded with different ", difference,
                         ". Run every shard again alike; what is unchanged is not redone."));
}

/// By their numbers.
std::map<int, ShardFolder> open_shards(const std::vector<fs::path>& paths) {
    std::map<int, ShardFolder> shards;
    for (const auto& path : paths) {
        ShardFolder shard = open_shard(path);
        if (!shards.empty()) check_alike(shards.begin()->second, shard);
        const Shard which = shard.manifest.shard;
        if (shards.contains(which.number)) {
            throw InputError(cat(shards.at(which.number).name(), " and ", shard.name(), " are both shard ",
                                 describe(which), "."));
        }
        shards.emplace(which.number, std::move(shard));
    }
    Strings missing;
    const int count = shards.begin()->second.manifest.shard.count;
    for (int number = 1; number <= count; ++number) {
        if (!shards.contains(number)) missing.push_back(describe(Shard{number, count}));
    }
    if (!missing.empty()) throw InputError(cat("shards are missing: ", one_line(join(missing, ", ")), "."));
    return shards;
}

/// The overrides that the shards were graded with, for a merge that names none.
std::string inherited_overrides(const std::map<int, ShardFolder>& shards) {
    std::set<std::string> files;
    for (const auto& [number, shard] : shards) {
        const fs::path own = fs::absolute(shard.folder.path() / outputs::overrides);
        const std::string& named = shard.manifest.history.overrides_file;
        if (!named.empty() || fs::exists(own)) files.insert(named.empty() ? own.string() : named);
    }
    if (files.size() > 1) {
        throw InputError(
            cat("the shards have different files of overrides: ", join({files.begin(), files.end()}, ", "),
                ". Put them in one, and name it with --overrides."));
    }
    return files.empty() ? "" : *files.begin();
}

Manifest merged_manifest(const std::map<int, ShardFolder>& shards, History history) {
    Manifest whole = shards.begin()->second.manifest;
    whole.shard = {};
    whole.ledger.clear();
    whole.history = std::move(history);
    std::set<std::tuple<std::string, StudentId, std::string>> listed;
    for (const auto& [number, shard] : shards) {
        const Manifest& part = shard.manifest;
        // What was put aside before the class was split is in every shard's ledger.
        for (const auto& line : part.ledger) {
            if (line.fate == Fate::graded || listed.insert({line.entry, line.student, line.reason}).second) {
                whole.ledger.push_back(line);
            }
        }
        append(whole.history.pins, part.history.pins);
        Strings notices = part.notices;
        if (part.compiler != whole.compiler) {
            notices.push_back(cat("The shards were graded with different compilers: ", whole.compiler, "; ",
                                  part.compiler));
        }
        for (const auto& notice : notices) {
            if (!has(whole.notices, notice)) whole.notices.push_back(notice);
        }
    }
    return whole;
}

StudentRecord checked_record(const ShardFolder& shard, const Student& student, const Overrides& overrides) {
    auto record = shard.folder.load_record(student.id);
    const std::string rerun = cat(" Run shard ", describe(shard.manifest.shard), " again");
    for (const auto& outline : shard.manifest.selected()) {
        const StoredGrade* stored = record ? record->find(outline.name) : nullptr;
        if (stored == nullptr) {
            throw InputError(cat(shard.name(), ": the record of ", describe(student),
                                 " is missing or damaged.", rerun, "."));
        }
        if (stored->choices != overrides.choices(student.id, outline.name)) {
            throw InputError(cat("the overrides change which files of ", describe(student), " are graded.",
                                 rerun, " with the same --overrides."));
        }
    }
    return std::move(record).value();
}

}  // namespace

ClassResults merge_shards(const std::vector<fs::path>& paths, const PublishOptions& publishing) {
    for (const auto& path : paths) check_apart(path, publishing.out);
    const std::map<int, ShardFolder> shards = open_shards(paths);
    const ResultFolder folder(publishing.out, ResultFolder::Access::write);
    Manifest manifest = merged_manifest(shards, folder.history({}));
    if (publishing.overrides.empty() && manifest.history.overrides_file.empty()) {
        manifest.history.overrides_file = inherited_overrides(shards);
    }
    Publisher publisher(publishing, folder, manifest);

    const auto record_of = [&](const Student& student) {
        const auto holder = std::find_if(shards.begin(), shards.end(), [&](const auto& shard) {
            return shard.second.manifest.shard.holds(student.id);
        });
        return checked_record(holder->second, student, publisher.overrides());
    };
    // All are checked before any is copied, so that a refusal leaves an earlier merge as it was.
    const std::vector<Student>& everyone = manifest.everyone;
    const std::vector<AssignmentOutline> outlines = manifest.selected();
    std::vector<std::vector<WorkFound>> work(everyone.size());
    Pool pool(processor_count() - 1);
    pool.for_each(everyone.size(),
                  [&](std::size_t i) { work[i] = work_in(record_of(everyone[i]), outlines); });
    folder.begin(manifest);
    folder.retire_all_but(everyone);
    pool.for_each(everyone.size(),
                  [&](std::size_t i) { folder.save(everyone[i].id, record_of(everyone[i])); });
    return publisher.publish(work, pool);
}

}  // namespace pg::inline batch
