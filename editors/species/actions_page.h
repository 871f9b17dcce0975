#pragma once

#include "widgets/entity_view.h"

class QLabel;

namespace fauna {

class SpecimenGrid;

/// A species idling, and going in and out of each pose and action.
class ActionsPage : public EntityView {
    Q_OBJECT
public:
    ActionsPage(Workspace workspace, EntityRef species);

private:
    void refresh() override;
    void animate(int ticks) override;

    SpecimenGrid* m_grid;
    QLabel* m_hint;
};

} // namespace fauna
