#include "document/specimen_player.h"

#include "creature/footfall.h"
#include "sim/state/ticks.h"

namespace fauna {

void SpecimenPlayer::setSpecimen(const std::optional<Showcase>& showcase, const Specimen& recipe) {
    const Specimen specimen = showcase ? completeSpecimen(showcase->species, recipe) : Specimen{};
    if (!showcase)
        return m_sprites.reset();
    const bool isSameAnimal =
        m_sprites && m_sprites->species().id == showcase->species.id && m_sprites->specimen() == specimen;
    if (isSameAnimal && m_sprites->matches(showcase->species, showcase->palette, 1))
        return;
    m_lastEdit = isSameAnimal ? m_ticks : -1;
    m_sprites.emplace(showcase->species, specimen, showcase->palette);
}

void SpecimenPlayer::advance(int ticks) {
    m_ticks += ticks;
    if (m_sprites && !isStill())
        seek(m_cycle + pace().cadence * ticks / ticksPerSecond);
}

void SpecimenPlayer::seek(double cycle) {
    m_distance += (cycle - m_cycle) * stride();
    m_cycle = fraction(cycle);
}

Pace SpecimenPlayer::pace() const {
    if (!m_speed)
        return defaultPace(m_sprites->species());
    // Sprites are cached by stride, so it moves in steps.
    constexpr double strideSteps = 20;
    Pace pace = paceAt(m_sprites->species(), *m_speed);
    pace.stride = roundToInt(pace.stride * strideSteps) / strideSteps;
    return pace;
}

double SpecimenPlayer::distance() const {
    return m_distance - (m_sprites->rig().feet > 0 ? sinceFrame(gait(), m_cycle) * stride() : 0);
}

const Sprite& SpecimenPlayer::sprite(Facing facing, int framesAhead) {
    constexpr double ticksInPose = 3 * ticksPerSecond;
    if (m_pose) {
        const double amount =
            std::clamp(0.9 - 1.6 * cosTurns(static_cast<double>(m_ticks) / ticksInPose + 0.5), 0.0, 1.0);
        return m_sprites->sprite(
            {.facing = facing,
             .pose = *m_pose,
             .poseAmount = amount,
             .idling = *m_pose < 0 ? idlingAt(m_sprites->specimen().seed, m_ticks) : Idling{}});
    }
    return m_sprites->sprite({.facing = facing,
                              .gait = isStill() ? -1 : pace().gait,
                              .cycle = m_cycle + 1.0 * framesAhead / gait().frames,
                              .stride = pace().stride});
}

Box SpecimenPlayer::reach(Facing facing) {
    const int altitude = displayAltitude(m_sprites->species());
    Box& box = m_reaches[indexOf(facing)];
    if (m_lastEdit >= 0 && m_ticks < m_lastEdit + ticksPerSecond && !box.isEmpty())
        return box = box.unitedWith(boxWithShadow(sprite(facing), altitude));
    box = boxWithShadow(m_sprites->sprite({.facing = facing, .pose = m_pose.value_or(-1)}), altitude);
    for (const double cycle : {0.25, 0.75})
        box = box.unitedWith(
            boxWithShadow(m_sprites->sprite({.facing = facing,
                                             .gait = isStill() ? -1 : 0,
                                             .cycle = cycle,
                                             .stride = defaultPace(m_sprites->species()).stride}),
                          altitude));
    return box = box.unitedWith({0, 0, 1, 1});
}

} // namespace fauna
