#include "gait/foot_path_view.h"

#include "creature/footfall.h"
#include "widgets/number_field.h"

#include <QPainter>

namespace fauna {

FootPathView::FootPathView(Document& document) : GripWidget(tr("Foot path")), m_document(document) {
    setFixedWidth(150);
    setMinimumHeight(90);
}

void FootPathView::follow(const SpecimenPlayer& player) {
    m_plan = player.gaitPlan();
    m_stride = player.pace().stride;
    m_cycle = player.cycle();
    if (!isDragging())
        m_pixelsPerLeg = std::min((height() - 20) / (1.2 + m_plan.gait->bob),
                                  0.75 * width() / std::max(m_stride * m_plan.gait->dutyFactor, 0.1));
    update();
}

QPointF FootPathView::toWidget(Vec2 place) const {
    return QPointF(width() / 2.0, height() - 10) + QPointF(place.x, -place.y) * m_pixelsPerLeg;
}

Vec2 FootPathView::footAt(double phase) const {
    const Gait& gait = *m_plan.gait;
    const FootOffset foot = footOffset(phase, gait.dutyFactor, gait.footPath);
    return {foot.forward * m_stride * gait.dutyFactor, foot.lift * gait.lift};
}

std::vector<GripWidget::Grip> FootPathView::grips() {
    const Gait& gait = *m_plan.gait;
    const auto gripFor = [&](const QString& name, const std::string& key, Vec2 place, double value,
                             QPointF perUnit) {
        const QPointF at = toWidget(place), way = perUnit * m_pixelsPerLeg;
        return Grip{name, at, Qt::Horizontal | Qt::Vertical,
                    [this, key, value, at, way, id = m_plan.id](QPointF to, Gesture gesture) {
                        const Range range = schemaOf(Section::Gaits).child(key)->info.range;
                        const double moved =
                            value + QPointF::dotProduct(to - at, way) / QPointF::dotProduct(way, way);
                        m_document.set(
                            {Section::Gaits, id}, {key},
                            Tree::ofNumber(std::clamp(roundedTo(moved, 0.01), range.min, range.max)),
                            gesture);
                    }};
    };
    return {gripFor(tr("Stride: %1 leg lengths").arg(m_stride, 0, 'f', 2), "stride", footAt(0), m_stride,
                    {gait.dutyFactor / 2, 0}),
            gripFor(tr("Lift: %1 leg lengths").arg(gait.lift), "lift", {0, gait.lift}, gait.lift, {0, -1}),
            gripFor(tr("Bob: %1 leg lengths").arg(gait.bob), "bob", {0, 1.05 + gait.bob}, gait.bob, {0, -1})};
}

void FootPathView::paintContent(QPainter& painter) {
    constexpr int samples = 60;
    painter.fillRect(rect(), palette().base());
    painter.fillRect(QRectF(0, toWidget({}).y(), width(), height()), palette().mid());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().placeholderText(), 2));
    painter.drawLine(toWidget({0, 1.05}), toWidget(footAt(m_cycle)));
    painter.drawLine(toWidget({0, 1.05 - m_plan.gait->bob}), toWidget({0, 1.05 + m_plan.gait->bob}));
    const std::vector<Grip> all = grips();
    painter.drawText(QRectF(0, 0, width() - 2, all[0].at.y() - 6), Qt::AlignRight | Qt::AlignBottom,
                     tr("Stride"));
    painter.drawText(all[1].at + QPointF(-30, -5), tr("Lift"));
    painter.drawText(all[2].at + QPointF(10, 5), tr("Bob"));

    QPolygonF path;
    for (int sample = 0; sample < samples; ++sample)
        path << toWidget(footAt(1.0 * sample / samples));
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawPolygon(path);
}

} // namespace fauna
