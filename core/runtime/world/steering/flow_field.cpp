#include "world/steering/flow_field.h"

namespace fauna {
namespace {

constexpr std::array<TileCoord, 8> tileSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

bool attracts(const Stage& stage, Attractor attractor, Season season, TileCoord at, const Tile& tile) {
    const auto isAtCliffFoot = [&] {
        return stage.terrain.at(TileCoord{at.u - 1, at.v}).level > tile.level ||
               stage.terrain.at(TileCoord{at.u, at.v - 1}).level > tile.level;
    };
    switch (attractor) {
    case Attractor::Water:
        return tile.level == lowland && wayToWater(stage.terrain, at) != Vec2{};
    case Attractor::Shelter:
        return tile.kind == TerrainKind::Forest || tile.sceneryRoom >= 8;
    case Attractor::Den: {
        const Seed draw = keyed(stage.terrain.seed() + 1, at.u, at.v);
        return draw % 240 == 0 || (draw % 12 == 0 && isAtCliffFoot());
    }
    default:
        return tile.kind != TerrainKind::Rock &&
               tile.level == greenLevel(*stage.biomes[tile.biome]->source, season);
    }
}

} // namespace

Vec2 wayToWater(const Terrain& terrain, TileCoord tile) {
    for (const TileCoord step : std::span(tileSteps).first(4))
        if (terrain.at(TileCoord{tile.u + step.u, tile.v + step.v}).level == waterLevel)
            return normalised(toGround({1.0 * step.u, 1.0 * step.v}));
    return {};
}

int greenLevel(const Biome& biome, Season season) {
    return lowland + (season == Season::Winter   ? 0
                      : season == Season::Summer ? biome.terraces
                                                 : biome.terraces / 2);
}

void FlowField::follow(const Stage& stage, Attractor attractor) {
    if (stage.reach == m_reach && distanceBetween(stage.focus.chunk, m_middle) <= 1 &&
        (attractor != Attractor::Pasture || stage.moment.season == m_season))
        return;
    cover(stage, attractor, {stage.focus.chunk, stage.reach, stage.moment.season});
}

void FlowField::cover(const Stage& stage, Attractor attractor, Coverage coverage) {
    m_middle = coverage.middle;
    m_reach = coverage.reach;
    m_season = coverage.season;
    if (m_reach >= 0)
        build(stage, attractor);
}

void FlowField::build(const Stage& stage, Attractor attractor) {
    ++m_timesBuilt;

    const Vec2 middle = Place{m_middle}.onGround(), reach = chunkSize * (m_reach + 1.5);
    const int half = ceilToInt((reach.x + reach.y) / tileSize) + 2;
    m_corner = {tileOf(middle).u - half, tileOf(middle).v - half};
    m_span = 2 * half + 1;
    m_cells.assign(static_cast<std::size_t>(m_span) * m_span, {});
    std::vector<int> sources;
    for (int index = 0; index < countOf(m_cells); ++index) {
        const TileCoord at{m_corner.u + index / m_span, m_corner.v + index % m_span};
        if (!isWithin(centreOf(at) - middle, reach))
            continue;
        const Tile tile = stage.terrain.at(at);
        m_cells[index].level = static_cast<std::int8_t>(tile.level);
        if (tile.level != waterLevel && attracts(stage, attractor, m_season, at, tile)) {
            m_cells[index].cost = 0;
            sources.push_back(index);
        }
    }
    spread(std::move(sources));
}

/// The cells outside the loaded land count as water, so no step leaves the grid.
void FlowField::spread(std::vector<int> queue) {
    constexpr int straight = 5, slanted = 7, climb = 12;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int from = queue[head];
        const Cell here = m_cells[from];
        for (const TileCoord step : tileSteps) {
            const int to = from + step.u * m_span + step.v;
            Cell& there = m_cells[to];
            const int rise = std::abs(there.level - here.level);
            const bool isSlanted = step.u != 0 && step.v != 0;
            const bool cutsCorner =
                isSlanted && (rise > 0 || m_cells[from + step.u * m_span].level != here.level ||
                              m_cells[from + step.v].level != here.level);
            const int cost = here.cost + (isSlanted ? slanted : straight) + rise * climb;
            if (there.level == waterLevel || rise > 1 || cutsCorner || cost >= there.cost)
                continue;
            there = {cost, there.level, static_cast<std::int8_t>(-step.u), static_cast<std::int8_t>(-step.v)};
            queue.push_back(to);
        }
    }
}

int FlowField::indexOf(TileCoord tile) const {
    const int u = tile.u - m_corner.u, v = tile.v - m_corner.v;
    return u >= 0 && v >= 0 && u < m_span && v < m_span ? u * m_span + v : -1;
}

TileCoord FlowField::next(TileCoord tile) const {
    const int index = indexOf(tile);
    return index < 0 ? tile : TileCoord{tile.u + m_cells[index].u, tile.v + m_cells[index].v};
}

} // namespace fauna
