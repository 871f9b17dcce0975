#include "modelling/specimen_breeding.h"

namespace fauna {

bool TraitLocks::includes(const TraitLocks& other) const {
    return (variant || !other.variant) &&
           std::includes(genes.begin(), genes.end(), other.genes.begin(), other.genes.end()) &&
           std::includes(slots.begin(), slots.end(), other.slots.begin(), other.slots.end());
}

void TraitLocks::set(const TraitLocks& other, bool isLocked) {
    const auto change = [&](std::set<std::string>& own, const std::set<std::string>& ids) {
        if (isLocked)
            own.insert(ids.begin(), ids.end());
        else
            std::erase_if(own, [&](const std::string& id) { return ids.contains(id); });
    };
    change(genes, other.genes);
    change(slots, other.slots);
    variant = other.variant ? isLocked : variant;
}

TraitLocks bodyLocks(const KitPlan& kit) {
    const Names genes = idsOf(kit.source->genes);
    TraitLocks locks{{genes.begin(), genes.end()}, {}, true};
    // Inner slots come last, and lock those that hold them.
    for (std::size_t i = kit.slots.size(); i-- > 0;) {
        const SlotPlan& slot = kit.slots[i];
        for (const OptionPlan& option : slot.options)
            for (const PartPlan& part : option.parts)
                if (isSolid(part.part->shape) || part.part->protrudes)
                    locks.slots.emplace(slot.id);
        if (!slot.within.empty() && locks.slots.contains(std::string(slot.id)))
            locks.slots.insert(split(slot.within, '/').front());
    }
    return locks;
}

TraitLocks coatLocks(const KitPlan& kit) {
    const Names slots = idsOf(kit.source->slots);
    TraitLocks locks{{}, {slots.begin(), slots.end()}, false};
    locks.set(bodyLocks(kit), false);
    return locks;
}

Specimen reroll(const Specimen& parent, const TraitLocks& locks, Seed seed) {
    Specimen child{seed, locks.variant ? parent.variant : ""};
    for (const auto& [id, value] : parent.genes)
        if (locks.genes.contains(id))
            child.genes.emplace(id, value);
    for (const auto& [slot, option] : parent.choices)
        if (locks.slots.contains(slot))
            child.choices.emplace(slot, option);
    return child;
}

Specimen mutate(const SpeciesPlan& species, const Specimen& parent, const TraitLocks& locks, Seed seed) {
    constexpr double drift = 0.3, redrawChance = 0.25;
    Random random(seed);
    Specimen child{seed, parent.variant};
    for (const auto& [id, value] : parent.genes) {
        if (species.kit->source->genes.find(id) == nullptr)
            continue;
        const Interval<double> range = rangeOfGene(species, parent.variant, id);
        const double moved = std::clamp(value + random.between(-drift, drift) * (range.high - range.low),
                                        range.low, range.high);
        child.genes.emplace(id, locks.genes.contains(id) ? value : moved);
    }
    for (const auto& [slot, option] : parent.choices)
        if (!random.chance(redrawChance) || locks.slots.contains(slot))
            child.choices.emplace(slot, option);
    return child;
}

Specimen crossOf(const Specimen& first, const Specimen& second, const TraitLocks& locks, Seed seed) {
    Random random(seed);
    Specimen child = first;
    child.seed = seed;
    child.variant = random.chance(0.5) && !locks.variant ? second.variant : first.variant;
    for (const auto& [id, value] : second.genes)
        if (!locks.genes.contains(id))
            child.genes[id] = mix(child.genes[id], value, random.unit());
    for (const auto& [slot, option] : second.choices)
        if (random.chance(0.5) && !locks.slots.contains(slot))
            child.choices[slot] = option;
    return child;
}

} // namespace fauna
