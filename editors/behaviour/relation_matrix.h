#pragma once

#include "widgets/entity_view.h"

class QComboBox;
class QTableWidget;

namespace fauna {

/// How each species of a biome treats each other one, and the player. The open species comes first.
class RelationMatrix : public EntityView {
    Q_OBJECT
public:
    RelationMatrix(Workspace workspace, const EntityRef& species);

private:
    void refresh() override;
    void listBiomes();
    void showCell(int row, int column);
    /// To the next relation. One that is the default anyway leaves the file.
    void cycle(int row, int column);

    QComboBox* m_biomes;
    QTableWidget* m_table;
    Names m_ids; ///< Of the rows. Column 0 is the player's, and these follow it.
};

} // namespace fauna
