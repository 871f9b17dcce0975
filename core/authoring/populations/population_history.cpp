#include "populations/population_history.h"

#include "base/number.h"

#include <charconv>

namespace fauna {
namespace {

Extinction extinctionOf(const PopulationModel& model, const Counts& before, int member, double year) {
    double hunted = 0, otherLosses = 0, worst = 0;
    int hunter = 0;
    model.forEachFlow(before, model.forcingAt(year), [&](int own, Cause cause, int other, double rate) {
        if (own != member || rate >= 0)
            return;
        (cause == Cause::Hunted ? hunted : otherLosses) -= rate;
        if (cause == Cause::Hunted && rate < std::exchange(worst, std::min(worst, rate)))
            hunter = other;
    });
    const Cause hunger = model.web().members[member].hunts ? Cause::Prey : Cause::Starvation;
    return {year, hunted > otherLosses ? Cause::Hunted : hunger, hunter};
}

} // namespace

History runPopulations(const FoodWeb& web, int years, Seed seed, const std::atomic_bool& cancelled) {
    constexpr int daysPerSample = daysPerYear / samplesPerYear;
    const PopulationModel model(web, seed);
    const double unit = animalsPerUnitOf(web.settings);
    Counts counts = model.start(), before;
    History history{std::vector<std::vector<double>>(counts.size()),
                    std::vector<std::optional<Extinction>>(counts.size())};
    for (int sample = 0; sample <= years * samplesPerYear && !cancelled; ++sample) {
        before = counts;
        if (const std::int64_t day = std::int64_t{sample} * daysPerSample; sample > 0) {
            history.tooFast = model.advance(counts, day - daysPerSample, daysPerSample);
            if (history.tooFast >= 0)
                break;
            model.settle(counts, day);
        }
        for (int member = 0; member < countOf(counts); ++member) {
            history.counts[member].push_back(counts[member] * unit);
            if (counts[member] == 0 && !history.extinctions[member])
                history.extinctions[member] = extinctionOf(model, before, member, History::yearOf(sample));
        }
        ++history.samples;
    }
    return history;
}

Diagnostics problemsOf(const Catalog& catalog, const BiomePlan& biome, const FoodWeb& web,
                       const History& history) {
    if (history.tooFast < 0)
        return {};
    const std::string& id = catalog.species[web.members[history.tooFast].species].id;
    return {{.message = "in year " + std::to_string(history.samples / samplesPerYear) +
                        " the population of " + inQuotes(id) +
                        " changes too fast to follow; lower its growth or death, or the attack on it, or "
                        "raise its capacity",
             .path = {"biomes", biome.id, "ecology", "species", id}}};
}

std::string nameOf(const Catalog& catalog, const Member& member) {
    return displayName(catalog.species[member.species].id, *catalog.species[member.species].source);
}

std::vector<Flow> flowsAt(const Catalog& catalog, const FoodWeb& web, Seed seed, const History& history,
                          int sample, int member) {
    const PopulationModel model(web, seed);
    Counts counts;
    for (const std::vector<double>& curve : history.counts)
        counts.push_back(curve[sample] / animalsPerUnitOf(web.settings));
    std::vector<Flow> flows;
    model.forEachFlow(counts, model.forcingAt(History::yearOf(sample)),
                      [&](int own, Cause cause, int other, double rate) {
                          constexpr std::array words{"born on plants",   "born on ",    "starved",
                                                     "died of crowding", "died of age", "eaten by "};
                          const bool namesOther = cause == Cause::Prey || cause == Cause::Hunted;
                          if (own == member && rate != 0)
                              flows.push_back({words[static_cast<std::size_t>(cause)] +
                                                   (namesOther ? nameOf(catalog, web.members[other]) : ""),
                                               rate * history.counts[member][sample]});
                      });
    std::stable_partition(flows.begin(), flows.end(), [](const Flow& flow) { return flow.animals > 0; });
    return flows;
}

std::string roughly(double value) {
    const double size = std::abs(value);
    if (size < 100 || size >= 1e15) {
        std::array<char, 32> digits{};
        const char* end =
            std::to_chars(digits.begin(), digits.end(), value, std::chars_format::scientific, 2).ptr;
        return formatNumber(parseNumber({digits.data(), end}).value_or(0));
    }
    std::string text = std::to_string(std::llround(size));
    for (int at = countOf(text) - 3; at > 0; at -= 3)
        text.insert(at, ",");
    return (value < 0 ? "-" : "") + text;
}

} // namespace fauna
