#include "species/side_portrait.h"

#include "render/specimen_inks.h"
#include "render/sprite.h"
#include "widgets/pixel_view.h"

#include <QPainter>

namespace fauna {
namespace {

/// Whole coordinates are the middles of pixels.
Vec2 middleOf(Box box) {
    return {(box.left + box.right - 1) / 2.0, (box.top + box.bottom - 1) / 2.0};
}

} // namespace

SidePortrait::SidePortrait(const QString& name) : GripWidget(name) {
    setMinimumSize(180, 140);
}

Figure SidePortrait::portray(const Showcase& showcase, const Rig& rig) {
    // A body best known from above still needs its side shown here.
    View view = viewOf(rig.kit->source->camera, Facing::East);
    view.body = viewOf(OrthoSide::Side).body;
    const Sprite sprite = paintSprite(rig, view, {}, inksFor(rig, showcase.palette));
    const InkColours& colours = showcase.palette.coloursAt(Period::Day);
    m_picture = toQImage(sprite.image, colours);
    m_backdrop = colours[indexOf(backdropOf(showcase.species))].rgb;
    m_box = sprite.image.box();
    if (!isDragging())
        m_frame = m_box;
    update();
    return poseRig(rig, view, {});
}

int SidePortrait::zoom() const {
    constexpr int margins = 4, largest = 12;
    return std::min(
        wholeZoom({m_frame.width() + margins, m_frame.height() + margins}, size(), devicePixelRatioF()),
        largest);
}

QPointF SidePortrait::toWidget(Vec2 onSprite) const {
    const Vec2 offset = (onSprite - middleOf(m_frame)) * pixelSize();
    return {width() / 2.0 + offset.x, height() / 2.0 + offset.y};
}

Vec2 SidePortrait::toSprite(QPointF onWidget) const {
    return middleOf(m_frame) +
           Vec2{onWidget.x() - width() / 2.0, onWidget.y() - height() / 2.0} * (1 / pixelSize());
}

QColor SidePortrait::penColour() const {
    return m_backdrop.lightness() > 110 ? QColor(0x211a2c) : QColor(Qt::white);
}

void SidePortrait::paintContent(QPainter& painter) {
    painter.fillRect(rect(), m_backdrop);
    drawPixels(painter, m_picture, {toWidget(middleOf(m_box)), QSizeF(0, 0)}, zoom());
}

} // namespace fauna
