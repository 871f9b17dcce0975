#pragma once

#include "inspector/value_editors.h"
#include "widgets/entity_view.h"

class QLabel;
class QMenu;
class QTableWidget;

namespace fauna {

class DayChart;

/// A biome's spawn table, with what each weight means at the preview's hour and season.
class BiomeEditor : public EntityView {
    Q_OBJECT
public:
    BiomeEditor(Workspace workspace, EntityRef biome);

private:
    struct Row {
        std::string species;
        ValueEditor weight, group;
    };

    void refresh() override;
    void rebuildRows(const Biome& biome);
    void showShares(const BiomePlan& biome);
    void listSpecies(QMenu& menu);

    QTableWidget* m_table;
    QLabel* m_chartTitle;
    DayChart* m_chart;
    std::vector<Row> m_rows;
};

} // namespace fauna
