#include "ecology_page/run_curves.h"

#include <QObject>

#include <numeric>

namespace fauna {

std::vector<LineChart::Curve> countCurves(const PopulationRun& run, int picked) {
    std::vector<LineChart::Curve> curves;
    for (int member = 0; member < run.members(); ++member) {
        LineChart::Curve& curve =
            curves.emplace_back(LineChart::Curve{{}, QPen(run.colourOf(member), member == picked ? 3 : 1.6)});
        for (int sample = 0; sample < run.history.samples; ++sample)
            curve.points << QPointF(History::yearOf(sample), run.history.counts[member][sample]);
    }
    return curves;
}

std::vector<LineChart::Curve> ghostCurves(const PopulationRun& run) {
    std::vector<LineChart::Curve> curves = countCurves(run, -1);
    for (LineChart::Curve& curve : curves) {
        QColor faint = curve.pen.color();
        faint.setAlpha(130);
        curve.pen = QPen(faint, 1.2, Qt::DotLine);
    }
    return curves;
}

std::vector<LineChart::Curve> seriesCurves(const PopulationRun& run, const SeriesFile& series, int picked) {
    std::vector<LineChart::Curve> curves;
    for (std::size_t index = 0; index < series.columns.size() && run.members() > 0; ++index) {
        const SeriesFile::Column& column = series.columns[index];
        int member = std::clamp(picked, 0, run.members() - 1);
        for (int other = run.members() - 1; other >= 0; --other)
            member = run.nameOf(other).contains(toQt(column.name), Qt::CaseInsensitive) ? other : member;
        LineChart::Curve& curve = curves.emplace_back(
            LineChart::Curve{{}, QPen(run.colourOf(member).lighter(125), 1.4, Qt::DashLine)});
        double sum = 0;
        for (std::size_t row = 0; row < series.years.size(); ++row)
            if (const double year = series.years[row] - series.years.front();
                column.values[row] && year <= run.years) {
                curve.points << QPointF(year, *column.values[row]);
                sum += *column.values[row];
            }
        const std::vector<double>& counts = run.history.counts[member];
        const double mean = std::accumulate(counts.begin(), counts.end(), 0.0) / countOf(counts);
        for (QPointF& point : curve.points)
            point.ry() *= sum > 0 ? mean * countOf(curve.points) / sum : 1;
    }
    return curves;
}

QString periodsOf(const SeriesFile& series) {
    QStringList periods;
    for (const SeriesFile::Column& column :
         std::span(series.columns).first(std::min<std::size_t>(series.columns.size(), 6))) {
        const std::optional<double> period = periodOf(series, column);
        periods
            << (period ? QObject::tr("%1 peaks every %2 years").arg(toQt(column.name), toQt(roughly(*period)))
                       : QObject::tr("%1 has no period").arg(toQt(column.name)));
    }
    return QObject::tr("Dashed, from %1 and scaled to fit: %2.")
        .arg(series.years.front())
        .arg(periods.join("; "));
}

LineChart::Curve phaseCurve(const PopulationRun& run, const Link& link) {
    constexpr int maxSamples = 1400;
    LineChart::Curve curve{{}, QPen(run.colourOf(link.hunter), 1.6)};
    for (int sample = 0;
         sample<std::min(run.history.samples, 2 * maxSamples); sample += run.history.samples> maxSamples ? 2
                                                                                                         : 1)
        curve.points << QPointF(run.history.counts[link.prey][sample],
                                run.history.counts[link.hunter][sample]);
    return curve;
}

QString birthsAndDeathsOf(const PopulationRun& run, int member, double year) {
    const int sample = run.sampleAt(year);
    const auto withSign = [](double animals) {
        return (animals < 0 ? "−" : "+") + toQt(roughly(std::abs(animals)));
    };
    QStringList lines{QObject::tr("%1 in year %2: %3")
                          .arg(run.nameOf(member), QString::number(History::yearOf(sample), 'f', 1),
                               toQt(roughly(std::round(run.history.counts[member][sample]))))};
    double change = 0;
    for (const Flow& flow : flowsAt(*run.catalog, run.web, run.seed, run.history, sample, member)) {
        lines << withSign(flow.animals) + " " + toQt(flow.cause);
        change += flow.animals;
    }
    return (lines << QObject::tr("= %1 a year").arg(withSign(change))).join('\n');
}

} // namespace fauna
