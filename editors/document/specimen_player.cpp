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

/// A clip that does not loop holds its last frame for a moment before it starts again.
int SpecimenPlayer::clipFrame() {
    constexpr double secondsHeld = 0.8;
    const double period = clip().seconds + (clip().loops ? 0 : secondsHeld);
    const double seconds = std::fmod(static_cast<double>(m_ticks) / ticksPerSecond, period);
    return std::min(floorToInt(seconds / clip().seconds * clip().frames), clip().frames - 1);
}

Ink SpecimenPlayer::backdrop() {
    return m_clip ? backdropOf(m_sprites->species(), clip()) : backdropOf(m_sprites->species());
}

int SpecimenPlayer::altitude() {
    const SpeciesPlan& species = m_sprites->species();
    return m_clip ? displayAltitude(species, clip(), clipFrame()) : displayAltitude(species);
}

const Sprite& SpecimenPlayer::sprite(Facing facing, int framesAhead) {
    constexpr double ticksInPose = 3 * ticksPerSecond;
    if (m_clip && clip().pose >= 0) {
        const double amount =
            std::clamp(0.9 - 1.6 * cosTurns(static_cast<double>(m_ticks) / ticksInPose + 0.5), 0.0, 1.0);
        return m_sprites->sprite({.facing = facing, .pose = clip().pose, .poseAmount = amount});
    }
    if (m_clip)
        return m_sprites->sprite({.facing = facing, .clip = *m_clip, .frame = clipFrame()});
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
    box = boxWithShadow(m_sprites->sprite({.facing = facing}), altitude);
    for (int frame = 0; m_clip && frame < clip().frames; ++frame)
        box = box.unitedWith(
            boxWithShadow(m_sprites->sprite({.facing = facing, .clip = *m_clip, .frame = frame}),
                          displayAltitude(m_sprites->species(), clip(), frame)));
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
