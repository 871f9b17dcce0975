#include "land/map_editor.h"

#include "document/qt_strings.h"
#include "land/map_canvas.h"
#include "land/paint_list.h"
#include "widgets/commands.h"
#include "widgets/flow_layout.h"
#include "widgets/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

namespace fauna {
namespace {

QStringList findingsOf(const MapReview& review, const Pack& pack) {
    constexpr int mostRowsNamed = 4;
    QStringList findings;
    if (!review.hasWater)
        findings << MapEditor::tr("There is no water, so nothing can drink.");
    if (review.cutOffAreas > 0)
        findings << MapEditor::tr("Some ground is cut off from water, as at column %1, row %2. The Terrain "
                                  "layer hatches it in red.")
                        .arg(review.largestCutOff.u)
                        .arg(review.largestCutOff.v);
    QStringList rows;
    for (const RowWithoutGround& row : review.rowsWithoutGround)
        rows << MapEditor::tr("%1 in %2")
                    .arg(toQt(entityName(pack, {Section::Species, row.species})),
                         toQt(entityName(pack, {Section::Biomes, row.biome})));
    if (rows.size() > mostRowsNamed)
        rows = rows.mid(0, mostRowsNamed) << MapEditor::tr("%1 more").arg(rows.size() - mostRowsNamed);
    if (!rows.isEmpty())
        findings << MapEditor::tr("These rows have none of their habitat here, and never spawn: %1.")
                        .arg(rows.join(", "));
    return findings;
}

} // namespace

MapEditor::MapEditor(Workspace workspace, EntityRef map)
    : EntityView(workspace, std::move(map)), m_canvas(new MapCanvas(m_living)), m_paints(new PaintList),
      m_layers(segmentedSwitch({tr("Terrain"), tr("Level"), tr("Blocked"), tr("Scenery"), tr("Zones")})),
      m_tools(new QButtonGroup(this)), m_brushWidth(new QSpinBox),
      m_showsArt(new QCheckBox(tr("The level's art"))),
      m_species(choiceBox(tr("Show the habitat of a species"), 12)), m_status(plainLabel()),
      m_findings(warningLabel()) {
    m_reviewDelay.setSingleShot(true);
    m_reviewDelay.setInterval(250);
    connect(&m_reviewDelay, &QTimer::timeout, this, &MapEditor::review);
    connect(m_canvas, &MapCanvas::pressed, this, &MapEditor::press);
    connect(m_canvas, &MapCanvas::dragged, this, &MapEditor::drag);
    connect(m_canvas, &MapCanvas::pointed, this, &MapEditor::describe);
    m_findings->setObjectName("map-findings");

    auto* middle = new QHBoxLayout;
    middle->addWidget(m_canvas, 1);
    middle->addWidget(m_paints);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(makeTools());
    layout->addLayout(middle, 1);
    layout->addWidget(m_status);
    layout->addLayout(makeFooter());
    layout->addWidget(m_findings);
}

QLayout* MapEditor::makeTools() {
    constexpr int broadBrush = 3, widestBrush = 15;
    m_layers->setObjectName("map-layer");
    m_layers->setAccessibleName(tr("Layer"));
    connect(m_layers, &QTabBar::currentChanged, this, [this] {
        // Fences and trees are put down one tile at a time, and ground in broad strokes.
        m_brushWidth->setValue(layer() == PaintLayer::Blocked || layer() == PaintLayer::Scenery ? 1
                                                                                                : broadBrush);
        catchUp();
    });
    auto* row = new FlowLayout;
    row->addWidget(m_layers);

    const std::array<std::array<QString, 3>, 4> tools{{{"brush", tr("Brush"), "B"},
                                                       {"fill", tr("Fill an area"), "G"},
                                                       {"rectangle", tr("Rectangle"), "R"},
                                                       {"picker", tr("Pick from the map"), "I"}}};
    const auto showBrush = [this] {
        const bool isBrush = static_cast<Tool>(m_tools->checkedId()) == Tool::Brush;
        m_brushWidth->setEnabled(isBrush);
        m_canvas->setBrushWidth(isBrush ? m_brushWidth->value() : 1);
    };
    for (const auto& [name, purpose, key] : tools) {
        QToolButton* button = iconButton(name, tr("%1 (%2)").arg(purpose, key));
        button->setObjectName("map-" + name);
        button->setCheckable(true);
        m_tools->addButton(button, static_cast<int>(m_tools->buttons().size()));
        addAction(makeCommand(*this, "use-map-" + name, purpose, key, [button] { button->click(); }));
        row->addWidget(button);
    }
    m_tools->buttons().front()->setChecked(true);
    connect(m_tools, &QButtonGroup::idClicked, this, showBrush);

    m_brushWidth->setObjectName("map-brush-width");
    m_brushWidth->setAccessibleName(tr("Width of the brush"));
    m_brushWidth->setToolTip(tr("The width of the brush, in tiles"));
    m_brushWidth->setRange(1, widestBrush);
    connect(m_brushWidth, &QSpinBox::valueChanged, this, showBrush);
    m_brushWidth->setValue(broadBrush);
    row->addWidget(m_brushWidth);

    m_showsArt->setObjectName("map-art");
    m_showsArt->setToolTip(tr("Show the Tiled level's own art in place of the terrain"));
    m_showsArt->setChecked(true);
    connect(m_showsArt, &QCheckBox::toggled, this, &MapEditor::showArtwork);
    row->addWidget(m_showsArt);
    return row;
}

QLayout* MapEditor::makeFooter() {
    m_species->setObjectName("map-habitat");
    connect(m_species, &QComboBox::currentIndexChanged, this, [this] { m_canvas->showTiles(tint()); });
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setText(tr("Drag to paint, or with the right button to pan."));
    QToolButton* fit = iconButton("fit", tr("Show the whole map"));
    connect(fit, &QToolButton::clicked, m_canvas, &MapCanvas::showWholeMap);
    QToolButton* restock = iconButton("reroll", tr("Start the animals again, as a game would find them"));
    restock->setObjectName("map-restock");
    connect(restock, &QToolButton::clicked, this, [this] {
        m_living.forgetAnimals();
        catchUp();
    });
    QPushButton* commands = menuButton(tr("Map"), [this](QMenu& menu) { listCommands(menu); });
    commands->setObjectName("map-commands");
    auto* row = new QHBoxLayout;
    row->addWidget(m_species);
    row->addStretch();
    for (QWidget* control : std::initializer_list<QWidget*>{restock, fit, commands})
        row->addWidget(control);
    return row;
}

void MapEditor::listCommands(QMenu& menu) {
    menu.addAction(tr("Change its size…"), this, &MapEditor::askForSize)->setEnabled(plan() != nullptr);
    // The window has these, since they need its dialogs.
    for (const char* name : {"import-level-again", "correct-level-tiles"})
        if (auto* command = window()->findChild<QAction*>(name))
            menu.addAction(command);
}

const MapPlan* MapEditor::plan() const {
    return document().isStale() ? nullptr : findPlan(catalog().maps, entity().id);
}

PaintLayer MapEditor::layer() const {
    return static_cast<PaintLayer>(m_layers->currentIndex());
}

void MapEditor::refresh() {
    m_living.follow(document().catalog(), entity().id, previewSettings());
    m_paints->showLayer(catalog(), layer());
    listSpecies();
    if (plan() != nullptr && m_levelArt.follow(document(), *plan()->source))
        showArtwork();
    m_canvas->showTiles(tint());
    m_reviewDelay.start();
    if (plan() != nullptr) {
        const std::pair tiles{plan()->source->projection, plan()->source->tileSize};
        if (std::exchange(m_tileShape, tiles).value_or(tiles) != tiles)
            m_canvas->showWholeMap();
    }
}

void MapEditor::animate(int ticks) {
    if (m_living.scene() != nullptr)
        m_living.advance(ticks);
    m_canvas->update();
}

void MapEditor::showArtwork() {
    m_showsArt->setVisible(m_levelArt.artwork() != nullptr);
    m_canvas->setArtwork(m_showsArt->isChecked() ? m_levelArt.artwork() : nullptr);
}

void MapEditor::listSpecies() {
    const auto nameOfRow = [&](int row) {
        const SpeciesPlan& species = catalog().species[row - 1];
        return tr("Habitat: %1").arg(toQt(displayName(species.id, *species.source)));
    };
    bool isUpToDate = m_species->count() == countOf(catalog().species) + 1;
    for (int row = 1; isUpToDate && row < m_species->count(); ++row)
        isUpToDate = m_species->itemText(row) == nameOfRow(row);
    if (isUpToDate)
        return;
    const QSignalBlocker quiet(m_species);
    const QVariant chosen = m_species->currentData();
    m_species->clear();
    m_species->addItem(tr("Habitat: none"));
    for (const SpeciesPlan& species : catalog().species)
        m_species->addItem(nameOfRow(m_species->count()), toQt(species.id));
    m_species->setCurrentIndex(std::max(m_species->findData(chosen), 0));
}

void MapEditor::review() {
    m_review = plan() != nullptr ? reviewMap(catalog(), *plan()) : MapReview{};
    showWarnings(*m_findings, plan() != nullptr
                                  ? findingsOf(m_review, catalog().pack)
                                  : QStringList{tr("The map cannot be painted while the pack has errors.")});
    m_canvas->showTiles(tint());
}

/// It marks one thing at a time: the ground outside a chosen habitat, or else the zones or the blocked tiles
/// while they are being painted, or else the ground that is cut off.
TileTint MapEditor::tint() const {
    constexpr QRgb dark = 0xff14101c, red = 0xffff4038;
    const MapPlan* map = findPlan(catalog().maps, entity().id);
    if (map == nullptr)
        return {};
    const auto indexOfTile = [columns = map->source->columns()](TileCoord tile) {
        return tile.v * columns + tile.u;
    };
    const auto byCell = [&](const auto& colourOf) -> TileTint {
        return [cells = map->cells, indexOfTile, colourOf](TileCoord tile) {
            return colourOf((*cells)[indexOfTile(tile)]);
        };
    };
    if (const SpeciesPlan* species =
            findPlan(catalog().species, m_species->currentData().toString().toStdString()))
        return byCell([habitat = species->habitat](MapCell cell) {
            return habitat.has(cell.terrain) && !cell.isBlocked ? 0 : dark;
        });
    if (layer() == PaintLayer::Blocked)
        return byCell([](MapCell cell) { return cell.isBlocked ? dark : 0; });
    if (layer() == PaintLayer::Zone) {
        std::vector<QRgb> colours{0};
        for (std::size_t zone = 1; zone < map->biomes.size(); ++zone)
            colours.push_back(PaintList::zoneColourOf(catalog(), map->biomes[zone]));
        return byCell([colours](MapCell cell) { return colours[cell.biome]; });
    }
    if (m_review.cutOffAreas == 0 || m_review.isCutOff.size() != map->cells->size())
        return {};
    return [isCutOff = m_review.isCutOff, indexOfTile](TileCoord tile) {
        return isCutOff[indexOfTile(tile)] ? red : 0;
    };
}

void MapEditor::describe(TileCoord tile) {
    if (plan() == nullptr || !isOn(*plan()->source, tile))
        return;
    const MapCell cell = (*plan()->cells)[tile.v * plan()->source->columns() + tile.u];
    QStringList words{
        toQt(entityName(catalog().pack, {Section::Terrains, catalog().terrains->idOf(cell.terrain)}))};
    if (cell.isRamp || cell.level > lowland)
        words << (cell.isRamp ? tr("ramp up to %1").arg(cell.level)
                              : tr("terrace %1").arg(cell.level - lowland));
    if (cell.isBlocked)
        words << tr("blocked");
    if (cell.biome > 0)
        words << toQt(entityName(catalog().pack, {Section::Biomes, plan()->biomes[cell.biome]}));
    m_status->setText(tr("Column %1, row %2: %3").arg(tile.u).arg(tile.v).arg(words.join(", ")));
}

void MapEditor::press(TileCoord tile, Gesture gesture, Qt::KeyboardModifiers modifiers) {
    m_stroke = {};
    if (plan() == nullptr)
        return;
    const Tool tool =
        modifiers.testFlag(Qt::AltModifier) ? Tool::Picker : static_cast<Tool>(m_tools->checkedId());
    m_stroke = {tool, tile, plan()->source};
    const Map& map = *m_stroke.before;
    if (tool == Tool::Brush || tool == Tool::Rectangle)
        drag(tile, tile, gesture);
    else if (isOn(map, tile) && tool == Tool::Fill)
        paint(map, areaAround(map, layer(), tile), gesture);
    else if (isOn(map, tile))
        m_paints->choose(paintAt(map, layer(), tile));
}

void MapEditor::drag(TileCoord from, TileCoord to, Gesture gesture) {
    if (plan() == nullptr)
        return;
    if (m_stroke.tool == Tool::Brush)
        paint(*plan()->source, brushStroke(from, to, m_brushWidth->value()), gesture);
    else if (m_stroke.tool == Tool::Rectangle)
        paint(*m_stroke.before, rectangleOn(*m_stroke.before, m_stroke.start, to), gesture);
}

void MapEditor::paint(Map base, std::span<const TileCoord> tiles, Gesture gesture) {
    paintTiles(base, m_paints->chosen(), tiles);
    document().edit(
        tr("Paint %1").arg(toQt(entityName(document().pack(), entity()))),
        [&](Pack& pack) { pack.maps.at(entity().id).update([&](Map& map) { map = std::move(base); }); },
        gesture);
}

void MapEditor::askForSize() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Size of the map"));
    auto* form = new QFormLayout(&dialog);
    const auto addSide = [&](const QString& label, int tiles) {
        auto* side = new QSpinBox;
        side->setRange(1, maxPackMapSide);
        side->setValue(tiles);
        form->addRow(label, side);
        return side;
    };
    const QSpinBox* columns = addSide(tr("Columns"), plan()->source->columns());
    const QSpinBox* rows = addSide(tr("Rows"), plan()->source->rows());
    form->addRow(hintLabel(tr("The last columns and rows are carried on, or cut off.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted || plan() == nullptr)
        return;
    document().edit(tr("Change the size of a map"), [&](Pack& pack) {
        pack.maps.at(entity().id).update([&](Map& map) { resizeMap(map, columns->value(), rows->value()); });
    });
    m_canvas->showWholeMap();
}

} // namespace fauna
