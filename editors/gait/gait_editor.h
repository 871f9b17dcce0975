#pragma once

#include "widgets/entity_view.h"

namespace fauna {

class FootfallChart;
class PixelView;

/// A gait's footfall chart, under an animal that walks with it.
class GaitEditor : public EntityView {
    Q_OBJECT
public:
    GaitEditor(Workspace workspace, EntityRef gait);

private:
    void refresh() override;
    void animate(int ticks) override;

    PixelView* m_stage;
    FootfallChart* m_chart;
    Performer m_performer;
};

} // namespace fauna
