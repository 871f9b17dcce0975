#pragma once

#include "creature/coat.h"
#include "raster/grid.h"

#include <array>

namespace fauna {

/// A pixel's position in any grid of the canvas, as Grid::indexOf gives it.
using Spot = int;

/// These test every condition. From one pixel to the next, a branch on each would often be guessed wrong.
template <class... Bools> [[nodiscard]] constexpr bool allHold(Bools... conditions) {
    return (int{conditions} & ...) != 0;
}
template <class... Bools> [[nodiscard]] constexpr bool anyHolds(Bools... conditions) {
    return (int{conditions} | ...) != 0;
}

/// A one-pixel line is its own outline; a half-lined one has a dark pixel on its trailing side. Only masses
/// get outlines and contours.
enum class Fill : std::uint8_t { None, Line, HalfLined, Mass };
enum class Contour : std::uint8_t { None, Soft, Hard };

/// What the painter knows of one pixel of a sprite.
struct alignas(8) Cell {
    static constexpr std::int8_t unitNormal = 127;

    float depth = 0;
    float along = 0; ///< Pixels from the start of its tube.
    float joint = 0; ///< The point of its stroke that it belongs to; between two, a fraction.
    std::int16_t x = 0, y = 0;
    std::uint16_t spot = 0;
    std::int16_t stroke = -1; ///< In the figure.
    std::int16_t group = -1;  ///< Twice the part's group, plus its side.
    Material material = 0;
    Fill fill = Fill::None;
    Contour contour = Contour::None;
    bool isKept = false;                                 ///< A tip or edge that clean-up must not touch.
    bool isPainted = false;                              ///< Under a flat patch.
    std::array<std::int8_t, 3> normal{0, 0, unitNormal}; ///< Only worked out for parts that are shaded.

    [[nodiscard]] Pixel pixel() const { return {x, y}; }
    [[nodiscard]] Vec3 point() const { return {1.0 * x, 1.0 * y, depth}; }
    [[nodiscard]] bool isFilled() const { return fill != Fill::None; }
    [[nodiscard]] bool isMass() const { return fill == Fill::Mass; }
    [[nodiscard]] bool isLoose() const { return allHold(isMass(), !isKept); }
};

/// The filled cells of a canvas, packed together, since most of it is empty.
class Cells {
public:
    /// `box` holds under 65,536 pixels.
    explicit Cells(Box box) : m_places(box), m_down(box.width()) {
        m_cells.reserve(m_places.cells().size() / 3);
        m_cells.emplace_back();
    }

    [[nodiscard]] const Box& box() const { return m_places.box(); }
    [[nodiscard]] Spot spotOf(Pixel at) const { return m_places.indexOf(at); }
    /// From a spot to the one below it.
    [[nodiscard]] int down() const { return m_down; }
    [[nodiscard]] int stepOf(Pixel step) const { return step.y * m_down + step.x; }
    [[nodiscard]] std::array<int, 4> edgeSteps() const { return {-1, 1, -m_down, m_down}; }

    /// Every filled cell. Filling or emptying one spoils iterators and references.
    [[nodiscard]] auto begin() { return m_cells.begin() + 1; }
    [[nodiscard]] auto end() { return m_cells.end(); }
    [[nodiscard]] int count() const { return countOf(m_cells) - 1; }

    /// `at` is a Spot or a Pixel. Empty pixels share one cell, which must not be changed.
    template <class At> [[nodiscard]] Cell& operator[](At at) { return m_cells[m_places[at]]; }
    template <class At> [[nodiscard]] const Cell& operator[](At at) const { return m_cells[m_places[at]]; }
    [[nodiscard]] bool isFilled(Spot at) const { return m_places[at] != 0; }

    /// Copies `cell` to an empty pixel.
    [[gnu::always_inline]] Cell& add(Pixel at, const Cell& cell) {
        const Spot spot = spotOf(at);
        m_places[spot] = static_cast<std::uint16_t>(m_cells.size());
        m_cells.push_back(cell);
        Cell& added = m_cells.back();
        added.x = static_cast<std::int16_t>(at.x);
        added.y = static_cast<std::int16_t>(at.y);
        added.spot = static_cast<std::uint16_t>(spot);
        return added;
    }

    /// `at` must be filled.
    void erase(Spot at) {
        const std::uint16_t place = m_places[at];
        m_cells[place] = m_cells.back();
        m_places[m_cells.back().spot] = place;
        m_places[at] = 0;
        m_cells.pop_back();
    }

private:
    Grid<std::uint16_t> m_places; ///< In `m_cells`, whose first is the empty one.
    std::vector<Cell> m_cells;
    int m_down;
};

} // namespace fauna
