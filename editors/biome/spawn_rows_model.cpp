#include "biome/spawn_rows_model.h"

#include "biome/spawn_row_delegate.h"
#include "document/qt_strings.h"

#include <QGuiApplication>
#include <QPalette>

namespace fauna {

void SpawnRowsModel::setRows(std::vector<Row> rows) {
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (rows != m_rows) {
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(countOf(m_rows) - 1, ColumnCount - 1));
    }
}

void SpawnRowsModel::setSeen(std::vector<SeenCounts> seen) {
    m_seen = std::move(seen);
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, SeenColumn), index(countOf(m_rows) - 1, SeenColumn));
}

QVariant SpawnRowsModel::speciesData(const Row& row, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return row.name;
    case Qt::ToolTipRole:
        return asTip(row.note);
    case SpawnRowDelegate::SpeciesRole:
        return row.species;
    case SpawnRowDelegate::NoteRole:
        return row.note;
    case SpawnRowDelegate::IsAlertRole:
        return row.isAlert;
    case SpawnRowDelegate::KeyColourRole:
        return row.keyColour;
    default:
        return {};
    }
}

QVariant SpawnRowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    if (index.column() == SpeciesColumn)
        return speciesData(row, role);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (index.column() == DrawColumn && row.draw) {
        if (role == Qt::DisplayRole)
            return QString(asPercent(row.draw->groups) + "%");
        if (role == Qt::ToolTipRole)
            return tr("One draw gives it %1% of groups and %2% of animals")
                .arg(asPercent(row.draw->groups), asPercent(row.draw->animals));
        if (role == Qt::ForegroundRole)
            return QGuiApplication::palette().placeholderText();
    } else if (index.column() == SeenColumn) {
        const SeenCounts* seen = isIndex(index.row(), m_seen) ? &m_seen[index.row()] : nullptr;
        if (role == Qt::DisplayRole)
            return seen != nullptr ? QString::number(seen->animals) : "…";
        if (role == Qt::ToolTipRole && seen != nullptr)
            return tr("%1 animals in %2 groups, on a walk of ten minutes")
                .arg(seen->animals)
                .arg(seen->groups);
    }
    return {};
}

QVariant SpawnRowsModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const std::array<std::pair<QString, QString>, ColumnCount> headings{
        {{tr("Species"), tr("Select rows to set their hours, habitat and more in the inspector")},
         {tr("Weight"), tr("Its odds against the other rows of its category")},
         {tr("Group size"), tr("The fewest and the most in a group")},
         {tr("Groups"), tr("Its share of the groups that its category really spawns. Type a share to solve "
                           "for the weight.")},
         {tr("Animals"), tr("Its share of the animals that its category really spawns. Type a share to solve "
                            "for the weight.")},
         {tr("Draw"), tr("Its chance in one draw, before stock, caps and habitat. Why? explains any gap.")},
         {tr("Seen"), tr("Animals sighted on a simulated walk of ten minutes")}}};
    return role == Qt::DisplayRole ? headings[column].first : headings[column].second;
}

} // namespace fauna
