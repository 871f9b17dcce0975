#include "evolve/traits/trial_results.h"

#include "base/number.h"
#include "formats/csv.h"

namespace fauna {

Names applyTraits(Pack& pack, const Names& species, const TrialSample& first, const TrialSample& last) {
    const auto rounded = [](double value) { return std::round(value * 100) / 100 + 0.0; };
    Names changed;
    for (std::size_t role = 0; role < species.size(); ++role) {
        if (last.roles[role].count == 0 || !pack.species.contains(species[role]))
            continue;
        for (std::size_t trait = 0; trait < traitNames.size(); ++trait) {
            const Spread now = last.roles[role].traits[trait];
            if (std::abs(now.mean - first.roles[role].traits[trait].mean) < minEvolvedShift)
                continue;
            pack.species.at(species[role]).update([&](Species& own) {
                own.traits[traitNames[trait]] = {rounded(now.low), rounded(now.high)};
            });
            if (changed.empty() || changed.back() != species[role])
                changed.push_back(species[role]);
        }
    }
    return changed;
}

Names speciesIn(const Trial& trial) {
    Names ids;
    for (int role = 0; role < countOf(trial.roles()); ++role)
        ids.push_back(trial.speciesOf(role).id);
    return ids;
}

std::string trialCsv(const Names& species, const SampleHistory<TrialSample>& history) {
    std::string text = "second,species,count,generation,food";
    for (const std::string_view trait : traitNames)
        for (const char* part : {"_mean", "_low", "_high"})
            text.append(",").append(trait).append(part);
    const auto cell = [](double value) { return formatNumber(std::round(value * 1e4) / 1e4 + 0.0); };
    for (std::size_t i = 0; i < history.samples.size(); ++i)
        for (std::size_t role = 0; role < species.size(); ++role) {
            const RoleSample& survey = history.samples[i].roles[role];
            Names cells{std::to_string(history.stepOf(i)), asCsvCell(species[role]), cell(survey.count),
                        cell(survey.generation), cell(history.samples[i].food)};
            for (const Spread& spread : survey.traits)
                for (const double value : {spread.mean, spread.low, spread.high})
                    cells.push_back(survey.count > 0 ? cell(value) : "");
            text += "\n" + joined(cells, ",");
        }
    return text + "\n";
}

} // namespace fauna
