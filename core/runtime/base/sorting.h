#pragma once

#include <functional>
#include <vector>

namespace fauna {

/// The places 0 to `count` - 1, in the order that `comesBefore` gives. Ties keep their order.
[[nodiscard]] std::vector<int> sortedIndices(int count, const std::function<bool(int, int)>& comesBefore);

/// As std::stable_sort, each use of which adds 2 KB to the web's download.
template <class T, class Less> void sortStably(std::vector<T>& items, Less less) {
    std::vector<T> sorted;
    for (const int place : sortedIndices(static_cast<int>(items.size()),
                                         [&](int a, int b) { return less(items[a], items[b]); }))
        sorted.push_back(std::move(items[place]));
    items = std::move(sorted);
}

} // namespace fauna
