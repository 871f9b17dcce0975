#pragma once

#include "base/diagnostic.h"
#include "formats/read_options.h"

namespace fauna {

/// Counts by year from the real world.
struct SeriesFile {
    struct Column {
        std::string name;
        std::vector<std::optional<double>> values; ///< A blank is missing, not zero.
    };
    std::string delimiter, yearColumn;
    std::vector<double> years; ///< Rising.
    std::vector<Column> columns;
};

/// It does not guess: where the years or the decimal mark are not plain, the error names the choice to make.
/// Whatever is left out gets a warning.
[[nodiscard]] Result<SeriesFile> readSeriesFile(std::string_view text, const SeriesChoices& choices = {});

/// The years with a value on both sides that are the highest within `reach` years either way. The earliest
/// wins a tie.
[[nodiscard]] std::vector<double> peakYearsOf(const SeriesFile& file, const SeriesFile::Column& column,
                                              double reach = 3);
/// The years from the first peak to the last, shared among the cycles between. Nothing with fewer than two.
[[nodiscard]] std::optional<double> meanPeriodOf(const std::vector<double>& peaks);
/// The mean time from one peak to the next. It leaves out any cycle in which counts are missing for over
/// three years, since another peak may lie unseen there. Nothing if no cycle is left.
[[nodiscard]] std::optional<double> periodOf(const SeriesFile& file, const SeriesFile::Column& column);

} // namespace fauna
