#pragma once

#include "sim/state/animal_profile.h"
#include "widgets/entity_view.h"

class QLabel;

namespace fauna {

class FieldForm;
class FlockPreview;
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
    FlockPreview* m_flockPreview;
    std::array<FieldForm*, 2> m_forms;
    QLabel *m_readout, *m_hint;
    std::optional<AnimalProfile> m_profile;
};

} // namespace fauna
