#include "compile/precompiled.hpp"

namespace pg::inline compile {
namespace {

constexpr int most_precompiled = 16;
constexpr const char* header_name = "standard.h";

std::string header_text(const HeaderSet& headers) {
    return include_lines(headers) +
#include "compile/embedded/warm_up.cpp.inc"
        ;
}

}  // namespace

fs::path PrecompiledHeaders::choose(const HeaderSet& leading, const Strings& flags) {
    if (threshold_ == 0 || leading.empty() || toolchain_.is_clang()) return {};
    if (threshold_ == 1) return obtain(leading, flags, 1);
    // A class shares few whole sets, but most of it shares one of these, which hold most of the cost.
    static const std::vector<HeaderSet> shared{{"iostream", "string", "unordered_map"},
                                               {"string", "unordered_map"},
                                               {"fstream", "iostream"},
                                               {"iostream"},
                                               {"string"}};
    fs::path header = has(shared, leading) ? fs::path() : obtain(leading, flags, 8 * threshold_);
    for (const auto& part : shared) {
        if (header.empty() && std::includes(leading.begin(), leading.end(), part.begin(), part.end()))
            header = obtain(part, flags, threshold_);
    }
    return header;
}

fs::path PrecompiledHeaders::obtain(const HeaderSet& headers, const Strings& flags, int threshold) {
    const Digest key = digest_of("precompiled", toolchain_.identity(), flags, header_text(headers));
    const auto making = cache_.lock_for(key);
    const std::lock_guard one_at_a_time(*making);
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[key];
    const bool build = ++entry.wanted >= threshold && !entry.tried && built_ < most_precompiled;
    if (!entry.folder && (build || entry.wanted == 1)) {
        entry.tried = build;
        built_ += build ? 1 : 0;
        lock.unlock();
        if (auto folder = fetch_or_build(key, headers, flags, build))
            entry.folder.emplace(std::move(*folder));
    }
    return entry.folder ? entry.folder->path() / header_name : fs::path();
}

std::optional<Scratch> PrecompiledHeaders::fetch_or_build(const Digest& key, const HeaderSet& headers,
                                                          const Strings& flags, bool build) {
    const std::string compiled = cat(header_name, ".gch");
    Scratch folder = sandbox_.scratch();
    folder.put(header_name, header_text(headers));
    if (cache_.get_file(key, folder.path() / compiled)) return folder;
    if (!build) return {};
    // No student's file takes part in this, so no student can shape what another is compiled with.
    Strings arguments = flags;
    append(arguments, {"-fdebug-prefix-map=" + folder.path().string() + "=/precompiled", "-x", "c++-header",
                       header_name, "-o", compiled});
    if (!toolchain_.run_compiler(arguments, folder).succeeded()) return {};
    cache_.put_file(key, folder.path() / compiled);
    return folder;
}

}  // namespace pg::inline compile
