#pragma once

#include "sim/world.h"

// A crowd of walkers that cross open ground to random goals, for comparing with other libraries.
namespace fauna::test {

struct CrowdSetup {
    static constexpr double radius = 4, pixelsPerSecond = 30;

    int walkers = 0;
    double cover = 0; ///< The share of the ground that their discs cover.

    /// Of the square field, in pixels.
    [[nodiscard]] double side() const;
};

/// Judges any crowd by its walkers' positions alone.
class CrowdScore {
public:
    /// Call it once after each tick, with the walkers in the same order. `goals` are those of that tick.
    void add(const std::vector<Vec2>& positions, const std::vector<Vec2>& goals);

    /// Progress towards goals, as a share of walking straight at full speed.
    [[nodiscard]] double speedKept() const { return m_progress / m_fullProgress; }
    /// The share of walkers that overlap another by more than 5% of their width, sampled once a second.
    [[nodiscard]] double shareOverlapping() const { return m_overlapping / m_looks; }
    /// The longest that a walker has stayed within its own radius of one spot.
    [[nodiscard]] double longestWaitSeconds() const { return 1.0 * m_longestWait / ticksPerSecond; }

private:
    std::vector<Vec2> m_last, m_anchors;
    std::vector<int> m_waits;
    double m_progress = 0, m_fullProgress = 0, m_overlapping = 0, m_looks = 0;
    int m_ticks = 0, m_longestWait = 0;
};

/// Such a crowd in a World, driven by `goTo` commands as a game would drive it.
class WorldCrowd {
public:
    explicit WorldCrowd(CrowdSetup setup);

    /// Gives each walker that has reached its goal another, and steps the world.
    void step();
    [[nodiscard]] std::vector<Vec2> positions() const;
    [[nodiscard]] const std::vector<Vec2>& goals() const { return m_goals; }
    [[nodiscard]] const World& world() const { return m_world; }

private:
    [[nodiscard]] Vec2 anyPoint();
    void sendOn(std::uint32_t id);

    CrowdSetup m_setup;
    World m_world;
    Random m_random{1};
    std::vector<Vec2> m_goals; ///< By id, less 1.
};

} // namespace fauna::test
