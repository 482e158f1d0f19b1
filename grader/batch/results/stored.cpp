#include "batch/results/stored.hpp"

namespace pg::inline batch {

const StoredGrade* StudentRecord::find(std::string_view assignment) const {
    for (const auto& grade : grades) {
        if (grade.result.name == assignment) return &grade;
    }
    return nullptr;
}

std::vector<AssignmentOutline> Manifest::selected() const {
    std::vector<AssignmentOutline> outlines = course;
    std::erase_if(outlines, [](const AssignmentOutline& outline) { return !outline.selected; });
    return outlines;
}

std::vector<Student> Manifest::students() const {
    std::vector<Student> held = everyone;
    std::erase_if(held, [&](const Student& student) { return !shard.holds(student.id); });
    return held;
}

}  // namespace pg::inline batch
