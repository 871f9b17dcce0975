#include "biome/land_grips.h"

#include "document/qt_strings.h"
#include "widgets/map_colours.h"
#include "widgets/number_field.h"

#include <QPainter>

namespace fauna {
namespace {

Range climateRange(std::string_view key) {
    return schemaOf(Section::Biomes).child("climate")->child(key)->info.range;
}

/// A terrain that has been given no colour for plans shows in its ink, or else it would look like grass.
std::optional<QColor> colourOf(const Catalog& catalog, const std::string& biomeId,
                               const std::string& terrainId) {
    const BiomePlan* biome = findPlan(catalog.biomes, biomeId);
    const std::optional<TerrainIndex> index = catalog.terrains->find(terrainId);
    if (biome == nullptr || !index)
        return std::nullopt;
    const Terrain& terrain = (*catalog.terrains)[*index];
    if (terrain.planColour != Terrain{}.planColour || isStandard({Section::Terrains, terrainId}))
        return planColourOf(terrain);
    return QColor(biome->palette.coloursAt(Period::Day)[indexOf(biome->palette.inkOf(*index))].rgb);
}

} // namespace

TerrainBar::TerrainBar(Document& document, EntityRef biome)
    : GripWidget(tr("Shares of the ground")), m_document(document), m_entity(std::move(biome)) {
    setFixedHeight(2 * fontMetrics().height() + 10);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

IdMap<double> TerrainBar::shares() const {
    IdMap<double> shares;
    double total = 0;
    if (contains(m_document.pack(), m_entity))
        for (const auto& [kind, share] : m_document.pack().biomes.at(m_entity.id)->terrain)
            if (share > 0)
                total += shares[kind] = share;
    shares.updateAll([&](double& share) { share = roundedTo(100 * share / total, 0.1); });
    return shares;
}

std::vector<GripWidget::Grip> TerrainBar::grips() {
    const IdMap<double> all = shares();
    const Names kinds = idsOf(all);
    std::vector<Grip> found;
    double before = 0;
    for (std::size_t i = 0; i + 1 < kinds.size(); ++i) {
        const std::string &left = kinds[i], &right = kinds[i + 1];
        const double both = *all.find(left) + *all.find(right);
        found.push_back({tr("Between %1 and %2").arg(toQt(left), toQt(right)),
                         {(before + *all.find(left)) * width() / 100, height() / 2.0},
                         Qt::Horizontal,
                         [this, all, left, right, before, both](QPointF to, Gesture gesture) {
                             m_document.edit(
                                 tr("Change the shares of the ground"),
                                 [&](Pack& pack) {
                                     pack.biomes.at(m_entity.id).update([&](Biome& biome) {
                                         biome.terrain = all;
                                         biome.terrain[left] = std::clamp(
                                             std::round(100 * to.x() / width() - before), 0.0, both);
                                         biome.terrain[right] = roundedTo(both - biome.terrain[left], 0.1);
                                     });
                                 },
                                 gesture);
                         }});
        before += *all.find(left);
    }
    return found;
}

void TerrainBar::paintContent(QPainter& painter) {
    double left = 0;
    for (const auto& [kind, share] : shares()) {
        const QRectF part(left, 0, share * width() / 100, height());
        const QColor colour =
            colourOf(*m_document.catalog(), m_entity.id, kind).value_or(palette().mid().color());
        painter.fillRect(part, colour);
        painter.setPen(qGray(colour.rgb()) > 120 ? Qt::black : Qt::white);
        if (part.width() > fontMetrics().horizontalAdvance(toQt(kind)) + 10)
            painter.drawText(part, Qt::AlignCenter, tr("%1\n%2%").arg(toQt(asWords(kind))).arg(share));
        left = part.right();
    }
}

ClimatePad::ClimatePad(Document& document, EntityRef biome)
    : GripWidget(tr("Climate")), m_document(document), m_entity(std::move(biome)) {
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    setMinimumSize(200, 130);
}

QPointF ClimatePad::placeOf(const Climate& climate) const {
    const Range heat = climateRange("temperature"), rain = climateRange("rainfall");
    return area().bottomLeft() +
           QPointF((climate.temperature - heat.min) / (heat.max - heat.min) * area().width(),
                   -climate.rainfall / rain.max * area().height());
}

std::vector<GripWidget::Grip> ClimatePad::grips() {
    if (!contains(m_document.pack(), m_entity))
        return {};
    const Climate own = m_document.pack().biomes.at(m_entity.id)->climate;
    return {{tr("%1 °C, %2 mm of rain a year").arg(own.temperature).arg(own.rainfall), placeOf(own),
             Qt::Horizontal | Qt::Vertical, [this](QPointF to, Gesture gesture) {
                 const Range heat = climateRange("temperature"), rain = climateRange("rainfall");
                 const Climate moved{
                     std::round(mix(heat.min, heat.max,
                                    std::clamp((to.x() - area().left()) / area().width(), 0.0, 1.0))),
                     roundedTo(rain.max * std::clamp((area().bottom() - to.y()) / area().height(), 0.0, 1.0),
                               10)};
                 m_document.edit(
                     tr("Change the climate"),
                     [&](Pack& pack) {
                         pack.biomes.at(m_entity.id).update([&](Biome& biome) { biome.climate = moved; });
                     },
                     gesture);
             }}};
}

void ClimatePad::paintContent(QPainter& painter) {
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(area(), Qt::AlignTop | Qt::AlignLeft, tr("Cold and wet"));
    painter.drawText(area(), Qt::AlignTop | Qt::AlignRight, tr("Hot and wet"));
    for (const auto& [id, biome] : m_document.pack().biomes) {
        const QPointF at = placeOf(biome->climate);
        const QString name = toQt(displayName(id, *biome));
        painter.setPen(palette().color(id == m_entity.id ? QPalette::Highlight : QPalette::PlaceholderText));
        painter.drawText(
            at + QPointF(at.x() > 0.7 * width() ? -9 - fontMetrics().horizontalAdvance(name) : 9, 4), name);
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(at, 3, 3);
    }
}

} // namespace fauna
