#pragma once

#include "widgets/entity_view.h"

namespace fauna {

class SpecimenGrid;

/// The selected animal over a run of seeds. Choosing one makes it the preview's seed.
class SeedStrip : public LiveView {
    Q_OBJECT
public:
    explicit SeedStrip(Workspace workspace);

private:
    void refresh() override;
    void animate(int ticks) override;

    SpecimenGrid* m_grid;
    Seed m_first = 1;
};

} // namespace fauna
