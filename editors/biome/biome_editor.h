#pragma once

#include "biome/biome_view.h"

class QLabel;
class QMenu;

namespace fauna {

class SpawnTable;

/// A biome's spawn table with its explanations, its land, and the pack's species against all biomes.
class BiomeEditor : public BiomeView {
    Q_OBJECT
public:
    BiomeEditor(Workspace workspace, const EntityRef& biome);

private:
    [[nodiscard]] QWidget* makeSpawnPage(Workspace workspace);
    void makeCommands();
    void turnToSelection();
    void refresh() override;
    void listSpecies(QMenu& menu);
    void addRows(const Names& species);
    /// The selected rows, or else all of them.
    [[nodiscard]] std::vector<int> rowsInHand() const;
    [[nodiscard]] PackItems itemsOf(const std::vector<int>& rows) const;
    void moveRows(int step);
    /// A spreadsheet's rows go in place of the selected rows if there are several, and otherwise at the end.
    void pasteRows();

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    BackgroundSurvey* m_survey;
    SpawnTable* m_table;
    QLabel* m_warnings;
    QStringList m_pasteProblems; ///< Shown until the next edit.
};

} // namespace fauna
