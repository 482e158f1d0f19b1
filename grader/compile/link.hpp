#pragma once

#include "compile/binary.hpp"
#include "compile/object.hpp"

namespace pg::inline compile {

/// A link that was made, or is remembered. The program is fetched, or linked again, only when it is asked
/// for. Copies share it, and any thread may use one.
class Link {
public:
    Link() = default;
    /// `framework` may be null. Throws GraderError if a failure is not the units' fault.
    Link(BuildContext& context, std::vector<CompiledUnit> units, const Strings& flags,
         std::shared_ptr<const Framework> framework);

    bool succeeded() const;
    /// The linker's, if it failed.
    const std::string& messages() const;
    /// Equal for links of the same code.
    const Digest& key() const;
    const Program& program() const;

private:
    struct State;

    std::shared_ptr<State> state_;
};

}  // namespace pg::inline compile
