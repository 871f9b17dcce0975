#pragma once

#include "biome/biome_view.h"

class QLabel;

namespace fauna {

class DayChart;

/// The selected row's category, stacked over a day.
class DayPanel : public BiomeView {
    Q_OBJECT
public:
    DayPanel(Workspace workspace, EntityRef biome);

private:
    void refresh() override;

    QLabel* m_title;
    DayChart* m_chart;
};

} // namespace fauna
