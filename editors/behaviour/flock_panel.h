#pragma once

#include "widgets/entity_view.h"
#include "world/body.h"

class QLabel;

namespace fauna {

class FieldForm;
class FlockTank;
class ZoneDiagram;

/// How a species flocks: its rule and zones, beside a trial flock with its readouts.
class FlockPanel : public EntityView {
    Q_OBJECT
public:
    FlockPanel(Workspace workspace, const EntityRef& species);

private:
    void refresh() override;
    void animate(int ticks) override;

    ZoneDiagram* m_zones;
    FlockTank* m_tank;
    std::array<FieldForm*, 2> m_forms;
    QLabel *m_readout, *m_hint;
    std::optional<Body> m_body;
};

} // namespace fauna
