#include "ecology/population_model.h"

namespace fauna {
namespace {

/// The steps to take over `years`. `turnover` is the most births and deaths for each animal in a year, and
/// `haste` the most net change. RK4 errs by about (step x turnover)^4 of the change in a step, so a web at
/// rest takes long ones.
double partsFor(double years, double turnover, double haste) {
    constexpr double tolerance = 1.5e-6, mostTurned = 1, leastTurned = 0.08;
    double parts = std::max(std::ceil(years * turnover / mostTurned), 1.0);
    for (;; parts = std::ceil(parts * 1.2)) {
        const double turned = years / parts * turnover;
        if (turned <= leastTurned || turned * turned * turned * turned * years / parts * haste <= tolerance)
            return parts;
    }
}

} // namespace

PopulationModel::PopulationModel(FoodWeb web, Seed seed)
    : m_web(std::move(web)), m_seed(keyed(seed, "weather")) {
    m_scratch.fill(Counts(m_web.members.size()));
}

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

void PopulationModel::findSlopes(const Counts& counts, Forcing forcing, Counts& slopes) const {
    std::fill(slopes.begin(), slopes.end(), 0);
    forEachFlow(counts, forcing, [&](int member, Cause, int, double rate) { slopes[member] += rate; });
    for (std::size_t i = 0; i < counts.size(); ++i)
        slopes[i] *= counts[i];
}

/// The first slope is already in the scratch.
void PopulationModel::step(Counts& counts, double year, double length, double weather) const {
    constexpr double mostAnimalsCounted = 1e18;
    Counts& trial = m_scratch[4];
    const Forcing midway = forcingAt(year + length / 2, weather);
    for (int stage = 1; stage < 4; ++stage) {
        const double reach = stage < 3 ? length / 2 : length;
        for (std::size_t i = 0; i < counts.size(); ++i)
            trial[i] = std::max(counts[i] + reach * m_scratch[stage - 1][i], 0.0);
        findSlopes(trial, stage < 3 ? midway : forcingAt(year + length, weather), m_scratch[stage]);
    }
    const double most = mostAnimalsCounted / animalsPerUnitOf(m_web.settings);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double next =
            counts[i] +
            length / 6 * (m_scratch[0][i] + 2 * (m_scratch[1][i] + m_scratch[2][i]) + m_scratch[3][i]);
        counts[i] = next > 0 ? std::min(next, most) : 0;
    }
}

int PopulationModel::advance(Counts& counts, std::int64_t day, int days) const {
    constexpr int mostStepsPerDay = 400;
    const double weather = weatherIn(static_cast<int>(day / daysPerYear));
    double year = static_cast<double>(day % daysPerYear) / daysPerYear, left = 1.0 * days / daysPerYear;
    Counts &slopes = m_scratch[0], &turnover = m_scratch[5];
    for (int steps = 0; left > 0 && !counts.empty(); ++steps) {
        std::fill(slopes.begin(), slopes.end(), 0);
        std::fill(turnover.begin(), turnover.end(), 0);
        forEachFlow(counts, forcingAt(year, weather), [&](int member, Cause, int, double rate) {
            slopes[member] += rate;
            turnover[member] += counts[member] > 0 ? std::abs(rate) : 0;
        });
        double haste = 0;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            haste = std::max(haste, counts[i] > 0 ? std::abs(slopes[i]) : 0);
            slopes[i] *= counts[i];
        }
        const auto fastest = std::max_element(turnover.begin(), turnover.end());
        if (steps > mostStepsPerDay * days || !std::isfinite(*fastest))
            return static_cast<int>(fastest - turnover.begin());
        const double parts = partsFor(left, *fastest, haste), length = left / parts;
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
        count = count >= one ? count : isResettled ? settlers * one : 0;
}

} // namespace fauna
