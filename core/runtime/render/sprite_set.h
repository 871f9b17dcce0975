#pragma once

#include "creature/clip_list.h"
#include "render/sprite.h"

#include "render/projection.h"
#include <cassert>
#include <functional>
#include <map>

namespace fauna {

/// Which picture of a specimen is wanted.
struct SpriteKey {
    Facing facing = Facing::East;
    int gait = -1;    ///< In SpeciesPlan::gaits; -1 to stand.
    double cycle = 0; ///< From 0 to 1; it picks one of the gait's frames.
    int pose = -1;    ///< In `posesOf`; -1 for none.
    double poseAmount = 1;
    bool leansWest = false; ///< End-on, a body is turned a little to the east, or else to the west.
    double stride = 0;      ///< As Pace::stride; 0 for the gait's usual one.
    int turn = 0;           ///< As Motion::turn.
    Idling idling = {};
    int clip =
        -1; ///< An index into `clipsOf`. It takes the place of all the above but the facing and the lean.
    int frame = 0; ///< Of that clip.
    /// For a keyed clip: how far the body has gone from rest into that frame, so that it can join the clip
    /// smoothly.
    double clipAmount = 1;
    /// The way of moving in which to show a pose or a keyed clip, if not the usual one. A gait has its own.
    std::optional<Movement> mode = {};
    bool wades = false; ///< As Motion::wades.
    int eaten = 0;      ///< For a frame of a keyed clip: up to `stagesOfEating`.
};

/// Whether a key's picture is the mirror image of another's.
[[nodiscard]] inline bool isFlipped(const SpriteKey& key) {
    return isMirrored(key.facing) || (key.leansWest && isEndOn(key.facing));
}

/// The key whose picture a flipped one mirrors.
[[nodiscard]] SpriteKey unflipped(SpriteKey key);

/// As for the species, but on water for a clip that swims.
[[nodiscard]] Ink backdropOf(const SpeciesPlan& species, const ClipPlan& clip);
/// As for the species, but any body is aloft while it flies, and comes down as it perches or falls.
[[nodiscard]] int displayAltitude(const SpeciesPlan& species, const ClipPlan& clip, int frame);

/// Whether sprites keep which part drew each pixel, which takes most of their memory.
enum class SpriteDetail { WithParts, InksOnly };

/// An estimate of the memory that a sprite holds in a set.
[[nodiscard]] std::size_t bytesOf(const Sprite& sprite);

/// The sprites of one specimen, each painted when it is first needed.
class SpriteSet {
public:
    SpriteSet(SpeciesPlan species, Specimen specimen, PalettePlan palette, double scale = 1,
              SpriteDetail detail = SpriteDetail::WithParts);

    /// Makes planted feet hold on ground that is shown so. Call it before any sprite is asked for.
    void setProjection(Projection projection) {
        assert(m_sprites.empty());
        m_projection = projection;
    }

    /// The reference lasts as long as the set. A gait or pose that the species lacks counts as none.
    const Sprite& sprite(const SpriteKey& key);
    /// An estimate of the memory that it holds.
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

    /// Whether a set made from these would hold the same pictures.
    [[nodiscard]] bool matches(const SpeciesPlan& species, const PalettePlan& palette, double scale) const;

    [[nodiscard]] const SpeciesPlan& species() const { return m_species; }
    [[nodiscard]] const Specimen& specimen() const { return m_specimen; }
    [[nodiscard]] const PalettePlan& palette() const { return m_palette; }
    [[nodiscard]] const IdMap<Pose>& poses() const;
    [[nodiscard]] const Rig& rig() const { return m_rig; }
    [[nodiscard]] const std::vector<ClipPlan>& clips();
    /// Calls `use(rig, motion)` with what the sprite of a key is painted from. The key must not be mirrored.
    void withPose(const SpriteKey& key, const std::function<void(const Rig&, const Motion&)>& use);
    /// How the sprite of such a key views the rig that `withPose` gives.
    [[nodiscard]] View viewOf(const SpriteKey& key, const Rig& rig);
    /// The rig in one of its poses.
    [[nodiscard]] const Rig& rigIn(int pose) { return posedRig(pose, poseSteps, m_species.usualMode()); }

private:
    /// The way into a pose is drawn in this many steps.
    static constexpr int poseSteps = 3;

    /// A key for a gait's or a pose's clip, as the same key that names the gait or the pose directly.
    [[nodiscard]] SpriteKey resolved(const SpriteKey& key);
    [[nodiscard]] const Gait* gaitOf(const SpriteKey& key) const;
    [[nodiscard]] int poseStepOf(const SpriteKey& key) const;
    [[nodiscard]] std::uint64_t cacheKeyOf(const SpriteKey& key) const;
    [[nodiscard]] const Rig& posedRig(int pose, int step, Movement mode);
    [[nodiscard]] Movement modeOf(const SpriteKey& key) const;
    [[nodiscard]] Sprite paint(const SpriteKey& key);
    /// Whether a resolved key shows a frame of one of `clips`, in any facing.
    [[nodiscard]] bool showsFrame(const SpriteKey& key, int clip, int frame);
    /// The touch-up for a resolved key, at this scale if there is one; null if it has none.
    [[nodiscard]] const TouchUp* touchUpFor(const SpriteKey& key);

    SpeciesPlan m_species;
    Specimen m_specimen;
    PalettePlan m_palette;
    double m_scale;
    SpriteDetail m_detail;
    Projection m_projection = Projection::isometric();
    Rig m_rig;
    SpecimenInks m_paints;
    mutable std::optional<IdMap<Pose>> m_poses; ///< Listed when first needed, since most sets show none.
    std::vector<ClipPlan> m_clips;              ///< Empty until they are first needed.
    /// The frame of a keyed clip that was posed last, which its other facings can use.
    struct PosedFrame {
        std::tuple<int, int, int, Movement> which{-1, 0, 0,
                                                  Movement::Walk}; ///< Its clip, frame, step and mode.
        ClipKey key;
        Rig rig;
    } m_lastFrame;
    std::size_t m_bytes;
    std::map<std::uint64_t, Sprite> m_sprites;
    std::map<std::tuple<int, int, Movement>, Rig> m_posedRigs; ///< By pose, step and mode.
};

} // namespace fauna
