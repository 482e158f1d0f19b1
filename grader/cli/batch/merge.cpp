#include "batch/merge.hpp"

#include "cli/batch/publishing.hpp"

namespace pg::inline cli {
namespace {

class MergeCommand : public CliCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.texts({"shards", "The folders that `batch --shard` wrote, all of them"}, shards_);
        publishing_.declare(arguments);
    }

    ExitCode run(const CommonOptions& /*common*/) override {
        ClassResults results;
        resumably([&] { results = merge_shards({shards_.begin(), shards_.end()}, publishing_.options()); });
        return publishing_.conclude(results, "merged from " + plural(shards_.size(), "shard"));
    }

private:
    Strings shards_;
    PublishingArguments publishing_;
};

const Registration<MergeCommand> merge_registration({21,
                                                     "merge",
                                                     "Join the shards of a class into one set of results",
                                                     {"merge part-* --out results --gradebook export.csv"},
                                                     false});

}  // namespace
}  // namespace pg::inline cli
