#pragma once

#include "ecology_page/population_run.h"

#include <QWidget>

namespace fauna {

/// The living mass at each level of the web. Widths are logarithmic, and species share a bar by their mass.
class PyramidView : public QWidget {
    Q_OBJECT
public:
    void plot(RunPtr run, double year);

private:
    void paintEvent(QPaintEvent* event) override;

    RunPtr m_run;
    double m_year = 0;
};

} // namespace fauna
