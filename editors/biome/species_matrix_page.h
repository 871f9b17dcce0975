#pragma once

#include "biome/biome_view.h"

class QTableWidget;

namespace fauna {

/// Every species against every biome. A cell leads to its row, or offers to add one.
class SpeciesMatrixPage : public BiomeView {
    Q_OBJECT
public:
    SpeciesMatrixPage(Workspace workspace, EntityRef biome);

private:
    void refresh() override;
    void open(int row, int column);

    QTableWidget* m_table;
};

} // namespace fauna
