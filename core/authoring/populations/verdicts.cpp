#include "populations/verdicts.h"

#include "base/number.h"
#include "populations/equilibrium.h"

#include <numeric>

namespace fauna {
namespace {

constexpr int calmYears = 300, settlingYears = 150;

/// A peak is the top of a rise through 70% of the range, between two falls through 30%. Seasons add smaller
/// ones.
std::vector<double> peaksOf(std::span<const double> curve, double low, double high) {
    std::vector<double> peaks;
    bool hasFallen = false;
    int top = -1;
    for (int sample = 0; sample < countOf(curve); ++sample)
        if (curve[sample] < mix(low, high, 0.3)) {
            if (top >= 0)
                peaks.push_back(History::yearOf(std::exchange(top, -1)));
            hasFallen = true;
        } else if (hasFallen && curve[sample] > (top < 0 ? mix(low, high, 0.7) : curve[top])) {
            top = sample;
        }
    return peaks;
}

/// Over whole years, which leaves the seasons out.
double swingOf(std::span<const double> curve) {
    double low = curve.front(), high = low;
    for (std::size_t sample = 0; sample < curve.size(); sample += samplesPerYear) {
        low = std::min(low, curve[sample]);
        high = std::max(high, curve[sample]);
    }
    return high > 0 ? 1 - low / high : 0;
}

std::optional<double> lagOf(const std::vector<double>& hunter, const std::vector<double>& prey) {
    double sum = 0;
    int count = 0;
    for (const double peak : prey)
        if (const auto next = std::lower_bound(hunter.begin(), hunter.end(), peak); next != hunter.end()) {
            sum += *next - peak;
            ++count;
        }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

int mainPreyOf(const FoodWeb& web, const Outlook& outlook, int hunter) {
    int main = -1;
    double most = 0;
    for (const Link& link : web.links)
        if (const double gain = link.efficiency * link.attack * outlook.courses[link.prey].level;
            link.hunter == hunter && gain > most) {
            main = link.prey;
            most = gain;
        }
    return main;
}

std::string wordsFor(const Catalog& catalog, const FoodWeb& web, const Extinction& end) {
    if (end.year == 0)
        return "starts with less than one animal";
    const std::string when = "dies out in year " + std::to_string(ceilToInt(end.year));
    if (end.cause == Cause::Hunted)
        return when + ", eaten by " + nameOf(catalog, web.members[end.other]);
    return when + (end.cause == Cause::Prey ? ", for too little prey" : ", for too few plants");
}

} // namespace

Outlook outlookOf(FoodWeb web, const std::atomic_bool& cancelled) {
    constexpr double minSwing = 0.05;
    web.settings.weather = 0;
    web.settings.recoloniseYears.reset();
    const History history = runPopulations(web, calmYears, 0, cancelled);
    Outlook outlook{std::vector<Outlook::Course>(web.members.size())};
    if (history.samples <= calmYears * samplesPerYear)
        return outlook;
    const auto settled = [&](std::size_t member) {
        return std::span(history.counts[member]).subspan(std::size_t{settlingYears} * samplesPerYear);
    };

    const double unit = animalsPerUnitOf(web.settings);
    Counts means;
    for (std::size_t member = 0; member < web.members.size(); ++member) {
        const std::span<const double> curve = settled(member), early = curve.first(curve.size() / 2),
                                      late = curve.last(curve.size() / 2);
        means.push_back(
            curve.back() > 0 ? std::accumulate(curve.begin(), curve.end(), 0.0) / countOf(curve) / unit : 0);
        outlook.cycles =
            outlook.cycles || (curve.back() > 0 && swingOf(late) > std::max(minSwing, 0.9 * swingOf(early)));
    }
    const std::optional<Equilibrium> rest = equilibriumNear(web, means);
    outlook.cycles = rest ? !rest->isStable : outlook.cycles;
    for (std::size_t member = 0; member < web.members.size(); ++member) {
        const std::span<const double> curve = settled(member);
        const double level = (rest ? rest->counts : means)[member] * unit;
        if (level <= 0)
            continue;
        const auto [low, high] = std::minmax_element(curve.begin(), curve.end());
        outlook.courses[member] = {true, level, *low, *high};
        if (outlook.cycles && swingOf(curve) > minSwing)
            outlook.courses[member].peaks = peaksOf(curve, *low, *high);
    }
    return outlook;
}

std::vector<Verdict> verdictsOn(const Catalog& catalog, const FoodWeb& web, const History& history,
                                const std::atomic_bool& cancelled) {
    // The outlook is of those that the run left alive, with so many of them that no trough ends it.
    constexpr double boost = 1e6;
    FoodWeb survivors = web;
    survivors.settings.abundance *= boost;
    for (std::size_t member = 0; member < web.members.size(); ++member)
        survivors.members[member].start *=
            history.extinctions[member] && !web.settings.recoloniseYears ? 0 : 1;
    const Outlook outlook = outlookOf(survivors, cancelled);

    std::vector<Verdict> verdicts;
    for (int member = 0; member < countOf(web.members); ++member) {
        const Outlook::Course& course = outlook.courses[member];
        Verdict& verdict = verdicts.emplace_back();
        if (const std::optional<Extinction>& end = history.extinctions[member]) {
            const bool returns = web.settings.recoloniseYears &&
                                 *web.settings.recoloniseYears * samplesPerYear < history.samples;
            verdict = {.fate = Fate::Extinct,
                       .words = wordsFor(catalog, web, *end) + (returns ? ", and is recolonised" : "")};
        } else if (course.peaks.size() < 2) {
            if (course.level < boost)
                verdict.words = "is dwindling, and will die out later";
            else if (course.level / boost > 1e11)
                verdict.words = "grows without limit";
            else
                verdict.words = "is steady, at " + roughly(course.level / boost);
        } else {
            const int prey = mainPreyOf(web, outlook, member);
            verdict = {Fate::Cycles,
                       (course.peaks.back() - course.peaks.front()) / (countOf(course.peaks) - 1),
                       prey >= 0 ? lagOf(course.peaks, outlook.courses[prey].peaks) : std::nullopt};
            verdict.words = "cycles every " + roughly(*verdict.period) + " years, from " +
                            roughly(std::round(course.low / boost)) + " to " +
                            roughly(std::round(course.high / boost)) +
                            (verdict.lag ? ", " + formatNumber(std::round(*verdict.lag * 10) / 10) +
                                               " years behind " + nameOf(catalog, web.members[prey])
                                         : "");
        }
    }
    return verdicts;
}

Diagnostics adviceOnPopulations(const Catalog& catalog, const BiomePlan& biome) {

    const FoodWeb web = foodWebOf(catalog, biome);
    const Path ecology{"biomes", biome.id, "ecology"};
    const std::optional<int> goal = web.settings.surviveYears;
    const History history = runPopulations(web, goal.value_or(1), 1);
    Diagnostics advice = problemsOf(catalog, biome, web, history);
    for (const int species : web.starving)
        advice.push_back({Severity::Warning,
                          inQuotes(catalog.species[species].id) +
                              " has no food in this biome; add prey that it eats to the table, or let it eat "
                              "a species that is here (`eats`, or Populations › Web)",
                          {"biomes", biome.id, "spawns"}});
    for (std::size_t member = 0; member < web.members.size(); ++member) {
        const std::string id = inQuotes(catalog.species[web.members[member].species].id);
        const std::optional<Extinction>& end = history.extinctions[member];
        if (goal && end)
            advice.push_back({.message = "the goal \"nothing dies out in " + std::to_string(*goal) +
                                         " years\" is missed: " + id + " " + wordsFor(catalog, web, *end) +
                                         "; change the rates, or the goal",
                              .path = ecology / "survive_years"});
        else if (const double count = history.counts[member].front(); count < minSafePopulation && count > 0)
            advice.push_back({Severity::Warning,
                              id + " has only " + roughly(count) +
                                  " animals here, and under 50 often die out by chance; raise the ecology's "
                                  "area_km2 or abundance",
                              ecology});
    }
    return advice;
}

} // namespace fauna
