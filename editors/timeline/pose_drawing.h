#pragma once

#include "base/diagnostic.h"
#include "render/sprite_set.h"

#include <QPointF>

namespace fauna {

/// A place to take hold of a posed body, in sprite pixels from the ground point.
struct PoseGrip {
    Path channel; ///< The whole animal, a bone, or a part's reach.
    QPointF at;
    QPointF parent; ///< Where the line that leads to it starts.
};

/// One frame of a clip, drawn true from one side, with what is needed to turn pointer moves back into a key.
class PoseDrawing {
public:
    /// `clip` is the position of a keyed clip in the sprites' clips.
    PoseDrawing(std::shared_ptr<SpriteSet> sprites, int clip, int frame, OrthoSide side);
    PoseDrawing(const PoseDrawing&) = delete;
    PoseDrawing& operator=(const PoseDrawing&) = delete;

    [[nodiscard]] const Image& image() const { return m_sprite.image; }

    /// The tips of feet, graspers and mouths and of the `chosen` limb, then the bones, then the whole animal.
    /// A frame that is painted has none.
    [[nodiscard]] std::vector<PoseGrip> grips(const Path& chosen) const;
    /// The channel that a drag on a pixel should change; empty if the pixel is clear.
    [[nodiscard]] Path channelAt(QPointF at) const;
    /// Where a channel's forward axis points on the sheet, in degrees clockwise from the right.
    [[nodiscard]] double bearingOf(const Path& channel) const;

    // These record a drag in the key that the drawing shows. Only bones and the whole animal turn, and only
    // bones scale.
    void slide(ClipKey& key, const Path& channel, QPointF moved) const;
    void turn(ClipKey& key, const Path& channel, double degreesClockwise) const;
    void scale(ClipKey& key, const Path& channel, double factor) const;

private:
    /// The ground if the channel is no bone's.
    [[nodiscard]] BoneIndex boneOf(const Path& channel) const;
    [[nodiscard]] const BoneFrame& frameOf(BoneIndex bone) const { return m_figure.bones[bone][0]; }
    [[nodiscard]] QPointF placeOf(const RigPoint& point) const;
    [[nodiscard]] QPointF jointOf(BoneIndex bone) const;

    std::shared_ptr<SpriteSet> m_sprites;
    Rig m_rig;
    Figure m_figure;
    Sprite m_sprite;
    Vec3 m_wholeAngles; ///< Roll, tilt and turn, in degrees.
    bool m_isPainted = false;
};

} // namespace fauna
