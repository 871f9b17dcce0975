#pragma once

#include "creature/pace.h"
#include "document/showcase.h"
#include "render/sprite_set.h"

namespace fauna {

/// Plays one specimen through a gait or a pose, for an editor to draw.
class SpecimenPlayer {
public:
    /// Keeps its sprites if they would be the same. The cycle carries on regardless, so an edit causes no
    /// jump.
    void setSpecimen(const std::optional<Showcase>& showcase, const Specimen& recipe);
    void advance(int ticks);
    /// In m/s; with none, it keeps its usual pace.
    void setSpeed(std::optional<double> speed) { m_speed = speed; }
    /// Makes it play one of its clips over and over, in place of its gait. A pose's clip eases in and out.
    void setClip(int clip) { m_clip = clip; }

    [[nodiscard]] explicit operator bool() const { return m_sprites.has_value(); }
    // The rest need a specimen.
    [[nodiscard]] SpriteSet& sprites() { return *m_sprites; }
    void seek(double cycle);
    [[nodiscard]] Pace pace() const;
    [[nodiscard]] const GaitPlan& gaitPlan() const { return m_sprites->species().gaits[pace().gait]; }
    [[nodiscard]] const Gait& gait() const { return *gaitPlan().gait; }
    /// The ground that a cycle covers, in pixels.
    [[nodiscard]] double stride() const { return strideLength(m_sprites->rig(), pace().stride); }
    [[nodiscard]] double cycle() const { return m_cycle; }
    /// The ground covered so far, in pixels. On feet, it grows only when the frame changes.
    [[nodiscard]] double distance() const;
    [[nodiscard]] const Sprite& sprite(Facing facing, int framesAhead = 0);
    /// How far above its shadow the present sprite goes, in pixels.
    [[nodiscard]] int altitude();
    /// The ink of the ground or water on which to show it.
    [[nodiscard]] Ink backdrop();
    /// A box that holds that facing, with its shadow, at rest and at the extremes of its cycle or pose.
    /// While edits keep coming it only grows, which holds the picture still and spares the painting.
    [[nodiscard]] Box reach(Facing facing);

private:
    [[nodiscard]] const ClipPlan& clip() { return m_sprites->clips()[*m_clip]; }
    [[nodiscard]] int clipFrame();
    [[nodiscard]] bool isStill() const { return m_sprites->species().usualMode() == Movement::Still; }

    std::optional<SpriteSet> m_sprites;
    std::optional<double> m_speed;
    std::optional<int> m_clip;
    double m_cycle = 0, m_distance = 0;
    std::int64_t m_ticks = 0, m_lastEdit = -1; ///< Ticks.
    std::array<Box, facingNames.size()> m_reaches;
};

} // namespace fauna
