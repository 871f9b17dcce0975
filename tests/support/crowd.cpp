#include "crowd.h"

#include "catalog/compile.h"
#include "load/pack_source.h"

#include <numbers>

namespace fauna::test {
namespace {

constexpr int tileSize = 16;
/// The field lies this far inside the map, so that the map's edge is in no one's way.
constexpr double margin = 2 * tileSize;

CatalogPtr discCatalog(double cadence) {
    const std::string text =
        "format: 1\nscene_scale: 1\nbiomes: {field: {terrain: {grass: 1}}}\n"
        "gaits: {glide: {stride: 1, cadence: " +
        std::to_string(cadence) +
        "}}\n"
        "kits: {disc: {gaits: [glide], shadow: {length: 8, width: 8},\n"
        "  parts: {ball: {points: [{at: [0, 0, 4], radius: 4}]}}}}\n"
        "species: {disc: {kit: disc, steering: {sprint: 1, turn_rate: 720, acceleration: 240}}}\n";
    return *compile(packOf(readExport({"disc.yaml", text})));
}

World worldFor(CrowdSetup setup) {
    const double pixelsPerCycle =
        makeProfile(*discCatalog(1), 0, 1).gaitSpeed(SpeedTier::Hurry).speed * ticksPerSecond;
    const CatalogPtr catalog = discCatalog(CrowdSetup::pixelsPerSecond / pixelsPerCycle);
    const int tiles = ceilToInt((setup.side() + 2 * margin) / tileSize);
    const TileMap map(TileLayout::squares(tileSize), tiles, tiles);
    return {
        catalog,
        map,
        {.biomes = {catalog->biomes.data()}, .spawning = false, .focus = map.middle(), .hasPlayer = false}};
}

} // namespace

double CrowdSetup::side() const {
    return std::sqrt(walkers * std::numbers::pi * radius * radius / cover);
}

void CrowdScore::add(const std::vector<Vec2>& positions, const std::vector<Vec2>& goals) {
    if (m_last.empty()) {
        m_last = m_anchors = positions;
        m_waits.resize(positions.size());
        return;
    }
    const bool looks = m_ticks++ % ticksPerSecond == 0;
    for (std::size_t walker = 0; walker < positions.size(); ++walker) {
        const Vec2 at = positions[walker];
        m_progress += length(goals[walker] - m_last[walker]) - length(goals[walker] - at);
        m_fullProgress += CrowdSetup::pixelsPerSecond / ticksPerSecond;
        if (length(at - m_anchors[walker]) > CrowdSetup::radius) {
            m_anchors[walker] = at;
            m_waits[walker] = 0;
        }
        m_longestWait = std::max(m_longestWait, ++m_waits[walker]);
        if (!looks)
            continue;
        const auto overlaps = [&](const Vec2& other) {
            return &other != &positions[walker] && length(other - at) < 0.95 * 2 * CrowdSetup::radius;
        };
        ++m_looks;
        m_overlapping += std::any_of(positions.begin(), positions.end(), overlaps) ? 1 : 0;
    }
    m_last = positions;
}

WorldCrowd::WorldCrowd(CrowdSetup setup) : m_setup(setup), m_world(worldFor(setup)), m_goals(setup.walkers) {
    m_world.listen({Event::Kind::Arrived});
    for (int walker = 0; walker < setup.walkers; ++walker)
        sendOn(*m_world.spawnAt("disc", Place{} + anyPoint(), 1));
    assert(m_world.profiles().front().footprint == CrowdSetup::radius);
}

Vec2 WorldCrowd::anyPoint() {
    const double x = m_random.between(margin, margin + m_setup.side());
    return {x, m_random.between(margin, margin + m_setup.side())};
}

void WorldCrowd::sendOn(std::uint32_t id) {
    m_goals[id - 1] = anyPoint();
    static_cast<void>(m_world.command(id, Command{Command::Kind::GoTo, Place{} + m_goals[id - 1]}));
}

void WorldCrowd::step() {
    for (const Event& event : std::vector(m_world.events()))
        if (event.kind == Event::Kind::Arrived)
            sendOn(event.animal);
    m_world.events().clear();
    m_world.step();
}

std::vector<Vec2> WorldCrowd::positions() const {
    std::vector<Vec2> positions(m_goals.size());
    for (const Animal& animal : m_world.animals())
        positions[animal.id - 1] = animal.position.onGround();
    return positions;
}

} // namespace fauna::test
