#pragma once

#include "biome/biome_view.h"

class QMenu;
class QTreeWidget;

namespace fauna {

/// The biome's goals, each with whether the world meets it now. The inspector edits the selected one.
class GoalsPanel : public SurveyedView {
    Q_OBJECT
public:
    GoalsPanel(Workspace workspace, EntityRef biome, BackgroundSurvey& survey);

private:
    void refresh() override;
    void listSpecies(QMenu& menu);

    QTreeWidget* m_goals;
};

} // namespace fauna
