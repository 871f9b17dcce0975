#pragma once

#include "kit/kit_editor_context.h"

#include "document/showcase.h"
#include "render/sprite.h"
#include <QPointF>

namespace fauna {

/// Something to drag. Its place is in sprite pixels from the ground point.
struct Handle {
    enum class Kind { Point, Radius, Bone, Part };

    Kind kind = Kind::Point;
    Path path;      ///< Of its part or bone.
    int point = -1; ///< Of a Point or Radius.
    QPointF at;
    QPointF anchor; ///< The point that a Radius measures from, or a Bone's parent.
};

/// A kit drawn true from one side, with what is needed to turn pointer moves back into edits.
class OrthoDrawing {
public:
    OrthoDrawing(const Showcase& showcase, const Specimen& specimen, const MorphTarget& recording,
                 OrthoSide side);
    OrthoDrawing(const OrthoDrawing&) = delete;
    OrthoDrawing& operator=(const OrthoDrawing&) = delete;

    [[nodiscard]] const Sprite& sprite() const { return m_sprite; }

    /// The selected part's handles, then every bone's.
    [[nodiscard]] std::vector<Handle> handles(const Path& selection) const;

    /// The part that coloured a pixel or, on an outline, one beside it; empty if none.
    [[nodiscard]] Path partAt(QPointF at) const;
    [[nodiscard]] bool isOf(Pixel at, const Path& part) const;
    /// Whether a pointer is nearer to a part's mirror image than to the side that its points describe.
    [[nodiscard]] bool isOnMirrorImage(const Path& part, QPointF at) const;
    /// What a move on one side of the body is on the other.
    [[nodiscard]] QPointF mirrorOf(QPointF moved) const;

    /// The bone and the place on the body's midline under a pointer.
    [[nodiscard]] AttachPoint siteAt(QPointF at) const;

    /// Makes in `kit` the edit of dragging handles by `moved` sprite pixels. Whatever one of them carries
    /// along is not moved a second time.
    void drag(Kit& kit, const std::vector<Handle>& handles, QPointF moved,
              const MorphTarget& recording) const;

private:
    /// Whether a bone is one of the handles, or hangs from one.
    [[nodiscard]] bool isCarried(BoneIndex bone, const std::vector<Handle>& handles) const;
    void dragPart(Kit& kit, const Handle& handle, const std::vector<Handle>& all, QPointF moved,
                  const MorphTarget& recording) const;
    [[nodiscard]] const RigPart* findRigPart(const Path& path) const;
    [[nodiscard]] const BoneFrame& frameOf(BoneIndex bone) const { return m_figure.bones[bone][0]; }

    Rig m_rig;
    Figure m_figure;
    Sprite m_sprite;
};

} // namespace fauna
