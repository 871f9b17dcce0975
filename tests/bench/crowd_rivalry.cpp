// Times a crowd of 1,000 against Detour's, turn about on one thread.
#include "crowd.h"

#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <chrono>
#include <cstdio>

using namespace fauna;
using namespace fauna::test;

namespace {

/// The same crowd on a navigation mesh of one square, with obstacle avoidance and separation at Detour's
/// defaults.
class DetourCrowd {
public:
    explicit DetourCrowd(CrowdSetup setup) : m_setup(setup), m_goals(setup.walkers) {
        buildMesh();
        const auto radius = static_cast<float>(CrowdSetup::radius),
                   speed = static_cast<float>(CrowdSetup::pixelsPerSecond);
        m_crowd.init(setup.walkers, radius, &m_mesh);
        dtCrowdAgentParams agent{};
        agent.radius = agent.height = radius;
        agent.maxSpeed = speed;
        agent.maxAcceleration = 8 * speed;
        agent.collisionQueryRange = 12 * radius;
        agent.pathOptimizationRange = 30 * radius;
        agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION;
        for (int walker = 0; walker < setup.walkers; ++walker) {
            m_crowd.addAgent(inDetour(anyPoint()).data(), &agent);
            sendOn(walker);
        }
    }

    void step() {
        for (int walker = 0; walker < m_setup.walkers; ++walker)
            if (length(positionOf(walker) - m_goals[walker]) < 2 * CrowdSetup::radius)
                sendOn(walker);
        m_crowd.update(1.0F / ticksPerSecond, nullptr);
    }

    [[nodiscard]] std::vector<Vec2> positions() {
        std::vector<Vec2> all(m_goals.size());
        for (int walker = 0; walker < m_setup.walkers; ++walker)
            all[walker] = positionOf(walker);
        return all;
    }
    [[nodiscard]] const std::vector<Vec2>& goals() const { return m_goals; }

private:
    static constexpr double margin = 32;

    static std::array<float, 3> inDetour(Vec2 point) {
        return {static_cast<float>(point.x), 0, static_cast<float>(point.y)};
    }

    void buildMesh() {
        constexpr unsigned short noNeighbour = 0xffff, walkable = 1;
        const auto side = static_cast<unsigned short>(m_setup.side() + 2 * margin);
        const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
        const std::array<unsigned short, 8> square{0,           1,           2,           3,
                                                   noNeighbour, noNeighbour, noNeighbour, noNeighbour};
        const unsigned char area = 0;
        dtNavMeshCreateParams mesh{};
        mesh.verts = corners.data();
        mesh.vertCount = mesh.nvp = 4;
        mesh.polys = square.data();
        mesh.polyFlags = &walkable;
        mesh.polyAreas = &area;
        mesh.polyCount = 1;
        mesh.bmax[0] = mesh.bmax[2] = side;
        mesh.bmax[1] = mesh.cs = mesh.ch = mesh.walkableHeight = mesh.walkableClimb = 1;
        unsigned char* data = nullptr;
        int size = 0;
        dtCreateNavMeshData(&mesh, &data, &size);
        m_mesh.init(data, size, DT_TILE_FREE_DATA);
    }

    Vec2 anyPoint() {
        const double x = m_random.between(margin, margin + m_setup.side());
        return {x, m_random.between(margin, margin + m_setup.side())};
    }
    Vec2 positionOf(int walker) {
        return {m_crowd.getAgent(walker)->npos[0], m_crowd.getAgent(walker)->npos[2]};
    }
    void sendOn(int walker) {
        m_goals[walker] = anyPoint();
        m_crowd.requestMoveTarget(walker, m_crowd.getAgent(walker)->corridor.getFirstPoly(),
                                  inDetour(m_goals[walker]).data());
    }

    CrowdSetup m_setup;
    dtNavMesh m_mesh;
    dtCrowd m_crowd;
    Random m_random{1};
    std::vector<Vec2> m_goals;
};

struct Timing {
    CrowdScore score;
    double microseconds = 0;

    template <class Crowd> void runSecond(Crowd& crowd) {
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            const auto start = std::chrono::steady_clock::now();
            crowd.step();
            microseconds +=
                std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
            score.add(crowd.positions(), crowd.goals());
        }
    }
};

} // namespace

int main() {
    constexpr int walkers = 1000, seconds = 60;
    std::puts("| Crowd | Cover | µs an agent-step | Overlapping | Speed kept | Longest wait, s "
              "|\n|---|--:|--:|--:|--:|--:|");
    for (const double cover : {0.1, 0.4}) {
        WorldCrowd ours({walkers, cover});
        DetourCrowd theirs({walkers, cover});
        Timing own, rival;
        for (int second = 0; second < seconds; ++second) {
            own.runSecond(ours);
            rival.runSecond(theirs);
        }
        for (const auto& [name, side] : {std::pair{"Faunakit", &own}, {"Detour", &rival}})
            std::printf("| %s | %.0f%% | %.2f | %.1f%% | %.0f%% | %.1f |\n", name, 100 * cover,
                        side->microseconds / walkers / seconds / ticksPerSecond,
                        100 * side->score.shareOverlapping(), 100 * side->score.speedKept(),
                        side->score.longestWaitSeconds());
        std::printf("| Ratio | | %.1fx | | | |\n", rival.microseconds / own.microseconds);
    }
}
