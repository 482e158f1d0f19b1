#pragma once

#include <algorithm>

template <class Items>
void reorder(Items& items) {
    std::next_permutation(items.begin(), items.end());
}
