#include "evolve/arena/board.h"

#include "base/maths.h"

#include <bit>

namespace fauna {

Board::Board(int size)
    : m_size(size), m_squares(static_cast<std::size_t>(size) * size),
      m_foodSums(m_squares.size() / blockSize + 2) {}

void Board::set(Pixel at, Square square) {
    const int index = indexOf(at);
    const int change = (isFood(square) ? 1 : 0) - (isFood(m_squares[index]) ? 1 : 0);
    m_squares[index] = square;
    m_foodCount += change;
    for (int node = index / blockSize + 1; change != 0 && node < countOf(m_foodSums); node += node & -node)
        m_foodSums[node] += change;
}

Pixel Board::food(int rank) const {
    int blocksBefore = 0;
    for (auto stride = static_cast<int>(std::bit_floor(m_foodSums.size())); stride > 0; stride /= 2)
        if (const int node = blocksBefore + stride; node < countOf(m_foodSums) && m_foodSums[node] <= rank) {
            rank -= m_foodSums[node];
            blocksBefore = node;
        }
    int index = blocksBefore * blockSize;
    for (; rank >= 0; ++index)
        rank -= isFood(m_squares[index]) ? 1 : 0;
    return {(index - 1) % m_size, (index - 1) / m_size};
}

/// Each row is its food's values, then the columns of its barriers.
void Board::serialize(Archive& archive) {
    std::vector<std::uint8_t> values;
    std::vector<std::uint16_t> barriers;
    for (int y = 0; y < m_size && archive.isSound(); ++y) {
        values.clear();
        barriers.clear();
        for (int x = 0; x < m_size && !archive.isReading(); ++x) {
            const Square square = (*this)[{x, y}];
            values.push_back(isFood(square) ? static_cast<std::uint8_t>(square) : 0);
            if (square == barrierSquare)
                barriers.push_back(static_cast<std::uint16_t>(x));
        }
        archive(values, barriers);
        if (!archive.isReading() || !archive.require(countOf(values) == m_size))
            continue;
        for (int x = 0; x < m_size; ++x)
            set({x, y}, values[x]);
        for (const int x : barriers)
            if (archive.require(x < m_size))
                set({x, y}, barrierSquare);
    }
}

} // namespace fauna
