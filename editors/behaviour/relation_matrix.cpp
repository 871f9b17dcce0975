#include "behaviour/relation_matrix.h"

#include "document/qt_strings.h"
#include "sim/state/habit_defaults.h"
#include "widgets/theme.h"

#include "modelling/species_edits.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace fauna {

RelationMatrix::RelationMatrix(Workspace workspace, const EntityRef& species)
    : EntityView(workspace, species, Urgency::Trailing), m_biomes(choiceBox(tr("Whose species to show"))),
      m_table(new QTableWidget) {
    m_table->setObjectName("relations");
    m_table->setAccessibleName(tr("Relationships"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(tr("ignores")) + 22);
    m_table->horizontalHeader()->setMinimumSectionSize(m_table->horizontalHeader()->defaultSectionSize());
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(m_biomes, &QComboBox::activated, this, &RelationMatrix::catchUp);
    connect(m_table, &QTableWidget::cellClicked, this, &RelationMatrix::cycle);
    connect(m_table, &QTableWidget::cellActivated, this, [this](int row, int column) {
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            cycle(row, column);
    });
    auto* footer = new QHBoxLayout;
    footer->addWidget(hintLabel(tr("How each row treats each column. Click to change one. Bold is yours; "
                                   "the rest follow from diet and size.")),
                      1);
    footer->addWidget(m_biomes);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addLayout(footer);
}

void RelationMatrix::listBiomes() {
    QVariant chosen = m_biomes->currentData();
    m_biomes->clear();
    for (const BiomePlan& biome : catalog().biomes) {
        m_biomes->addItem(toQt(displayName(biome.id, *biome.source)), toQt(biome.id));
        if (!chosen.isValid() && spawnsIn(*biome.source, entity().id))
            chosen = toQt(biome.id);
    }
    m_biomes->addItem(tr("Whole pack"), QString(""));
    m_biomes->setCurrentIndex(chosen.isValid() && m_biomes->findData(chosen) >= 0 ? m_biomes->findData(chosen)
                                                                                  : m_biomes->count() - 1);
}

void RelationMatrix::refresh() {
    // Past this many, the table shows only the open species' own row.
    constexpr int maxRows = 80;
    listBiomes();
    const BiomePlan* biome = findPlan(catalog().biomes, m_biomes->currentData().toString().toStdString());
    Names ids;
    for (const SpeciesPlan& species : catalog().species)
        if (species.id == entity().id || biome == nullptr || spawnsIn(*biome->source, species.id))
            ids.insert(species.id == entity().id ? ids.begin() : ids.end(), species.id);
    if (std::exchange(m_ids, ids) != ids) {
        m_table->setRowCount(countOf(ids) <= maxRows ? countOf(ids) : 1);
        m_table->setColumnCount(countOf(ids) + 1);
        m_table->setHorizontalHeaderItem(0, new QTableWidgetItem(tr("Player")));
        for (int i = 0; i < countOf(ids); ++i) {
            const QString name = toQt(entityName(catalog().pack, {Section::Species, ids[i]}));
            m_table->setHorizontalHeaderItem(i + 1, new QTableWidgetItem(name));

            m_table->setColumnWidth(i + 1, fontMetrics().horizontalAdvance(name) + 16);
            if (i < m_table->rowCount())
                m_table->setVerticalHeaderItem(i, new QTableWidgetItem(name));
        }
    }
    for (int row = 0; row < m_table->rowCount(); ++row)
        for (int column = 0; column < m_table->columnCount(); ++column)
            showCell(row, column);
}

void RelationMatrix::showCell(int row, int column) {
    constexpr std::array<QRgb, relationNames.size()> tints{0, 0x80d8503c, 0x704f86c6, 0x705aa860};
    const SpeciesPlan& own = *findPlan(catalog().species, m_ids[row]);
    const SpeciesPlan* other = column > 0 ? findPlan(catalog().species, m_ids[column - 1]) : nullptr;
    const Relation relation = other != nullptr ? relationOf(own, *other) : relationToPlayer(own);
    const bool isStated =
        other != nullptr ? own.source->relations.find(other->id) != nullptr : own.source->player.has_value();
    auto* item =
        new QTableWidgetItem(relation != Relation::Ignores || isStated ? toQt(nameOf(relation)) : "");
    QFont face = font();
    face.setBold(isStated);
    item->setFont(face);
    item->setTextAlignment(Qt::AlignCenter);
    item->setBackground(QColor::fromRgba(tints[indexOf(relation)]));
    item->setToolTip(
        asTip(toQt(displayName(own.id, *own.source) + " " + std::string(nameOf(relation)) + " ") +
              (other != nullptr ? toQt(displayName(other->id, *other->source)) : tr("the player"))));
    m_table->setItem(row, column, item);
}

void RelationMatrix::cycle(int row, int column) {
    if (document().isStale())
        return;
    const SpeciesPlan& own = *findPlan(catalog().species, m_ids[row]);
    const SpeciesPlan* other = column > 0 ? findPlan(catalog().species, m_ids[column - 1]) : nullptr;
    const auto next = static_cast<Relation>(
        (indexOf(other != nullptr ? relationOf(own, *other) : relationToPlayer(own)) + 1) %
        relationNames.size());
    document().edit(tr("Change a relation of %1").arg(toQt(displayName(own.id, *own.source))),
                    [&](Pack& pack) { setRelation(pack, own, other, next); });
}

} // namespace fauna
