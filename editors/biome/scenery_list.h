#pragma once

#include "biome/biome_view.h"

class QGridLayout;
class QLabel;
class QMenu;

namespace fauna {

class NumberField;

/// The trees and rocks that grow in a biome, with how common each is, and a menu that adds more.
class SceneryList : public BiomeView {
    Q_OBJECT
public:
    SceneryList(Workspace workspace, EntityRef biome);

private:
    struct Row {
        QLabel *picture, *name, *terrains;
        NumberField* abundance;
    };

    void refresh() override;
    Row addRow(const std::string& kit);
    void listKits(QMenu& menu);
    void listTerrains(QMenu& menu, const std::string& kit);

    QGridLayout* m_grid;
    std::map<std::string, Row> m_rows; ///< By kit. Those that no longer grow here are hidden.
};

} // namespace fauna
