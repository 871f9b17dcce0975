#pragma once

#include "biome/biome_view.h"

class QTreeWidget;

namespace fauna {

/// Ten thousand of the spawner's draws in each category, beside what the odds expect.
class RollPanel : public BiomeView {
    Q_OBJECT
public:
    RollPanel(Workspace workspace, EntityRef biome);

private:
    void refresh() override;

    QTreeWidget* m_tallies;
};

} // namespace fauna
