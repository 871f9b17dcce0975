#include "species/gene_grips.h"

#include "document/qt_strings.h"
#include "widgets/number_field.h"

#include <QPainter>

namespace fauna {
namespace {

/// It keeps its width, and stops at the ends of the useful range unless it is past them already.
Interval<double> shifted(Interval<double> range, double by) {
    const double step = std::clamp(roundedTo(by, 0.05), std::min(usefulGeneRange.min - range.low, 0.0),
                                   std::max(usefulGeneRange.max - range.high, 0.0));
    return {roundedTo(range.low + step, 0.001), roundedTo(range.high + step, 0.001)};
}

} // namespace

GeneGrips::GeneGrips() : SidePortrait(tr("Genes, on the animal")) {}

void GeneGrips::follow(const Showcase& showcase, Seed seed, const std::string& variant) {
    SpeciesPlan species = showcase.species;
    if (variant.empty())
        species.source.update([](Species& own) { own.variants = {}; });
    Specimen middling{seed, variant};
    m_ranges = {};
    for (const auto& gene : species.kit->source->genes) {
        const Interval<double> range = rangeOfGene(species, variant, gene.first);
        m_ranges.emplace(gene.first, range);
        middling.genes.emplace(gene.first, mix(range.low, range.high, 0.5));
    }
    middling = completeSpecimen(species, middling);
    const Rig rig = buildRig(species, middling);
    m_handles = geneHandlesOf(species, middling, portray(showcase, rig).view);
}

std::vector<GripWidget::Grip> GeneGrips::grips() {
    std::vector<Grip> all;
    all.reserve(m_handles.size());
    for (const GeneHandle& handle : m_handles)
        all.push_back({toQt(asWords(handle.gene)), toWidget(handle.at), Qt::Horizontal | Qt::Vertical,
                       [this, handle, range = *m_ranges.find(handle.gene)](QPointF to, Gesture gesture) {
                           Q_EMIT moved(handle.gene, shifted(range, handle.changeTowards(toSprite(to))),
                                        gesture);
                       }});
    return all;
}

/// Each grip has a stroke along which it slides, and a line out to its name at the nearer edge.
void GeneGrips::paintContent(QPainter& painter) {
    constexpr double halfStroke = 13, inset = 6;
    SidePortrait::paintContent(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<GeneHandle> byHeight = m_handles;
    std::ranges::stable_sort(byHeight, {}, [](const GeneHandle& handle) { return handle.at.y; });
    const double lineHeight = fontMetrics().height();
    std::array<double, 2> nextFree{};
    for (const GeneHandle& handle : byHeight) {
        const QPointF at = toWidget(handle.at);
        const Vec2 along = normalised(handle.perUnit) * halfStroke;
        painter.setPen(QPen(palette().text(), 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at - QPointF(along.x, along.y), at + QPointF(along.x, along.y));

        const bool isRight = at.x() > width() / 2.0;
        const QString name = toQt(asWords(handle.gene));
        QRectF label(0, std::max(at.y() - lineHeight / 2, nextFree[isRight ? 1 : 0]),
                     fontMetrics().horizontalAdvance(name) + 2 * inset, lineHeight);
        label.moveLeft(isRight ? width() - label.width() : 0);
        nextFree[isRight ? 1 : 0] = label.bottom();
        painter.setPen(QPen(penColour(), 1, Qt::DotLine));
        painter.drawLine(at, QPointF(isRight ? label.left() : label.right(), label.center().y()));
        painter.drawText(label, Qt::AlignCenter, name);
    }
}

} // namespace fauna
