#pragma once

#include "compile/cache.hpp"
#include "compile/precompiled.hpp"
#include "compile/toolchain.hpp"
#include "util/pool.hpp"

namespace pg::inline compile {

struct BuildOptions {
    unsigned jobs = processor_count();
    std::optional<fs::path> cache{};  ///< Without one, nothing outlives this process.
    /// A set of standard headers is precompiled once this many files have started with it; 0 for never.
    /// 1 suits a student who rebuilds, and 2 a class.
    int precompile_after = 2;
    bool fast_linker = true;
    /// Start the rules' build before the plain one is known to work: sooner done, if processors are idle.
    bool speculate = false;
    /// Traced builds use the harness's light form once this many could have; 0 for never.
    int light_after = 4;
};

/// What all the builds and runs of one process share.
struct BuildContext {
    BuildContext(const CompilerSetting& compiler, Bytes cache_limit, const BuildOptions& options);

    bool speculate;
    int light_after;
    std::atomic<int> light_wanted = 0;
    Sandbox sandbox;
    Cache cache;
    Toolchain toolchain;
    PrecompiledHeaders precompiled;
    Pool pool;  ///< Last, so that its threads end first.
};

}  // namespace pg::inline compile
