#include "studio/level_dialog.h"

#include "document/qt_strings.h"
#include "formats/tiled/level_art.h"
#include "formats/tiled/map_building.h"
#include "studio/level_view.h"
#include "widgets/empty_hint.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QTreeView>
#include <QVBoxLayout>

#include <array>
#include <cassert>
#include <set>

namespace fauna {
namespace {

/// The whole of a level's art, at its own size unless that is very large.
QImage wholeArtOf(const std::shared_ptr<const tiled::Level>& level, const LevelView& view) {
    constexpr int longestSide = 2048;
    const Box inTiles = view.extent(1);
    const int tileSize =
        std::clamp(longestSide / std::max(inTiles.width(), inTiles.height()), 1, level->tileWidth);
    const ArgbPicture pixels = LevelArt(level, tileSize).paint(view.extent(tileSize));
    return QImage(reinterpret_cast<const uchar*>(pixels.cells().data()), pixels.box().width(),
                  pixels.box().height(), QImage::Format_ARGB32)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// One entry of the plan's key, as rich text that stays on one line.
QString keyEntry(const QString& mark, const QColor& colour, const QString& name, int cells) {
    return QString("<nobr><font color='%1'>%2</font> %3 %4</nobr>")
        .arg(colour.name(), mark, name.toHtmlEscaped(), QString::number(cells));
}

} // namespace

LevelDialog::LevelDialog(QWidget* parent, const QString& fileName, std::shared_ptr<const tiled::Level> level,
                         const Diagnostics& warnings, tiled::Terrains terrains,
                         IdMap<TileMeaning> corrections)
    : QDialog(parent), m_level(std::move(level)), m_terrains(std::move(terrains)),
      m_survey(tiled::surveyLevel(*m_level, m_terrains)),
      m_model(*m_level, m_survey, m_terrains, std::move(corrections)), m_filter(new QLineEdit),
      m_table(new QTreeView), m_selected(plainLabel()), m_summary(new QLabel),
      m_terrain(choiceBox(tr("The selected tiles' terrain"))), m_blocked(new QCheckBox(tr("&Blocked"))),
      m_reset(new QPushButton(tr("Use the &proposal"))),
      m_art(new LevelView(m_survey.columns, m_survey.rows, m_level->isIsometric)),
      m_plan(new LevelView(m_survey.columns, m_survey.rows, m_level->isIsometric)) {
    setWindowTitle(tr("Import %1").arg(fileName));
    resize(QSize(1180, 700).boundedTo(screen()->availableSize()));

    QStringList sentences;
    for (const Diagnostic& warning : warnings)
        sentences << asSentence(warning.message);
    QLabel* missing = warningLabel();
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(makeTableSide());
    sides->addWidget(makePictureSide());
    sides->setSizes({width() * 3 / 5, width() * 2 / 5});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        hintLabel(tr("Select tiles in the list or on the level, and correct any that are wrong. "
                     "The map remembers your corrections.")));
    layout->addWidget(missing);
    layout->addWidget(sides, 1);
    layout->addWidget(buttons);
    showWarnings(*missing, sentences);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_model, &LevelPieceModel::corrected, this, &LevelDialog::showPlan);
    connect(&m_model, &LevelPieceModel::corrected, this, &LevelDialog::showSelection);
    showPlan();
    showSelection();
    m_table->setFocus();
}

