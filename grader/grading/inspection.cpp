#include "grading/inspection.hpp"

#include "grading/version.hpp"

namespace pg::inline grading {
namespace {

Digest listing_key_of(const Subject& subject) {
    const Assignment& assignment = subject.assignment;
    Toolchain& toolchain = subject.context.toolchain;
    Sources& sources = subject.sources;
    Hasher hasher;
    hasher.add("inspection")
        .add(source_id)
        .add(toolchain.identity())
        .add(toolchain.setting().flags)
        .add(toolchain.setting().fallback_flags);
    hasher.add(assignment.kind->name).add(assignment.entry);
    // The rules run the program under these.
    for (const Bytes limit : {assignment.memory_limit, assignment.stack_limit, assignment.output_limit})
        hasher.add(cat(limit.count));
    for (const auto& rule : assignment.rules)
        hasher.add(name_of(rule.rule)).add(rule.functions).add(rule.starter);
    return hasher.add(sources.paths())
        .add(sources.entry())
        .add(sources.unit(sources.entry()).digest)
        .finish();
}

}  // namespace

Inspector::Inspector(const Subject& subject, bool with_rules)
    : subject_(subject), listing_key_(listing_key_of(subject)) {
    BuildContext& context = subject.context;
    if (const auto stored = context.cache.get(listing_key_)) {
        files_ = split(*stored, '\0');
        source_hash_ = subject.sources.digest_of_files(files_);
        if (auto recalled = context.cache.get_record<Inspection>(key())) {
            inspection_ = std::move(*recalled);
            return;
        }
        files_.clear();
    }
    const auto early = with_rules && context.speculate
                           ? variant_for_rules(subject.assignment, context.toolchain)
                           : std::nullopt;
    if (early)
        context.pool.all({[&] { subject.builder.plain(); }, [&] { subject.builder.start_early(*early); }});
    const PlainBuild& build = subject.builder.plain();
    inspection_ = {build.errors, build.program ? store(*build.program) : Digest{},
                   build.notes,  build.missing_return,
                   build.doubt,  {}};
    changed_ = true;
}

void Inspector::judge() {
    if (inspection_.findings) return;
    inspection_.findings = judge_rules(subject_);
    changed_ = true;
}

void Inspector::remember() {
    if (!std::exchange(changed_, false)) return;
    files_ = subject_.sources.read_so_far();
    source_hash_ = subject_.sources.digest_of_files(files_);
    subject_.context.cache.put(listing_key_, join(files_, std::string_view("\0", 1)));
    subject_.context.cache.put_record(key(), inspection_);
}

Digest Inspector::store(const Program& program) {
    Digest digest = sha256(program.folder->take(Program::name, mib(256)));
    subject_.context.cache.put_file(digest_of("program", digest), program.path());
    return digest;
}

LazyProgram Inspector::lazily(const Digest& digest, std::function<std::optional<Program>()> build) {
    return {digest, [this, digest, build = std::move(build)] {
                BuildContext& context = subject_.context;
                Program fetched{std::make_shared<const Scratch>(context.sandbox.scratch()),
                                context.toolchain.runtime_folders()};
                if (context.cache.get_file(digest_of("program", digest), fetched.path())) return fetched;
                const auto rebuilt = build();
                if (!rebuilt) throw GraderError("a program that built before does not build now");
                store(*rebuilt);
                return *rebuilt;
            }};
}

LazyProgram Inspector::program() {
    return lazily(inspection_.program, [this] { return subject_.builder.plain().program; });
}

std::optional<LazyProgram> Inspector::unoptimised_program() {
    const auto build = [this] {
        return subject_.builder.build({subject_.context.toolchain.unoptimised_flags()});
    };
    const Digest known_as = digest_of("unoptimised", key());
    if (const auto digest = subject_.context.cache.get(known_as)) return lazily({*digest}, build);
    const auto program = build();
    if (!program) return {};
    const Digest digest = store(*program);
    subject_.context.cache.put(known_as, digest.hex);
    return lazily(digest, build);
}

}  // namespace pg::inline grading
