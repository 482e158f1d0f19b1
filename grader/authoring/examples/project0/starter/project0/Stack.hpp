#pragma once

#include <cstddef>
#include <stdexcept>

#include "StackEmptyException.hpp"

// Keep the values in a linked list of your own nodes. You will also need a copy constructor, an assignment
// operator and a destructor.
template <class T>
class Stack {
public:
    std::size_t size() const { throw std::logic_error("size is not written yet"); }
    bool isEmpty() const { throw std::logic_error("isEmpty is not written yet"); }

    /// These two throw StackEmptyException if there is no top.
    const T& top() const { throw std::logic_error("top is not written yet"); }
    void pop() { throw std::logic_error("pop is not written yet"); }

    void push([[maybe_unused]] const T& value) { throw std::logic_error("push is not written yet"); }
};
