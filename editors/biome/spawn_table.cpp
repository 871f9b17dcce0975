#include "biome/spawn_table.h"

#include "biome/spawn_row_delegate.h"
#include "document/qt_strings.h"
#include "widgets/empty_hint.h"
#include "widgets/map_colours.h"
#include "widgets/number_field.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <QToolTip>
#include <QVBoxLayout>

namespace fauna {
namespace {

using Column = SpawnRowsModel::Column;

/// The category, and whatever the row adds to its species' conditions.
QString summaryOf(const Category& category, const Spawn& spawn) {
    QStringList words{toQt(category.name)};
    const std::array<std::pair<bool, QString>, 5> extras{
        {{spawn.group.high > category.cap, SpawnTable::tr("cut to the cap of %1").arg(category.cap)},
         {spawn.ubiquitous, SpawnTable::tr("in every region")},
         {spawn.cluster == Cluster::Loose, SpawnTable::tr("loose")},
         {spawn.stock.has_value(), SpawnTable::tr("stock %1").arg(spawn.stock.value_or(0))},
         {spawn.water != Nearness::Any,
          spawn.water == Nearness::Near ? SpawnTable::tr("near water") : SpawnTable::tr("far from water")}}};
    for (const auto& [applies, text] : extras)
        if (applies)
            words << text;
    return words.join(" · ");
}

} // namespace

SpawnTable::SpawnTable(Workspace workspace, EntityRef biome, BackgroundSurvey& survey)
    : SurveyedView(workspace, std::move(biome), survey), m_table(new QTableView),
      m_model(new SpawnRowsModel(this)), m_delegate(new SpawnRowDelegate(m_table)) {
    // For a font that is 16 px high.
    constexpr std::array<int, Column::ColumnCount> widths{0, 56, 84, 72, 72, 60, 44};
    m_table->setModel(m_model);
    m_table->horizontalHeader()->setMinimumSectionSize(20);
    for (int column = 0; column < Column::ColumnCount; ++column)
        m_table->setColumnWidth(column, widths[column] * fontMetrics().height() / 16);
    m_table->setObjectName("spawns");
    m_table->setAccessibleName(tr("Spawn table"));
    hintWhenEmpty(*m_table, tr("Nothing lives here yet. Drag a species in from the pack."));
    m_table->horizontalHeader()->setSectionResizeMode(Column::SpeciesColumn, QHeaderView::Stretch);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(38);
    m_table->setItemDelegateForColumn(Column::SpeciesColumn, m_delegate);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SpawnTable::announceSelection);
    connect(m_model, &SpawnRowsModel::modelAboutToBeReset, this, [this] { m_fields.clear(); });
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &SpawnTable::showVisibleFields);
    (new QVBoxLayout(this))->addWidget(m_table);
    layout()->setContentsMargins({});
}

std::vector<int> SpawnTable::selectedRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        rows.push_back(index.row());
    std::sort(rows.begin(), rows.end());
    return rows;
}

void SpawnTable::announceSelection() {
    if (m_isRefreshing)
        return;
    PackItems rows;
    for (const int row : selectedRows())
        rows.push_back({entity(), Path{"spawns"} / row});
    selection().selectAll(rows.empty() ? PackItems{{entity()}} : rows);
}

/// The inspector and Why? then speak of the row that the designer is working on.
void SpawnTable::selectEditedRow(int row) {
    if (!m_table->selectionModel()->isRowSelected(row))
        selection().select(entity(), Path{"spawns"} / row);
}

void SpawnTable::showSelection() {
    std::vector<int> rows;
    for (const Path& path : selection().pathsIn(entity()))
        if (path.size() > 1 && path[0] == "spawns" && isIndex(positionOf(path[1]), biome()->spawns))
            rows.push_back(positionOf(path[1]));
    std::ranges::sort(rows);
    if (rows == selectedRows())
        return;
    m_table->clearSelection();
    for (const int row : rows)
        m_table->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                                   QItemSelectionModel::Select | QItemSelectionModel::Rows);
    // A row that has just been added has no place until the table is laid out.
    QTimer::singleShot(0, this, [this] { m_table->scrollTo(m_table->currentIndex()); });
}

