#include "sim/state/navigation.h"

namespace fauna {
namespace {

/// Dens are rare on open ground, and twenty times as common at the foot of a cliff.
bool isDenSite(const Environment& environment, TileCoord coord, const Tile& tile) {
    const auto isHigher = [&](TileCoord step) { return environment.map.at(coord + step).level > tile.level; };
    const Seed draw = keyed(environment.contentSeed + 1, coord.u, coord.v);
    return draw % 240 == 0 || (draw % 12 == 0 && (isHigher({-1, 0}) || isHigher({0, -1})));
}

bool attracts(const Environment& environment, Attractor attractor, Season season, TileCoord coord,
              const Tile& tile) {
    constexpr float minTreeRadius = 8;
    switch (attractor) {
    case Attractor::Water:
        return tile.level == lowland && directionToWater(environment.map, coord) != Vec2{};
    case Attractor::Shelter:
        return environment.terrainOf(tile).shelter || tile.sceneryRadius >= minTreeRadius;
    case Attractor::Den:
        return isDenSite(environment, coord, tile);
    case Attractor::Pasture:
        return environment.terrainOf(tile).graze &&
               tile.level == greenLevel(*environment.biomes[tile.biome]->source, season);
    }
    return false;
}

FlowField buildField(const Environment& environment, Attractor attractor, FieldCoverage coverage) {
    return {environment.map, Place{coverage.middle}.onGround(), fieldReachOf(coverage.reach),
            [&](TileCoord coord, const Tile& tile) {
                return attracts(environment, attractor, coverage.season, coord, tile);
            }};
}

FieldCoverage coverageNow(const Environment& environment) {
    return {environment.focus.chunk, environment.reach, environment.moment.season};
}

} // namespace

const FlowField& Navigation::field(const Environment& environment, Attractor attractor) {
    const CachedField& cached = m_fields[indexOf(attractor)];
    // A save rebuilds each field from the map as it is, so one that the map has outdated cannot wait.
    const bool canWait = m_lastBuildTick == environment.tick &&
                         (cached.coverage.reach < 0 || cached.mapRevision == environment.map.revision());
    if (!isUpToDate(environment, attractor) && !canWait) {
        setCoverage(environment, attractor, coverageNow(environment));
        m_lastBuildTick = environment.tick;
    }
    return cached.field;
}

FlowField Navigation::peekAtField(const Environment& environment, Attractor attractor) const {
    if (isUpToDate(environment, attractor))
        return m_fields[indexOf(attractor)].field;
    return buildField(environment, attractor, coverageNow(environment));
}

void Navigation::setCoverage(const Environment& environment, Attractor attractor, FieldCoverage coverage) {
    CachedField& cached = m_fields[indexOf(attractor)];
    cached.coverage = coverage;
    if (coverage.reach < 0)
        return;
    cached.field = buildField(environment, attractor, coverage);
    cached.mapRevision = environment.map.revision();
    ++cached.timesBuilt;
}

bool Navigation::isUpToDate(const Environment& environment, Attractor attractor) const {
    const CachedField& cached = m_fields[indexOf(attractor)];
    const bool isInSeason =
        attractor != Attractor::Pasture || cached.coverage.season == environment.moment.season;
    return cached.coverage.reach == environment.reach &&
           distanceBetween(environment.focus.chunk, cached.coverage.middle) <= 1 &&
           cached.mapRevision == environment.map.revision() && isInSeason;
}

int greenLevel(const Biome& biome, Season season) {
    if (season == Season::Winter)
        return lowland;
    return lowland + (season == Season::Summer ? biome.terraces : biome.terraces / 2);
}

} // namespace fauna
