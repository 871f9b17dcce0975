#pragma once

#include "charts/line_chart.h"
#include "ecology_page/population_run.h"
#include "formats/series_file.h"

// What the population charts draw and say.
namespace fauna {

/// One for each member, in their order. The `picked` one is bolder.
[[nodiscard]] std::vector<LineChart::Curve> countCurves(const PopulationRun& run, int picked);
[[nodiscard]] std::vector<LineChart::Curve> ghostCurves(const PopulationRun& run);

/// Each column from year 0, scaled to the mean of the member that it names, or else of the `picked` one.
[[nodiscard]] std::vector<LineChart::Curve> seriesCurves(const PopulationRun& run, const SeriesFile& series,
                                                         int picked);
[[nodiscard]] QString periodsOf(const SeriesFile& series);

/// A hunter's count against its prey's.
[[nodiscard]] LineChart::Curve phaseCurve(const PopulationRun& run, const Link& link);

/// A member's count, with its births and deaths by cause.
[[nodiscard]] QString birthsAndDeathsOf(const PopulationRun& run, int member, double year);

} // namespace fauna
