#pragma once

#include "evolve/arena/binary_archive.h"
#include "raster/grid.h"

namespace fauna {

/// 0 is empty, and 1 to 255 is food of that value.
using Square = std::uint16_t;
inline constexpr Square emptySquare = 0, richestFood = 255, barrierSquare = 256, animalSquare = 257;

[[nodiscard]] constexpr bool isFood(Square square) {
    return square > emptySquare && square <= richestFood;
}

/// An arena's cells, at a little over two bytes each. It finds food by rank, so growth never scans the area.
class Board {
public:
    explicit Board(int size);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] Box box() const { return {0, 0, m_size, m_size}; }
    [[nodiscard]] Square operator[](Pixel at) const { return std::min(m_squares[indexOf(at)], animalSquare); }
    void set(Pixel at, Square square);
    /// An animal's cell has room for its number, modulo this.
    static constexpr int animalNumbers = 0x10000 - animalSquare;
    void setAnimal(Pixel at, int number) {
        set(at, static_cast<Square>(animalSquare + number % animalNumbers));
    }
    [[nodiscard]] int animalNumber(Pixel at) const { return m_squares[indexOf(at)] - animalSquare; }

    /// Asks the processor for a cell, and those above and below it. GCC drops a call that only prefetches,
    /// unless it is inlined.
    [[gnu::always_inline]] void prefetch(Pixel at) const {
        __builtin_prefetch(&m_squares[indexOf({at.x, std::max(at.y - 1, 0)})]);
        __builtin_prefetch(&m_squares[indexOf(at)]);
        __builtin_prefetch(&m_squares[indexOf({at.x, std::min(at.y + 1, m_size - 1)})]);
    }

    [[nodiscard]] int foodCount() const { return m_foodCount; }
    /// `rank` counts cells of food in reading order, from 0 to `foodCount` - 1.
    [[nodiscard]] Pixel food(int rank) const;

    [[nodiscard]] std::size_t bytes() const {
        return m_squares.size() * sizeof(Square) + m_foodSums.size() * sizeof(int);
    }

    /// Food and barriers. A board that reads must be new, and of the same size.
    void serialize(Archive& archive);

private:
    static constexpr int blockSize = 32;

    [[nodiscard]] int indexOf(Pixel at) const { return at.y * m_size + at.x; }

    int m_size, m_foodCount = 0;
    std::vector<Square> m_squares;
    std::vector<int> m_foodSums; ///< A Fenwick tree of the food in each block, from 1.
};

} // namespace fauna
