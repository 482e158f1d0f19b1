#include "cli/command.hpp"

namespace pg {

Extensions& extensions() {
    static Extensions linked;
    return linked;
}

std::vector<CommandInfo>& registered_commands() {
    static std::vector<CommandInfo> commands;
    return commands;
}

Course Context::load_course() const {
    Course course = pg::load_course(course_folder, extensions().oracle);
    if (!compiler.empty()) course.compiler.command = compiler;
    return course;
}

WorkshopOptions Context::workshop_options() const {
    WorkshopOptions options;
    options.jobs = static_cast<unsigned>(jobs);
    if (!no_cache)
        options.cache =
            cache.empty() ? (fs::path(course_folder) / "build/cache").lexically_normal() : fs::path(cache);
    if (no_shortcuts) {
        options.precompile_after = 0;
        options.fast_linker = false;
        options.light_after = 0;
    }
    return options;
}

}  // namespace pg
