#include "world/steering/crowd.h"

namespace fauna {
namespace {

constexpr double cellSize = 40;
constexpr int cellsAcross = 32;
/// In a crush, an animal feels only this many from each cell.
constexpr int mostFromCell = 8;

} // namespace

void Crowd::update(const std::vector<Animal>& animals, const std::vector<Body>& bodies, Place origin) {
    m_members.clear();
    m_buckets.assign(std::size_t{cellsAcross} * cellsAcross, -1);
    for (const Animal& animal : animals) {
        const Body& body = bodies[animal.body];
        const Vec2 position = animal.position - origin;
        int& first =
            m_buckets[bucketOf(floorToInt(position.x / cellSize), floorToInt(position.y / cellSize))];
        m_members.push_back({position, body.radius, body.moves, first});
        first = countOf(m_members) - 1;
    }
}

Vec2 Crowd::pressureOn(int animal) const {
    const Member& self = m_members[animal];
    const int column = floorToInt(self.position.x / cellSize), row = floorToInt(self.position.y / cellSize);
    Vec2 push;
    for (int cell = 0; cell < 9; ++cell) {
        int other = m_buckets[bucketOf(column + cell % 3 - 1, row + cell / 3 - 1)];
        for (int felt = 0; other >= 0 && felt < mostFromCell; ++felt, other = m_members[other].next) {
            const Member& neighbour = m_members[other];
            const Vec2 away = apparent(self.position - neighbour.position);
            const double room = std::min(self.radius + neighbour.radius, cellSize);
            if (neighbour.moves == self.moves && dot(away, away) < room * room)
                push = push + normalised(away) * (1 - length(away) / room);
        }
    }
    return push;
}

std::size_t Crowd::bucketOf(int column, int row) {
    return static_cast<std::size_t>(row & (cellsAcross - 1)) * cellsAcross + (column & (cellsAcross - 1));
}

} // namespace fauna