void SpawnTable::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    if (const BiomePlan* own = plan()) {
        m_delegate->follow(document().catalog(), inSeason(own->palette, previewSettings().moment().season));
        rememberShares();
        m_draws = oddsByRow(*own, previewSettings().moment());
        takeWalk();
    }
    std::vector<SpawnRowsModel::Row> rows(biome()->spawns.size());
    for (int row = 0; row < countOf(rows); ++row)
        rows[row] = describeRow(row);
    m_model->setRows(std::move(rows));
    showSelection();
    showVisibleFields();
}

/// A drag is one edit, so it is compared with the table as it was before the drag.
void SpawnTable::rememberShares() {
    const Gesture gesture = document().lastGesture();
    const std::optional<SpawnedRows> spawned = spawnedAt(previewSettings().moment());
    m_isMeasuring = !spawned;
    if (!spawned)
        return;
    std::vector<Shares> now;
    for (const SpawnedRow& row : *spawned)
        now.push_back(row.shares);
    if (std::exchange(m_moment, previewSettings().moment()) != previewSettings().moment())
        m_sharesBefore = now;
    else if (now != m_shares && (gesture == Gesture::None || gesture != m_gesture))
        m_sharesBefore = m_shares;
    m_gesture = now != m_shares ? gesture : m_gesture;
    m_shares = std::move(now);
}

SpawnRowsModel::Row SpawnTable::describeRow(int row) const {
    const Shared<Biome> own = biome();
    const Spawn& spawn = own->spawns[row];
    SpawnRowsModel::Row shown;
    shown.name = toQt(nameOfSpecies(spawn.species));
    shown.species = toQt(spawn.species);
    shown.keyColour = chartColour(*own, spawn.species);
    if (plan() == nullptr)
        return shown;

    const auto [category, planned] = rowAt(*plan(), row);
    QStringList closed;
    for (const Gate gate : closedGates(*plan(), planned, previewSettings().moment()))
        closed << toQt(nameOf(gate));
    const bool hasChanged = !m_isMeasuring && row < countOf(m_sharesBefore) &&
                            m_sharesBefore.size() <= m_shares.size() && m_sharesBefore[row] != m_shares[row];
    QString note = summaryOf(category, spawn);
    if (!closed.isEmpty()) {
        note = tr("Shut out by %1").arg(closed.join(", "));
    } else if (hasChanged) {
        const QString was =
            tr("Was %1% and %2%")
                .arg(asPercent(m_sharesBefore[row].groups), asPercent(m_sharesBefore[row].animals));
        note = spawn.group.high > category.cap ? was + " · " + note : was;
    }
    shown.note = note;
    shown.isAlert = closed.isEmpty() && (hasChanged || spawn.group.high > category.cap);
    shown.draw = m_draws[row];
    return shown;
}

void SpawnTable::showVisibleFields() {
    const Shared<Biome> own = biome();
    const int first = std::max(m_table->rowAt(0), 0);
    const int last = std::min({first + height() / m_table->verticalHeader()->defaultSectionSize() + 2,
                               m_model->rowCount({}), countOf(own->spawns)});
    for (int row = first; row < last; ++row) {
        if (!m_fields.contains(row))
            m_fields.emplace(row, makeFields(row));
        const Fields& fields = m_fields.at(row);
        const Spawn& spawn = own->spawns[row];
        fields.weight.show(Tree::ofNumber(spawn.weight));
        fields.group.show(Tree::ofList({Tree::ofNumber(spawn.group.low), Tree::ofNumber(spawn.group.high)}));
        for (const Measure measure : {Measure::Groups, Measure::Animals}) {
            NumberField& field = *fields.shares[indexOf(measure)];
            field.setEnabled(plan() != nullptr && (m_draws[row].groups > 0 || spawn.weight == 0));
            // The last shares stay, in italics, until the new ones are known.
            QFont font = field.font();
            font.setItalic(m_isMeasuring || m_solvingRow >= 0);
            field.setFont(font);
            if (row != m_solvingRow)
                field.setValue(plan() != nullptr && row < countOf(m_shares)
                                   ? roundedTo(100 * m_shares[row].of(measure), 0.1)
                                   : 0);
        }
    }
}

