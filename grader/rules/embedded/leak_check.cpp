// Linked into a build made with AddressSanitizer, whose own leak scan needs ptrace. When the program ends,
// each block that nothing global leads to is reported on standard error, with the calls that allocated it:
//
//     puzzlegrade-leak SIZE FRAME...
#include <link.h>
#include <sys/mman.h>
#include <unwind.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>

// NOLINTBEGIN(performance-no-int-to-ptr)

extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                                         void (*)(const volatile void*));
extern "C" size_t __asan_get_alloc_stack(void* block, void** frames, size_t most, int* thread);

namespace {

constexpr size_t table_size = size_t{1} << 24U;
constexpr size_t bucket_mask = (size_t{1} << 18U) - 1;
constexpr int most_reported = 200;

struct Block {
    uintptr_t start;
    size_t size;
    size_t next;  ///< In its bucket, or among the spare ones.
    bool reached;
};

// All of this lies outside the program's own data, so that it leads to no block itself.
Block* blocks;
size_t* buckets;
size_t* pending;
size_t used = 1;
size_t spare = 0;
size_t pending_count = 0;
bool locked = false;
bool stopped = false;

void* reserve(size_t bytes) {
    return mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

struct Lock {
    Lock() {
        while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) {
        }
    }
    ~Lock() { __atomic_clear(&locked, __ATOMIC_RELEASE); }
};

size_t& bucket_of(uintptr_t start) {
    return buckets[(start >> 4U) * 0x9E3779B97F4A7C15U >> 32U & bucket_mask];
}

void allocated(const volatile void* block, size_t size) {
    const Lock lock;
    if (spare == 0 && used == table_size) stopped = true;
    if (stopped) return;
    const size_t slot = spare != 0 ? spare : used++;
    if (spare != 0) spare = blocks[slot].next;
    const auto start = reinterpret_cast<uintptr_t>(block);
    blocks[slot] = {start, size, bucket_of(start), false};
    bucket_of(start) = slot;
}

void freed(const volatile void* block) {
    const Lock lock;
    if (stopped) return;
    const auto start = reinterpret_cast<uintptr_t>(block);
    size_t* link = &bucket_of(start);
    while (*link != 0 && blocks[*link].start != start) link = &blocks[*link].next;
    const size_t slot = *link;
    if (slot == 0) return;
    *link = blocks[slot].next;
    blocks[slot] = {0, 0, spare, true};
    spare = slot;
}

/// Takes every word for a pointer. The blocks are sorted by now.
void scan(uintptr_t from, uintptr_t to) {
    for (uintptr_t at = (from + 7) & ~uintptr_t{7}; at + 8 <= to; at += 8) {
        const uintptr_t word = *reinterpret_cast<const volatile uintptr_t*>(at);
        Block* block =
            std::partition_point(blocks, blocks + used, [&](const Block& b) { return b.start <= word; }) - 1;
        if (block->reached || block->start == 0 || word > block->start + block->size) continue;
        block->reached = true;
        pending[pending_count++] = static_cast<size_t>(block - blocks);
    }
}

int scan_globals(dl_phdr_info* object, size_t, void*) {
    if (object->dlpi_name != nullptr && __builtin_strstr(object->dlpi_name, "libasan") != nullptr) return 0;
    for (int i = 0; i < object->dlpi_phnum; ++i) {
        const auto& part = object->dlpi_phdr[i];
        const auto thread_data = reinterpret_cast<uintptr_t>(object->dlpi_tls_data);
        const uintptr_t start = object->dlpi_addr + part.p_vaddr;
        if (part.p_type == PT_LOAD && (part.p_flags & PF_W) != 0) scan(start, start + part.p_memsz);
        if (part.p_type == PT_TLS && thread_data != 0) scan(thread_data, thread_data + part.p_memsz);
    }
    return 0;
}

/// A program that calls `exit` leaves its local variables alive. So the frames of its own code count too.
_Unwind_Reason_Code scan_live_frame(_Unwind_Context* frame, void* state) {
    constexpr uintptr_t libraries_start = uintptr_t{1} << 32U;
    auto& [in_libraries, live_from] = *static_cast<std::pair<bool, uintptr_t>*>(state);
    const uintptr_t bottom = _Unwind_GetCFA(frame);
    const bool own = _Unwind_GetIP(frame) < libraries_start;
    if (live_from != 0) scan(live_from, bottom);
    live_from = own && in_libraries ? bottom : 0;
    in_libraries = in_libraries || !own;
    return _URC_NO_REASON;
}

[[gnu::constructor(101)]] void start() {
    blocks = static_cast<Block*>(reserve(table_size * sizeof(Block)));
    buckets = static_cast<size_t*>(reserve((bucket_mask + 1) * sizeof(size_t)));
    pending = static_cast<size_t*>(reserve(table_size * sizeof(size_t)));
    __sanitizer_install_malloc_and_free_hooks(allocated, freed);
}

/// After the destructors of all global objects.
[[gnu::destructor(101)]] void report() {
    {
        const Lock lock;
        if (stopped) return;
        stopped = true;
    }
    std::sort(blocks, blocks + used, [](const Block& a, const Block& b) { return a.start < b.start; });
    dl_iterate_phdr(scan_globals, nullptr);
    std::pair<bool, uintptr_t> state{false, 0};
    _Unwind_Backtrace(scan_live_frame, &state);
    while (pending_count > 0) {
        const Block& block = blocks[pending[--pending_count]];
        scan(block.start, block.start + block.size);
    }
    int reported = 0;
    for (size_t i = 0; i < used && reported < most_reported; ++i) {
        if (blocks[i].reached || blocks[i].start == 0) continue;
        void* frames[30];
        int thread = 0;
        const size_t count =
            __asan_get_alloc_stack(reinterpret_cast<void*>(blocks[i].start), frames, 30, &thread);
        std::fprintf(stderr, "\npuzzlegrade-leak %zu", blocks[i].size);
        for (size_t f = 0; f < count; ++f) std::fprintf(stderr, " %zu", reinterpret_cast<size_t>(frames[f]));
        std::fputc('\n', stderr);
        ++reported;
    }
}

}  // namespace

// NOLINTEND(performance-no-int-to-ptr)
