#pragma once

#include <stdexcept>

class StackEmptyException : public std::runtime_error {
public:
    StackEmptyException() : std::runtime_error("the stack is empty") {}
};
