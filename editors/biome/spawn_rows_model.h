#pragma once

#include "analysis/simulated_walk.h"
#include "analysis/spawn_odds.h"

#include <QAbstractTableModel>
#include <QColor>

namespace fauna {

/// What a spawn table shows of each row. The columns that are edited have no data, since fields lie over
/// them.
class SpawnRowsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column {
        SpeciesColumn,
        WeightColumn,
        GroupColumn,
        GroupsColumn,
        AnimalsColumn,
        DrawColumn,
        SeenColumn,
        ColumnCount
    };

    struct Row {
        QString name, species, note;
        QColor keyColour;
        bool isAlert = false;
        std::optional<Shares> draw;
        bool operator==(const Row&) const = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// It resets the model only if the number of rows has changed.
    void setRows(std::vector<Row> rows);
    /// Empty while they are being counted.
    void setSeen(std::vector<SeenCounts> seen);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : countOf(m_rows);
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] static QVariant speciesData(const Row& row, int role);

    std::vector<Row> m_rows;
    std::vector<SeenCounts> m_seen;
};

/// A share from 0 to 1 as a percentage with one decimal, and no sign.
[[nodiscard]] inline QString asPercent(double share) {
    return QString::number(100 * share, 'f', 1);
}

} // namespace fauna
