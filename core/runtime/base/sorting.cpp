#include "base/sorting.h"

#include <algorithm>
#include <numeric>

namespace fauna {

std::vector<int> sortedIndices(int count, const std::function<bool(int, int)>& comesBefore) {
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    const auto less = [&](int a, int b) { return a < b ? !comesBefore(b, a) : comesBefore(a, b); };
    std::make_heap(places.begin(), places.end(), less);
    std::sort_heap(places.begin(), places.end(), less);
    return places;
}

} // namespace fauna
