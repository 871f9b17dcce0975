#pragma once

#include "widgets/entity_view.h"

class QLabel;

namespace fauna {

class SpecimenGrid;

/// A species playing each of its keyed clips, and going in and out of each pose.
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
