#pragma once

#include "biome/biome_view.h"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace fauna {

/// Every gate that a species must pass to spawn here and now, closed ones first. A gate leads to its field.
class WhyPanel : public SurveyedView {
    Q_OBJECT
public:
    WhyPanel(Workspace workspace, EntityRef biome, BackgroundSurvey& survey);

private:
    void refresh() override;
    void listSpecies(const BiomePlan& biome);

    QComboBox* m_species;
    QLabel* m_verdict;
    QTreeWidget* m_gates;
    std::vector<std::pair<EntityRef, Path>> m_fields; ///< By item.
    int m_followedRow = -1;
};

} // namespace fauna
