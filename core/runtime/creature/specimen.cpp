#include "creature/specimen.h"

namespace fauna {
namespace {

/// A shuffle bag: the seeds of one run each take a different slice of (0, 1).
double evenDraw(Seed seed, std::string_view gene) {
    const Seed bag = keyed(seed / seedsInRun, gene);
    const Seed ticket = keyed(bag, seed % seedsInRun);
    int slice = 0;
    for (Seed other = 0; other < seedsInRun; ++other)
        slice += keyed(bag, other) < ticket ? 1 : 0;
    return (slice + unitOf(keyed(seed, gene))) / seedsInRun;
}

/// Weighted rendezvous hashing: each option runs its own race, so a new one only ever takes seeds for itself.
const OptionPlan* pickOption(const SlotPlan& slot, const IdMap<double>* narrowed, Seed seed) {
    const Seed race = keyed(seed, slot.id);
    const OptionPlan* winner = nullptr;
    double bestTime = 0;
    for (const OptionPlan& option : slot.options) {
        const double* weight = narrowed != nullptr ? narrowed->find(option.id) : &option.option->weight;
        if (weight == nullptr || *weight <= 0)
            continue;
        const double time = -naturalLog(unitOf(keyed(race, option.id))) / *weight;
        if (winner == nullptr || time < bestTime || (time == bestTime && option.id < winner->id)) {
            winner = &option;
            bestTime = time;
        }
    }
    return winner;
}

} // namespace

Specimen drawSpecimen(const SpeciesPlan& species, Seed seed) {
    Specimen specimen{seed, {}, {}};
    for (const auto& [id, gene] : species.kit->source->genes) {
        const Interval<double>* narrowed = species.source->genes.find(id);
        const Interval<double> range = narrowed != nullptr ? *narrowed : gene.range;
        specimen.genes.emplace(id, mix(range.low, range.high, evenDraw(seed, id)));
    }
    for (const SlotPlan& slot : species.kit->slots)
        if (const OptionPlan* option = pickOption(slot, species.source->slots.find(slot.id), seed))
            specimen.choices.emplace(std::string(slot.id), std::string(option->id));
    return specimen;
}

std::vector<const OptionPlan*> chosenOptions(const KitPlan& kit, const Specimen& specimen) {
    std::vector<const OptionPlan*> chosen;
    for (const SlotPlan& slot : kit.slots)
        if (const std::string* choice = specimen.choices.find(slot.id))
            for (const OptionPlan& option : slot.options)
                if (option.id == *choice)
                    chosen.push_back(&option);
    return chosen;
}

} // namespace fauna
