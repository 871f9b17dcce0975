#include "species/coat_lines.h"

#include "widgets/number_field.h"
#include "widgets/pixel_view.h"

#include <QPainter>

namespace fauna {

CoatLines::CoatLines(Document& document, EntityRef species)
    : GripWidget(tr("Back and belly lines")), m_document(document), m_entity(std::move(species)) {
    setMinimumSize(180, 140);
}

void CoatLines::follow(const Model& model, const Specimen& specimen) {
    const Rig rig = buildRig(model.species, specimen);
    // A body best known from above still needs its side shown here.
    View view = viewOf(rig.kit->source->camera, Facing::East);
    view.body = viewOf(Draft::Side).body;
    const Sprite sprite = paintSprite(rig, view, {}, paintsFor(rig, model.palette));
    const InkColours& colours = model.palette.coloursAt(Period::Day);
    m_picture = toQImage(sprite.image, colours);
    m_backdrop = colours[indexOf(backdropOf(model.species))].rgb;
    m_box = sprite.image.box();
    m_lines = rig.countershading;

    m_trunk.reset();
    const Figure figure = poseRig(rig, view, {});
    for (const Stroke& stroke : figure.strokes) {
        Interval<double> span{-1e9, 1e9};
        for (std::size_t i = 0; i < stroke.points.size(); ++i) {
            const double radius = stroke.part->points[i].radius.z * figure.frameOf(stroke, i).scale;
            span = {std::max(span.low, stroke.points[i].y + radius),
                    std::min(span.high, stroke.points[i].y - radius)};
        }
        if (stroke.part->points.front().material == Materials::countershaded && !m_trunk)
            m_trunk = span;
    }
    update();
}

int CoatLines::zoom() const {
    return std::min(wholeZoom({m_box.width() + 4, m_box.height() + 4}, size(), devicePixelRatioF()), 12);
}

double CoatLines::yOf(double share) const {
    const Interval<double> trunk = m_trunk.value_or(Interval<double>{});
    return height() / 2.0 + (mix(trunk.low, trunk.high, share) - (m_box.top + m_box.bottom - 1) / 2.0) *
                                zoom() / devicePixelRatioF();
}

std::vector<GripWidget::Grip> CoatLines::grips() {
    const auto gripFor = [&](const QString& name, double Countershading::*line, double x) {
        return Grip{
            name,
            {x, yOf(m_lines.*line)},
            Qt::Vertical,
            [this, line, lines = m_lines, bottom = yOf(0), top = yOf(1)](QPointF to, Gesture gesture) {
                Countershading moved = lines;
                moved.*line = std::clamp(roundedTo((bottom - to.y()) / (bottom - top), 0.01), 0.0, 1.0);
                // One line pushes the other.
                moved.backLine = std::max(moved.backLine, moved.*line);
                moved.bellyLine = std::min(moved.bellyLine, moved.*line);
                m_document.edit(
                    tr("Move a line of the coat"),
                    [&](Pack& pack) {
                        pack.species.at(m_entity.id).update([&](Species& species) {
                            species.countershading = moved;
                        });
                    },
                    gesture);
            }};
    };
    if (!m_trunk)
        return {};
    return {gripFor(tr("Where the back starts"), &Countershading::backLine, 10),
            gripFor(tr("Where the belly ends"), &Countershading::bellyLine, width() - 10)};
}

void CoatLines::paintContent(QPainter& painter) {
    painter.fillRect(rect(), m_backdrop);
    drawPixels(painter, m_picture, rect(), zoom());
    if (!m_trunk)
        return;
    painter.setPen(
        QPen(m_backdrop.lightness() > 110 ? QColor(0x211a2c) : QColor(Qt::white), 1, Qt::DashLine));
    for (const Grip& grip : grips())
        painter.drawLine(QLineF(0, grip.at.y(), width(), grip.at.y()));
    painter.drawText(QRectF(4, 0, width(), yOf(m_lines.backLine) - 6), Qt::AlignBottom, tr("Back"));
    painter.drawText(QRectF(0, yOf(m_lines.bellyLine) + 6, width() - 4, height()), Qt::AlignRight,
                     tr("Belly"));
}

} // namespace fauna
