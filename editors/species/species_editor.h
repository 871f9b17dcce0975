#pragma once

#include "document/specimen_player.h"
#include "widgets/entity_view.h"

class QLabel;
class QPushButton;

namespace fauna {

class FootfallChart;
class PixelView;

/// A species in all eight facings with its footfall chart, and its other pages.
class SpeciesEditor : public EntityView {
    Q_OBJECT
public:
    SpeciesEditor(Workspace workspace, EntityRef species);

private:
    void turnToSelection();
    void refresh() override;
    void animate(int ticks) override;

    PixelView* m_stage;
    QLabel* m_description;
    QPushButton *m_kit, *m_gait, *m_unshare;
    FootfallChart* m_chart;
    SpecimenPlayer m_player;
};

} // namespace fauna