SpawnTable::Fields SpawnTable::makeFields(int row) {
    const auto place = [&](Column column, QWidget* field, const Path& path) {
        auto* holder = new QHBoxLayout(new QWidget);
        holder->setContentsMargins(2, 0, 2, 0);
        holder->addWidget(field);
        holder->parentWidget()->setObjectName(toQt(joined(path, ".")));
        field->setAccessibleName(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        m_table->setIndexWidget(m_model->index(row, column), holder->parentWidget());
    };
    const auto editorFor = [&](Column column, std::string_view key) {
        const Path path = Path{"spawns"} / row / key;
        ValueEditor editor = makeValueEditor(*schemaOf(Section::Biomes).at(path), {},
                                             [this, row, path](const Tree& value, Gesture gesture) {
                                                 selectEditedRow(row);
                                                 document().set(entity(), path, value, gesture);
                                             });
        place(column, editor.widget, path);
        return editor;
    };
    Fields fields{editorFor(Column::WeightColumn, "weight"), editorFor(Column::GroupColumn, "group")};
    for (const Measure measure : {Measure::Groups, Measure::Animals}) {
        NumberField* field = fields.shares[indexOf(measure)] = new NumberField({0, 100}, false, "%");
        connect(field, &NumberField::edited, this, [this, row, measure](double value, Gesture gesture) {
            setShare(row, measure, value, gesture);
        });
        place(measure == Measure::Groups ? Column::GroupsColumn : Column::AnimalsColumn, field,
              Path{"shares"} / row / nameOf(measure));
    }
    return fields;
}

void SpawnTable::setShare(int row, Measure measure, double percent, Gesture gesture) {
    if (plan() == nullptr)
        return showVisibleFields();
    selectEditedRow(row);
    m_solvingRow = row;
    showVisibleFields();
    m_solver.start(
        [survey = survey().survey(), catalog = document().catalog(), biome = plan(), row, measure, percent,
         moment = previewSettings().moment()](const std::atomic_bool& cancelled) {
            return survey->solve(*catalog, *biome, row, measure, percent / 100, moment, cancelled);
        },
        [this, row, gesture, asked = biome()](const SpawnSurvey::Solution& solution) {
            m_solvingRow = -1;
            // A weight for a table that has since been edited would be wrong.
            if (solution.weight && biome()->spawns == asked->spawns)
                document().set(entity(), Path{"spawns"} / row / "weight", Tree::ofNumber(*solution.weight),
                               gesture);
            else if (!solution.weight)
                explainUnreachable(solution.nearestShare);
            showVisibleFields();
        });
}

void SpawnTable::explainUnreachable(double nearestShare) {
    const QString reason =
        nearestShare > 0 ? tr("the nearest is %1%. Why? says what limits it.").arg(asPercent(nearestShare))
                         : tr("a row needs to be open now, and to have a rival in its category.");
    QToolTip::showText(QCursor::pos(), tr("No weight gives that share: %1").arg(reason), this);
}

void SpawnTable::takeWalk() {
    const WorldSetup walk{entity().id, previewSettings().worldSeed(), previewSettings().moment()};
    if (m_walked == document().catalog() && m_walk == walk)
        return;
    m_walked = document().catalog();
    m_walk = walk;
    m_model->setSeen({});
    m_job.start([catalog = m_walked,
                 walk](const std::atomic_bool& cancelled) { return simulateWalk(catalog, walk, cancelled); },
                [this](const std::vector<SeenCounts>& seen) { m_model->setSeen(seen); });
}

void SpawnTable::animate(int ticks) {
    constexpr int thumbnailsWidth = 46;
    m_delegate->advance(ticks);
    m_table->viewport()->update(0, 0, thumbnailsWidth, m_table->height());
}

} // namespace fauna
