#include "species/countershading_editor.h"

#include "creature/rig.h"
#include "widgets/number_field.h"

#include <QPainter>

namespace fauna {

CountershadingEditor::CountershadingEditor(Document& document, EntityRef species)
    : SidePortrait(tr("Back and belly lines")), m_document(document), m_entity(std::move(species)) {}

void CountershadingEditor::follow(const Showcase& showcase, const Specimen& specimen) {
    const Rig rig = buildRig(showcase.species, specimen);
    m_lines = rig.countershading;

    m_trunk.reset();
    const Figure figure = portray(showcase, rig);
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
}

double CountershadingEditor::yOf(double share) const {
    const Interval<double> trunk = m_trunk.value_or(Interval<double>{});
    return toWidget({0, mix(trunk.low, trunk.high, share)}).y();
}

std::vector<GripWidget::Grip> CountershadingEditor::grips() {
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

void CountershadingEditor::paintContent(QPainter& painter) {
    SidePortrait::paintContent(painter);
    if (!m_trunk)
        return;
    painter.setPen(QPen(penColour(), 1, Qt::DashLine));
    for (const Grip& grip : grips())
        painter.drawLine(QLineF(0, grip.at.y(), width(), grip.at.y()));
    const auto label = [&](const QRectF& room, int alignment, const QString& text) {
        painter.fillRect(painter.boundingRect(room, alignment, text).adjusted(-2, 0, 2, 0), backdrop());
        painter.drawText(room, alignment, text);
    };
    label({4, 0, 1.0 * width(), yOf(m_lines.backLine) - 6}, Qt::AlignBottom, tr("Back"));
    label({0, yOf(m_lines.bellyLine) + 6, width() - 4.0, 1.0 * height()}, Qt::AlignRight, tr("Belly"));
}

} // namespace fauna
