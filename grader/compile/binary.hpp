#pragma once

// What binutils, run confined, say about compiled code.

#include "compile/build_context.hpp"

namespace pg::inline compile {

using Address = std::uint64_t;

/// A linked program, alone in a folder that confined commands can read.
struct Program {
    static constexpr const char* name = "program";

    std::shared_ptr<const Scratch> folder;
    std::vector<fs::path> libraries;  ///< Folders that it loads from, beside the system's.

    fs::path path() const { return folder->path() / name; }
};

struct Symbol {
    std::string name;  ///< Demangled.
    Address address = 0;
    bool defined = false;
    bool global = false;  ///< Weak ones too.
    bool function = false;
};

std::vector<Symbol> parse_symbols(std::string_view readelf_output);
std::vector<Symbol> symbols_of(Toolchain& toolchain, const Scratch& folder, const std::string& file);

struct Location {
    std::string function;  ///< As `plain_name` gives it.
    std::string file;      ///< A student's file has its path in the submission.
    int line = 0;
};

/// One location for each address, in a program built with debug information at a fixed address.
std::vector<Location> locate(Toolchain& toolchain, const Program& program,
                             const std::vector<Address>& addresses);

/// A demangled name without its return type, template arguments and parameters: `Solver::place`.
std::string plain_name(std::string_view demangled);

}  // namespace pg::inline compile
