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

/// Weighted rendezvous hashing: each candidate draws its own time, so a new one only ever takes seeds for
/// itself.
class Race {
public:
    explicit Race(Seed seed) : m_seed(seed) {}

    void enter(std::string_view id, double weight) {
        if (weight <= 0)
            return;
        const double time = -naturalLog(unitOf(keyed(m_seed, id))) / weight;
        if (!m_hasWinner || std::tie(time, id) < std::tie(m_bestTime, m_winner)) {
            m_hasWinner = true;
            m_winner = id;
            m_bestTime = time;
        }
    }

    [[nodiscard]] std::optional<std::string_view> winner() const {
        return m_hasWinner ? std::optional(m_winner) : std::nullopt;
    }

private:
    Seed m_seed;
    // These two are not an optional, which MinGW wrongly takes to be read before it is set.
    bool m_hasWinner = false;
    std::string_view m_winner;
    double m_bestTime = 0;
};

std::string pickVariant(const Species& species, const Specimen& wanted) {
    if (species.variants.find(wanted.variant) != nullptr)
        return wanted.variant;
    Race race(keyed(wanted.seed, "/variant"));
    for (const auto& [id, variant] : species.variants)
        race.enter(id, variant.weight);
    return std::string(race.winner().value_or(""));
}

/// Fills slots in the plan's order. Of two options that exclude each other, the earlier slot's stays.
class Chooser {
public:
    Chooser(const Species& species, Specimen& specimen) : m_species(species), m_specimen(specimen) {}

    void fill(const SlotPlan& slot, const std::string* wanted) {
        if (!slot.within.empty() && indexOf(m_chosen, slot.within) < 0)
            return;
        const Variant* variant = m_species.variants.find(m_specimen.variant);
        const IdMap<double>* narrowed = variant != nullptr ? variant->slots.find(slot.id) : nullptr;
        narrowed = narrowed != nullptr ? narrowed : m_species.slots.find(slot.id);

        Race race(keyed(m_specimen.seed, slot.seedKey));
        for (const OptionPlan& option : slot.options) {
            if (wanted != nullptr && *wanted == option.id)
                return choose(slot, option);
            const double* weight = narrowed != nullptr ? narrowed->find(option.id) : &option.option->weight;
            if (weight != nullptr && !isExcluded(slot, option))
                race.enter(seedKeyOf(option.id, *option.option), *weight);
        }
        for (const OptionPlan& option : slot.options)
            if (race.winner() == seedKeyOf(option.id, *option.option))
                return choose(slot, option);
    }

private:
    [[nodiscard]] bool isExcluded(const SlotPlan& slot, const OptionPlan& option) const {
        const Names& own = option.option->excludes;
        return (!m_excluded.empty() && indexOf(m_excluded, optionName(slot.id, option.id)) >= 0) ||
               std::find_first_of(own.begin(), own.end(), m_chosen.begin(), m_chosen.end()) != own.end();
    }

    void choose(const SlotPlan& slot, const OptionPlan& option) {
        m_specimen.choices.emplace(std::string(slot.id), std::string(option.id));
        m_chosen.push_back(optionName(slot.id, option.id));
        m_excluded.insert(m_excluded.end(), option.option->excludes.begin(), option.option->excludes.end());
    }

    const Species& m_species;
    Specimen& m_specimen;
    Names m_chosen, m_excluded;
};

} // namespace

Specimen drawSpecimen(const SpeciesPlan& species, Seed seed) {
    return completeSpecimen(species, {seed});
}

Specimen completeSpecimen(const SpeciesPlan& species, const Specimen& wanted) {
    for (const auto& pin : species.source->pins)
        if (wanted == Specimen{pin.second.seed})
            return pin.second;

    Specimen specimen{wanted.seed, pickVariant(*species.source, wanted)};
    for (const auto& gene : species.kit->source->genes) {
        const Interval<double> range = rangeOfGene(species, specimen.variant, gene.first);
        const double* given = wanted.genes.find(gene.first);
        specimen.genes.emplace(
            gene.first, given != nullptr ? *given
                                         : mix(range.low, range.high,
                                               evenDraw(wanted.seed, seedKeyOf(gene.first, gene.second))));
    }
    Chooser chooser(*species.source, specimen);
    for (const SlotPlan& slot : species.kit->slots)
        chooser.fill(slot, wanted.choices.find(slot.id));
    return specimen;
}

Interval<double> rangeOfGene(const SpeciesPlan& species, std::string_view variant, std::string_view gene) {
    const Variant* own = species.source->variants.find(variant);
    for (const Interval<double>* range :
         {own != nullptr ? own->genes.find(gene) : nullptr, species.source->genes.find(gene)})
        if (range != nullptr)
            return *range;
    return species.kit->source->genes.find(gene)->range;
}

std::vector<const OptionPlan*> chosenOptions(const KitPlan& kit, const Specimen& specimen) {
    std::vector<const OptionPlan*> chosen;
    chosen.reserve(kit.slots.size());
    for (const SlotPlan& slot : kit.slots)
        if (const std::string* choice = specimen.choices.find(slot.id))
            for (const OptionPlan& option : slot.options)
                if (option.id == *choice)
                    chosen.push_back(&option);
    return chosen;
}

} // namespace fauna
