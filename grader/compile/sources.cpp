#include "compile/sources.hpp"

#include "compile/leading_headers.hpp"
#include "compile/lexer.hpp"
#include "util/encoding.hpp"
#include "util/errors.hpp"

namespace pg::inline compile {
namespace {

constexpr std::size_t most_files_in_a_unit = 200;

std::string beside(const std::string& file, const std::string& name) {
    return (fs::path(file).parent_path() / name).lexically_normal().generic_string();
}

/// The steps from one file's folder to another file, where a step up counts for more than one down.
int steps_between(const std::string& from, const std::string& to) {
    int steps = 0;
    for (const auto& part : fs::path(to).lexically_relative(fs::path(from).parent_path()))
        steps += part == ".." ? 2 : 1;
    return steps;
}

bool is_system_header(const std::string& name) {
    std::error_code error;
    return !contains(name, ".") || (!name.starts_with('/') && fs::exists("/usr/include/" + name, error));
}

bool is_delimited(std::string_view spelled) {
    return spelled.size() > 2 && ((spelled.front() == '"' && spelled.back() == '"') ||
                                  (spelled.front() == '<' && spelled.back() == '>'));
}

}  // namespace

Sources::Sources(const Submission& submission, const Assignment& assignment, std::string entry)
    : submission_(submission), harness_(assignment.kind->harness), entry_(std::move(entry)) {
    if (harness_ != nullptr)
        starter_header_ = beside(entry_, fs::path(assignment.entry).stem().string() + ".hpp");
}

Strings Sources::nearest_to(const std::string& origin) const {
    std::vector<std::pair<int, std::string>> ranked;
    for (const auto& path : paths()) ranked.emplace_back(steps_between(origin, path), path);
    std::sort(ranked.begin(), ranked.end());
    Strings sorted;
    for (auto& [steps, path] : ranked) sorted.push_back(std::move(path));
    return sorted;
}

const std::string& Sources::text(const std::string& path) {
    const std::string& content = submission_.text(path);
    const std::lock_guard lock(mutex_);
    read_.insert(path);
    return content;
}

Strings Sources::read_so_far() {
    const std::lock_guard lock(mutex_);
    return {read_.begin(), read_.end()};
}

Digest Sources::digest_of_files(const Strings& paths) {
    Hasher hasher;
    for (const auto& path : paths) hasher.add(path).add(sha256(submission_.text(path)));
    return hasher.finish();
}

/// As a compiler would; then as macOS and Windows would; then as an IDE that knows every folder would.
std::optional<std::string> Sources::resolve(const std::string& from, std::string_view spelled) const {
    const bool quoted = spelled.front() == '"';
    const std::string name = replace_all(spelled.substr(1, spelled.size() - 2), "\\", "/");
    const std::string direct = beside(from, name);
    if (quoted && holds(direct)) return direct;
    if (quoted && contains(name, ".")) {
        const std::string folded = lower(direct);
        for (const auto& path : paths()) {
            if (lower(path) == folded) return path;
        }
    }
    if (is_system_header(name)) return {};
    const std::string wanted = lower(file_name(name));
    std::optional<std::string> nearest;
    for (const auto& path : paths()) {
        if (lower(file_name(path)) != wanted) continue;
        if (!nearest || steps_between(from, path) < steps_between(from, *nearest)) nearest = path;
    }
    if (!nearest && harness_ != nullptr && wanted == lower(file_name(starter_header_)))
        return starter_header_;
    return nearest;
}

void Sources::gather(Unit& unit, const std::string& path) {
    if (!unit.files.emplace(path, "").second) return;
    if (unit.files.size() > most_files_in_a_unit) {
        throw InputError(
            cat(one_line(unit.path), " includes more than the limit of ", most_files_in_a_unit, " files"));
    }
    if (!holds(path)) {
        unit.files[path] = harness_->header;
        unit.notes.push_back(cat(file_name(path), " was not handed in, so the starter's was used."));
        return;
    }
    const std::string_view source = text(path);
    std::string corrected;
    std::size_t copied = 0;
    for (const auto& directive : scan(source, Tokens::skip).directives) {
        if (directive.name != "include") continue;
        const std::string_view spelled = directive.argument;
        if (!is_delimited(spelled)) {
            // A macro names the file, so it could be any header nearby.
            std::size_t taken = 0;
            for (const auto& other : nearest_to(path)) {
                if (contains(lower(file_name(other)), ".h") && ++taken <= most_files_in_a_unit / 4)
                    gather(unit, other);
            }
            continue;
        }
        std::string right = lower(spelled);
        if (const auto target = resolve(path, spelled)) {
            right =
                cat('"', fs::path(*target).lexically_relative(fs::path(path).parent_path()).generic_string(),
                    '"');
            gather(unit, *target);
        } else if (!common_headers().contains(right.substr(1, right.size() - 2))) {
            continue;
        }
        if (right == spelled) continue;
        const auto offset = static_cast<std::size_t>(spelled.data() - source.data());
        corrected += cat(source.substr(copied, offset - copied), right);
        copied = offset + spelled.size();
        if (replace_all(spelled, "\"./", "\"") != right) {
            unit.notes.push_back(
                cat(path, " includes ", spelled, ", which was read as ", right, ". Spell it so, for Linux."));
        }
    }
    unit.files[path] = cat(corrected, source.substr(copied));
}

Unit Sources::unit(const std::string& path) {
    Unit result;
    result.path = path;
    gather(result, path);
    result.leading = leading_headers(result.files, path);
    Hasher hasher;
    hasher.add(path);
    for (const auto& [name, content] : result.files) hasher.add(name).add(content);
    result.digest = hasher.finish();
    return result;
}

}  // namespace pg::inline compile
