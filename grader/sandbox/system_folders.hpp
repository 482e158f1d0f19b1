#pragma once

#include <array>

namespace pg::inline sandbox {

/// What every confined command may read. Not /usr as a whole: courses are kept in /usr/src and /usr/share.
inline constexpr std::array library_folders{"/lib",       "/lib64",         "/usr/lib",
                                            "/usr/lib64", "/usr/local/lib", "/usr/local/lib64"};

/// What a compiler or another tool may read besides.
inline constexpr std::array tool_folders{"/bin",
                                         "/usr/bin",
                                         "/usr/include",
                                         "/usr/libexec",
                                         "/usr/local/bin",
                                         "/usr/local/include",
                                         "/usr/local/libexec",
                                         "/etc/ld.so.conf",
                                         "/etc/ld.so.conf.d"};

}  // namespace pg::inline sandbox
