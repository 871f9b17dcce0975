#include "ecology/population_model.h"

namespace fauna {
namespace {

/// The steps to take over `years`. `turnover` is the most births and deaths for each animal in a year, and
/// `haste` the most net change. RK4 errs by about (step x turnover)^4 of the change in a step, so a web at
/// rest takes long ones.
double partsFor(double years, double turnover, double speedTier) {
    constexpr double tolerance = 1.5e-6, mostTurned = 1, leastTurned = 0.08;
    double parts = std::max(std::ceil(years * turnover / mostTurned), 1.0);
    for (;; parts = std::ceil(parts * 1.2)) {
        const double turned = years / parts * turnover;
        if (turned <= leastTurned ||
            turned * turned * turned * turned * years / parts * speedTier <= tolerance)
            return parts;
    }
}

} // namespace

PopulationModel::PopulationModel(FoodWeb web, Seed seed)
    : m_web(std::move(web)), m_seed(keyed(seed, "weather")), m_rates(m_web), m_births(m_web.members.size()),
      m_deaths(m_births), m_trial(m_births), m_slopeSum(m_births) {}

Counts PopulationModel::start() const {
    Counts counts;
    for (const Member& member : m_web.members)
        counts.push_back(member.start);
    settle(counts, 0);
    return counts;
}

/// Lognormal, by Box and Muller's method.
double PopulationModel::weatherIn(int year) const {
    if (m_web.settings.weather == 0)
        return 1;
    const double radius = std::sqrt(-2 * naturalLog(unitOf(keyed(m_seed, year, 0))));
    return exponential(m_web.settings.weather * radius * cosTurns(unitOf(keyed(m_seed, year, 1))));
}

Forcing PopulationModel::forcingAt(double year) const {
    return forcingAt(year, weatherIn(floorToInt(year)));
}

Forcing PopulationModel::forcingAt(double year, double weather) const {
    // A full swing would leave no plants at all for an instant, which no step is short enough for.
    constexpr double leanest = 0.02;
    const Ecology& settings = m_web.settings;
    const double season =
        settings.seasonalSwing > 0 ? std::max(1 + settings.seasonalSwing * sinTurns(year), leanest) : 1;
    return settings.seasonsAffect == SeasonalTarget::Growth ? Forcing{season, weather}
                                                            : Forcing{1, season * weather};
}

void PopulationModel::force(double year, double weather) const {
    if (const Forcing forcing = forcingAt(year, weather); std::exchange(m_forcing, forcing) != forcing)
        m_rates.force(forcing);
}

/// The rates at the start of the step have been found.
void PopulationModel::step(Counts& counts, double year, double length, double weather) const {
    constexpr double maxAnimalsCounted = 1e18;
    const std::size_t size = counts.size();
    const double* const start = counts.data();
    double *const births = m_births.data(), *const deaths = m_deaths.data();
    double *const trial = m_trial.data(), *const sum = m_slopeSum.data();

    for (std::size_t i = 0; i < size; ++i) {
        sum[i] = (births[i] - deaths[i]) * start[i];
        trial[i] = std::max(0.0, start[i] + length / 2 * sum[i]);
    }
    force(year + length / 2, weather);
    for (const double reach : {length / 2, length}) {
        m_rates.find(trial, births, deaths);
        for (std::size_t i = 0; i < size; ++i) {
            const double slope = (births[i] - deaths[i]) * trial[i];
            sum[i] += 2 * slope;
            trial[i] = std::max(0.0, start[i] + reach * slope);
        }
    }
    force(year + length, weather);
    m_rates.find(trial, births, deaths);
    const double most = maxAnimalsCounted / animalsPerUnitOf(m_web.settings), sixth = length / 6;
    for (std::size_t i = 0; i < size; ++i)
        counts[i] =
            std::min(most, std::max(0.0, start[i] + sixth * (sum[i] + (births[i] - deaths[i]) * trial[i])));
}

int PopulationModel::advance(Counts& counts, std::int64_t day, int days) const {
    constexpr int maxStepsPerDay = 400;
    const double weather = weatherIn(static_cast<int>(day / daysPerYear));
    double year = static_cast<double>(day % daysPerYear) / daysPerYear, left = 1.0 * days / daysPerYear;
    force(year, weather);
    for (int steps = 0; left > 0; ++steps) {
        m_rates.find(counts.data(), m_births.data(), m_deaths.data());
        double turnover = 0, speedTier = 0;
        int fastest = 0;
        for (int i = 0; i < countOf(counts); ++i) {
            if (counts[i] == 0)
                continue;
            const double own = m_births[i] + m_deaths[i];
            if (!std::isfinite(own))
                return i;
            fastest = own > turnover ? i : fastest;
            turnover = std::max(turnover, own);
            speedTier = std::max(speedTier, std::abs(m_births[i] - m_deaths[i]));
        }
        if (steps > maxStepsPerDay * days)
            return fastest;
        const double parts = partsFor(left, turnover, speedTier), length = left / parts;
        step(counts, year, length, weather);
        year += length;
        left = parts > 1 ? left - length : 0;
    }
    return -1;
}

void PopulationModel::settle(Counts& counts, std::int64_t day) const {
    constexpr double settlers = 4;
    const double one = 1 / animalsPerUnitOf(m_web.settings);
    const std::optional<int> years = m_web.settings.recoloniseYears;
    const bool isResettled = years && day > 0 && day % (std::int64_t{*years} * daysPerYear) == 0;
    for (double& count : counts)
        if (!(count >= one))
            count = isResettled ? settlers * one : 0;
}

} // namespace fauna
