#pragma once

#include "grading/result.hpp"
#include "sandbox/command.hpp"

namespace pg::inline grading {

/// What a run of a case comes to. Only a program that ended by itself has an answer.
Outcome outcome_of(const Run& run, const Case& test, const Limits& limits);

/// The uncaught exception or failed assertion that the C++ runtime reported, or nothing.
std::string runtime_complaint(std::string_view standard_error);

}  // namespace pg::inline grading
