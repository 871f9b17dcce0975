#include "land/terrain_editor.h"

#include "document/qt_strings.h"
#include "land/marks_canvas.h"
#include "render/ground_cover.h"
#include "widgets/flow_layout.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace fauna {
namespace {

constexpr char bareLetter = '.';

QString nameOfMarkLetter(char letter) {
    if (const std::size_t job = markLetters.find(letter); job < jobCount)
        return toQt(asWords(jobNames[job]));
    if (letter == bareLetter)
        return TerrainEditor::tr("Rub out");
    return letter == '+' ? TerrainEditor::tr("Its own light") : TerrainEditor::tr("Its own shade");
}

/// Who can use a terrain, and where it lies.
QString summaryOf(const Catalog& catalog, TerrainIndex index) {
    const auto lives = [&](const SpeciesPlan& species) { return species.habitat.has(index); };
    const std::string& id = catalog.terrains->idOf(index);
    QStringList places;
    for (const BiomePlan& biome : catalog.biomes)
        if (biome.terrain.has(index))
            places << toQt(displayName(biome.id, *biome.source));
    for (const MapPlan& map : catalog.maps)
        if (map.source->terrain.legend.find(id) != nullptr)
            places << toQt(displayName(map.id, *map.source));
    const QString who = (*catalog.terrains)[index].isImpassable()
                            ? TerrainEditor::tr("Nothing enters it.")
                            : TerrainEditor::tr("It is in the habitat of %1 species.")
                                  .arg(std::ranges::count_if(catalog.species, lives));
    return who + " " +
           (places.isEmpty()
                ? TerrainEditor::tr("Give it a share on a biome's Land page, or paint it on a map.")
                : TerrainEditor::tr("It lies in %1.").arg(places.join(", ")));
}

} // namespace

TerrainEditor::TerrainEditor(Workspace workspace, EntityRef terrain)
    : EntityView(workspace, std::move(terrain)), m_view(new PixelView), m_marks(new MarksCanvas),
      m_palettes(choiceBox(tr("Show it in this palette"))), m_inks(new QButtonGroup(this)),
      m_summary(hintLabel()) {
    m_view->setObjectName("terrain-swatch");
    m_view->setAccessibleName(tr("Swatch"));
    m_view->setMinimumHeight(120);
    connect(m_palettes, &QComboBox::activated, this, &TerrainEditor::catchUp);
    connect(m_marks, &MarksCanvas::stroked, this, &TerrainEditor::paintMark);

    auto* caption = new QHBoxLayout;
    caption->addWidget(m_summary, 1);
    caption->addWidget(m_palettes);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_view, 3);
    layout->addLayout(caption);
    layout->addWidget(headingLabel(tr("Ground marks")));
    layout->addLayout(makeInks());
    layout->addWidget(m_marks, 1);
    layout->addWidget(
        hintLabel(tr("Marks are scattered over the ground. Paint on the faint one to add another.")));
}

QLayout* TerrainEditor::makeInks() {
    auto* row = new FlowLayout;
    for (const char letter : std::string(markLetters) + bareLetter) {
        QToolButton* button = iconButton("remove", nameOfMarkLetter(letter));
        button->setCheckable(true);
        button->setChecked(letter == '-');
        m_inks->addButton(button, letter);
        row->addWidget(button);
    }
    return row;
}

void TerrainEditor::listPalettes() {
    const QVariant chosen =
        m_palettes->count() > 0 ? m_palettes->currentData() : toQt(defaultBiomePalette(catalog()).id);
    m_palettes->clear();
    for (const PalettePlan& palette : catalog().palettes)
        m_palettes->addItem(tr("%1 inks").arg(toQt(displayName(palette.id, *palette.source))),
                            toQt(palette.id));
    m_palettes->setCurrentIndex(std::max(m_palettes->findData(chosen), 0));
    m_palettes->setHidden(m_palettes->count() < 2);
}

void TerrainEditor::refresh() {
    const std::optional<TerrainIndex> terrain = catalog().terrains->find(entity().id);
    m_marks->setEnabled(terrain && !document().isStale());
    if (!terrain)
        return;
    listPalettes();
    const PalettePlan* chosen =
        findPlan(catalog().palettes, m_palettes->currentData().toString().toStdString());
    const Moment moment = previewSettings().moment();
    const PalettePlan palette =
        inSeason(chosen != nullptr ? *chosen : catalog().defaultPalette, moment.season);
    m_swatch.emplace(catalog(), *terrain, palette);
    m_colours = seenWith(palette.coloursAt(periodAt(moment.hour)), previewSettings().vision());

    const Ramp ramp = palette.terrainRamps[indexOf(*terrain)];
    m_marks->showMarks((*catalog().terrains)[*terrain].marks, ramp, m_colours);
    for (const char letter : markLetters) {
        QPixmap swatch(16, 16);
        swatch.fill(m_colours[indexOf(inkOfMarkLetter(letter, ramp).value_or(ramp.base))].rgb);
        m_inks->button(letter)->setIcon(swatch);
    }
    m_summary->setText(summaryOf(catalog(), *terrain));
}

void TerrainEditor::animate(int ticks) {
    m_tick += ticks;
    if (m_swatch)
        m_view->setPicture(toQImage(m_swatch->picture(m_tick), m_colours));
}

void TerrainEditor::paintMark(int mark, Pixel at, Gesture gesture) {
    const Names blank(markHeight, std::string(markWidth, bareLetter));
    const auto change = [&](Terrain& terrain) {
        if (mark >= countOf(terrain.marks))
            terrain.marks.resize(mark + 1, blank);
        terrain.marks[mark][at.y][at.x] = static_cast<char>(m_inks->checkedId());
        // A blank mark before others stays, so that they do not shift under the pointer.
        while (!terrain.marks.empty() && terrain.marks.back() == blank)
            terrain.marks.pop_back();
    };
    document().edit(
        tr("Paint a ground mark"), [&](Pack& pack) { pack.terrains.at(entity().id).update(change); },
        gesture);
}

} // namespace fauna
