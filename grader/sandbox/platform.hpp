#pragma once

namespace pg::inline sandbox {

#if defined(__linux__) && !defined(PUZZLEGRADE_PORTABLE)
#define PUZZLEGRADE_LINUX
#endif

/// Whether this program makes do with POSIX, clang and libc++: no Landlock, seccomp, /proc or GNU binutils.
#ifdef PUZZLEGRADE_LINUX
constexpr bool is_portable_build = false;
#else
constexpr bool is_portable_build = true;
#endif

}  // namespace pg::inline sandbox
