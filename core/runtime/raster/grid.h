#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace fauna {

struct Pixel {
    int x = 0, y = 0;
    bool operator==(const Pixel&) const = default;
};

constexpr Pixel operator+(Pixel a, Pixel b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Pixel operator-(Pixel a, Pixel b) {
    return {a.x - b.x, a.y - b.y};
}

/// A rectangle of pixels. `right` and `bottom` lie just outside it.
struct Box {
    int left = 0, top = 0, right = 0, bottom = 0;

    [[nodiscard]] constexpr int width() const { return std::max(right - left, 0); }
    [[nodiscard]] constexpr int height() const { return std::max(bottom - top, 0); }
    [[nodiscard]] constexpr bool isEmpty() const { return right <= left || bottom <= top; }
    [[nodiscard]] constexpr bool contains(Pixel at) const {
        return at.x >= left && at.x < right && at.y >= top && at.y < bottom;
    }
    [[nodiscard]] constexpr Box grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    [[nodiscard]] constexpr Box moved(Pixel by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }
    [[nodiscard]] constexpr Box clippedTo(Box other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    [[nodiscard]] constexpr Box unitedWith(Box other) const {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const Box&) const = default;
};

/// Visits a box row by row.
template <class Visit> void forEachPixel(Box box, Visit&& visit) {
    for (int y = box.top; y < box.bottom; ++y)
        for (int x = box.left; x < box.right; ++x)
            visit(Pixel{x, y});
}

/// A value for each pixel of a box, which need not start at the origin.
template <class T> class Grid {
public:
    Grid() = default;
    explicit Grid(Box box)
        : m_box(box), m_width(box.width()), m_cells(static_cast<std::size_t>(box.width()) * box.height()) {}
    Grid(Box box, T fill) : Grid(box) { std::fill_n(m_cells.data(), m_cells.size(), fill); }

    [[nodiscard]] const Box& box() const { return m_box; }
    /// Row by row.
    [[nodiscard]] const std::vector<T>& cells() const { return m_cells; }

    /// `at` must lie in the box.
    T& operator[](Pixel at) { return m_cells[indexOf(at)]; }
    const T& operator[](Pixel at) const { return m_cells[indexOf(at)]; }

    /// A pixel's position in `cells`. Hot loops step by it, to spare a multiplication.
    [[nodiscard]] int indexOf(Pixel at) const { return (at.y - m_box.top) * m_width + (at.x - m_box.left); }
    T& operator[](int index) { return m_cells[index]; }
    const T& operator[](int index) const { return m_cells[index]; }

    bool operator==(const Grid&) const = default;

private:
    Box m_box;
    int m_width = 0;
    std::vector<T> m_cells;
};

} // namespace fauna