void LevelDialog::makeTable() {
    m_rows.setSourceModel(&m_model);
    m_rows.setSortRole(LevelPieceModel::sortRole);
    m_rows.setFilterKeyColumn(-1);
    m_rows.setFilterCaseSensitivity(Qt::CaseInsensitive);
    // A row that has just been corrected stays where the designer is looking.
    m_rows.setDynamicSortFilter(false);

    m_table->setObjectName("tiles");
    m_table->setAccessibleName(tr("The level's tiles"));
    m_table->setModel(&m_rows);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setMinimumWidth(70 * fontMetrics().horizontalAdvance('0'));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setIconSize({LevelPieceModel::pictureSide, LevelPieceModel::pictureSide});
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(LevelPieceModel::CountColumn, Qt::DescendingOrder);
    const int letter = fontMetrics().horizontalAdvance('0');
    m_table->setColumnWidth(LevelPieceModel::TileColumn, 20 * letter);
    m_table->setColumnWidth(LevelPieceModel::CountColumn, 7 * letter);
    m_table->setColumnWidth(LevelPieceModel::TerrainColumn, 14 * letter);
    m_table->setColumnWidth(LevelPieceModel::BlockedColumn, 7 * letter);
    // The end of a tile's name is its number.
    m_table->setTextElideMode(Qt::ElideMiddle);
    hintWhenEmpty(*m_table, tr("No tile matches."));

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LevelDialog::showSelection);
    connect(m_table, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == LevelPieceModel::TerrainColumn)
            m_terrain->showPopup();
    });
    connect(&m_model, &LevelPieceModel::blockedClicked, this, [this](int piece, bool isBlocked) {
        const std::vector<int> selected = selectedPieces();
        m_model.setBlocked(std::ranges::count(selected, piece) > 0 ? selected : std::vector{piece},
                           isBlocked);
    });
}

QLayout* LevelDialog::makeControls() {
    m_terrain->setObjectName("terrain");
    for (const auto& entry : m_terrains)
        m_terrain->addItem(m_model.terrainSwatch(entry.first), m_model.terrainName(entry.first),
                           toQt(entry.first));
    m_terrain->addItem(m_model.terrainSwatch({}), m_model.terrainName({}), QString(""));
    m_blocked->setObjectName("blocked");
    m_reset->setObjectName("use-proposal");
    m_reset->setAutoDefault(false);
    QLabel* terrainLabel = plainLabel(tr("&Terrain"));
    terrainLabel->setBuddy(m_terrain);

    connect(m_terrain, &QComboBox::activated, this, [this](int index) {
        m_model.setTerrain(selectedPieces(), m_terrain->itemData(index).toString().toStdString());
    });
    connect(m_blocked, &QCheckBox::clicked, this,
            [this](bool isBlocked) { m_model.setBlocked(selectedPieces(), isBlocked); });
    connect(m_reset, &QPushButton::clicked, this, [this] { m_model.useProposals(selectedPieces()); });

    auto* row = new QHBoxLayout;
    row->addWidget(m_selected, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{terrainLabel, m_terrain, m_blocked, m_reset})
        row->addWidget(control);
    return row;
}

QWidget* LevelDialog::makeTableSide() {
    makeTable();
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter by tile, terrain or reason"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_rows.setFilterFixedString(text);
        m_rows.sort(m_rows.sortColumn(), m_rows.sortOrder());
    });

    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->addWidget(m_filter);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeControls());
    return layout->parentWidget();
}

QWidget* LevelDialog::makePictureSide() {
    m_art->setObjectName("art");
    m_art->setAccessibleName(tr("The level's art"));
    m_plan->setObjectName("plan");
    m_plan->setAccessibleName(tr("A plan of the map"));
    m_summary->setObjectName("summary");
    m_summary->setTextFormat(Qt::RichText);
    m_summary->setWordWrap(true);
    for (const LevelView* view : {m_art, m_plan})
        connect(view, &LevelView::cellClicked, this, &LevelDialog::selectAt);

    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    QLabel* artHeading = headingLabel(tr("The level"));
    layout->addWidget(artHeading);
    layout->addWidget(m_art, 1);
    layout->addWidget(
        headingLabel(tr("The map that it gives, of %1 × %2 cells").arg(m_survey.columns).arg(m_survey.rows)));
    layout->addWidget(m_plan, 1);
    layout->addWidget(m_summary);
    if (LevelArt(m_level, m_level->tileWidth).hasPictures()) {
        m_art->setArt(wholeArtOf(m_level, *m_art));
    } else {
        artHeading->hide();
        m_art->hide();
    }
    return layout->parentWidget();
}

std::vector<int> LevelDialog::selectedPieces() const {
    std::vector<int> pieces;
    for (const QModelIndex& row : m_table->selectionModel()->selectedRows())
        pieces.push_back(m_rows.mapToSource(row).row());
    return pieces;
}

