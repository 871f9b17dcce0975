#pragma once

#include "biome/biome_view.h"

class QLabel;

namespace fauna {

class DayChart;

/// The selected row's category, stacked over a day.
class DayPanel : public SurveyedView {
    Q_OBJECT
public:
    DayPanel(Workspace workspace, EntityRef biome, BackgroundSurvey& survey);

private:
    void refresh() override;

    QLabel* m_title;
    DayChart* m_chart;
};

} // namespace fauna
