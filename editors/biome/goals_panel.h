#pragma once

#include "biome/biome_view.h"

class QMenu;
class QTreeWidget;

namespace fauna {

/// The biome's goals, each with whether the table meets it now. The inspector edits the selected one.
class GoalsPanel : public BiomeView {
    Q_OBJECT
public:
    GoalsPanel(Workspace workspace, EntityRef biome);

private:
    void refresh() override;
    void listSpecies(QMenu& menu);

    QTreeWidget* m_goals;
};

} // namespace fauna