void LevelDialog::selectAt(int cell, Qt::KeyboardModifiers modifiers) {
    std::vector<int> stack; // From the top down.
    for (const tiled::Placement& placement : m_survey.placements)
        if (placement.cell == cell) {
            std::erase(stack, placement.piece);
            stack.insert(stack.begin(), placement.piece);
        }
    assert(!stack.empty());
    const bool adds = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const std::vector<int> selected = selectedPieces();
    auto chosen = stack.begin();
    if (!adds && selected.size() == 1) {
        const auto current = std::ranges::find(stack, selected.front());
        if (current != stack.end() && current + 1 != stack.end())
            chosen = current + 1;
    }
    const QModelIndex piece = m_model.index(*chosen, 0);
    if (!m_rows.mapFromSource(piece).isValid())
        m_filter->clear();
    const auto how = adds ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect;
    m_table->selectionModel()->setCurrentIndex(m_rows.mapFromSource(piece), how | QItemSelectionModel::Rows);
    m_table->scrollTo(m_table->currentIndex());
}

void LevelDialog::showSelection() {
    const std::vector<int> pieces = selectedPieces();
    std::set<std::string> terrains;
    std::set<bool> blocked;
    std::vector<bool> isSelected(m_survey.pieces.size());
    for (const int piece : pieces) {
        terrains.insert(m_model.meaningOf(piece).terrain);
        blocked.insert(m_model.meaningOf(piece).blocked);
        isSelected[piece] = true;
    }
    m_selected->setText(tr("%1 of %2 selected").arg(pieces.size()).arg(m_survey.pieces.size()));
    m_terrain->setEnabled(!pieces.empty());
    m_terrain->setPlaceholderText(pieces.empty() ? QString() : tr("Several"));
    m_terrain->setCurrentIndex(terrains.size() == 1 ? m_terrain->findData(toQt(*terrains.begin())) : -1);
    m_blocked->setEnabled(!pieces.empty());
    m_blocked->setTristate(false);
    m_blocked->setCheckState(blocked.contains(true) ? Qt::Checked : Qt::Unchecked);
    if (blocked.size() > 1)
        m_blocked->setCheckState(Qt::PartiallyChecked);
    m_reset->setEnabled(
        std::ranges::any_of(pieces, [this](int piece) { return m_model.isCorrected(piece); }));

    std::vector<bool> isPicked;
    if (!pieces.empty()) {
        isPicked.resize(static_cast<std::size_t>(m_survey.columns) * m_survey.rows);
        for (const tiled::Placement& placement : m_survey.placements)
            if (isSelected[placement.piece])
                isPicked[placement.cell] = true;
    }
    // The plan keeps its true colours if it can, since it shows what a correction has done.
    LevelView* view = m_art->isHidden() ? m_plan : m_art;
    view->pickOut(isPicked);
}

/// The plan is drawn from a real map, so that it cannot differ from what is imported.
void LevelDialog::showPlan() {
    Map map{.tiled = {.corrections = m_model.corrections()}};
    tiled::layLevel(map, m_survey, m_terrains);
    std::array<QRgb, 256> colourByLetter{};
    for (const auto& [id, letter] : map.terrain.legend)
        colourByLetter[static_cast<uchar>(letter[0])] = QColor((*m_terrains.find(id))->planColour.rgb).rgb();

    QImage colours(map.columns(), map.rows(), QImage::Format_RGB32);
    std::array<int, 256> countByLetter{};
    std::vector<bool> isBlocked;
    forEachPixel({0, 0, map.columns(), map.rows()}, [&](Pixel cell) {
        const auto letter = static_cast<uchar>(map.terrain.rows[cell.y][cell.x]);
        colours.setPixel(cell.x, cell.y, colourByLetter[letter]);
        ++countByLetter[letter];
        isBlocked.push_back(!map.blocked.empty() && map.blocked[cell.y][cell.x] == blockedTile);
    });

    QStringList key;
    for (const auto& [id, letter] : map.terrain.legend) {
        const auto code = static_cast<uchar>(letter[0]);
        key << keyEntry("■", colourByLetter[code], m_model.terrainName(id), countByLetter[code]);
    }
    if (const auto count = static_cast<int>(std::count(isBlocked.begin(), isBlocked.end(), true)); count > 0)
        key << keyEntry("×", palette().windowText().color(), tr("Blocked"), count);
    m_summary->setText(key.join(" &nbsp; "));
    m_plan->setPlan(std::move(colours), std::move(isBlocked));
}

} // namespace fauna
