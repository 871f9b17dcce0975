#pragma once

#include "widgets/entity_view.h"

class QLabel;
class QPushButton;

namespace fauna {

class SpecimenGrid;

/// A species playing each of its keyed clips, and going in and out of each pose.
class ActionsPage : public EntityView {
    Q_OBJECT
public:
    ActionsPage(Workspace workspace, EntityRef species);

private:
    void showChoice();
    void refresh() override;
    void animate(int ticks) override;

    SpecimenGrid* m_grid;
    QLabel* m_hint;
    QPushButton* m_edit;
    std::string m_kit;
    Names m_keyedClips; ///< By cell; empty for a cell that shows a pose.
};

} // namespace fauna
