#include "land/paint_list.h"

#include "document/qt_strings.h"
#include "widgets/map_colours.h"
#include "widgets/pixel_view.h"

#include <QPainter>

namespace fauna {
namespace {

QIcon iconOfPaint(const Catalog& catalog, const Paint& paint) {
    if (paint.id.empty())
        return {};
    if (paint.layer == PaintLayer::Scenery)
        return thumbnailOf(catalog, {Section::Kits, paint.id});
    constexpr int side = 24, strip = 7;
    QPixmap swatch(side, side - 4);
    if (paint.layer == PaintLayer::Zone) {
        swatch.fill(PaintList::zoneColourOf(catalog, paint.id));
    } else {
        // Several terrains may share an ink, so each also shows its colour on the plan.
        swatch.fill(
            planColourOf((*catalog.terrains)[catalog.terrains->find(paint.id).value_or(TerrainIndex{})]));
        QPainter painter(&swatch);
        painter.drawPixmap(strip, 1, thumbnailOf(catalog, {Section::Terrains, paint.id}).pixmap(side));
    }
    QIcon icon(swatch);
    icon.addPixmap(swatch, QIcon::Selected);
    return icon;
}

} // namespace

PaintList::PaintList() {
    setObjectName("map-paints");
    setAccessibleName(tr("What to paint"));
    setIconSize({24, 24});
    setFixedWidth(9 * fontMetrics().height());
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QRgb PaintList::zoneColourOf(const Catalog& catalog, const std::string& biome) {
    // Each hue is a golden angle from the one before, which keeps any number of them apart.
    constexpr int firstHue = 290, goldenAngle = 137;
    return QColor::fromHsv((firstHue + goldenAngle * indexOf(idsOf(catalog.pack.biomes), biome)) % 360, 210,
                           255)
        .rgb();
}

std::vector<PaintList::Choice> PaintList::choicesIn(const Catalog& catalog, PaintLayer layer) {
    std::vector<Choice> choices;
    const auto addLetter = [&](int letter, const QString& name) {
        choices.push_back({{layer, {}, static_cast<char>(letter)}, name});
    };
    const auto addEntity = [&](Section section, const std::string& id) {
        choices.push_back({{layer, id}, toQt(entityName(catalog.pack, {section, id}))});
    };
    switch (layer) {
    case PaintLayer::Terrain:
        for (const std::string& id : catalog.terrains->ids())
            addEntity(Section::Terrains, id);
        break;
    case PaintLayer::Level:
        for (int terrace = 1; terrace <= maxTerrace; ++terrace) {
            addLetter('0' + terrace, tr("Terrace %1").arg(terrace));
            addLetter(firstRampTile + terrace - 1, tr("Ramp up to %1").arg(terrace));
        }
        addLetter(emptyTile, tr("Ground level"));
        break;
    case PaintLayer::Blocked:
        addLetter(blockedTile, tr("Blocked"));
        addLetter(emptyTile, tr("Open"));
        break;
    case PaintLayer::Scenery:
        for (const auto& [id, kit] : catalog.pack.kits)
            if (kit->usualMode() == fauna::Movement::Still)
                addEntity(Section::Kits, id);
        addLetter(clearedTile, tr("Keep it clear"));
        addLetter(emptyTile, tr("Let it grow"));
        break;
    case PaintLayer::Zone:
        for (const BiomePlan& biome : catalog.biomes)
            addEntity(Section::Biomes, biome.id);
        addLetter(emptyTile, tr("No zone"));
        break;
    }
    return choices;
}

void PaintList::showLayer(const Catalog& catalog, PaintLayer layer) {
    std::vector<Choice> choices = choicesIn(catalog, layer);
    const Pack& pack = catalog.pack;
    if (choices == m_choices && pack.terrains == m_pictured.terrains && pack.kits == m_pictured.kits &&
        pack.palettes == m_pictured.palettes)
        return;
    if (!m_choices.empty())
        m_lastChosen[chosen().layer] = chosen();
    m_pictured = pack;
    m_choices = std::move(choices);
    clear();
    for (const Choice& choice : m_choices)
        addItem(new QListWidgetItem(iconOfPaint(catalog, choice.paint), choice.name));
    setCurrentRow(0);
    choose(m_lastChosen[layer]);
}

void PaintList::choose(const Paint& paint) {
    if (const auto found = std::ranges::find(m_choices, paint, &Choice::paint); found != m_choices.end())
        setCurrentRow(static_cast<int>(found - m_choices.begin()));
}

} // namespace fauna
