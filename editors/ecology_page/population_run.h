#pragma once

#include "document/qt_strings.h"
#include "populations/verdicts.h"
#include "widgets/map_colours.h"

namespace fauna {

/// A run of a biome's web, with all that is needed to show it.
struct PopulationRun {
    CatalogPtr catalog;
    const BiomePlan* biome = nullptr;
    FoodWeb web;
    Seed seed = 1;
    int years = 0;
    History history;

    [[nodiscard]] int members() const { return countOf(web.members); }
    [[nodiscard]] const SpeciesPlan& speciesOf(int member) const {
        return catalog->species[web.members[member].species];
    }
    [[nodiscard]] QString nameOf(int member) const {
        return toQt(fauna::nameOf(*catalog, web.members[member]));
    }
    [[nodiscard]] QColor colourOf(int member) const {
        return chartColour(*biome->source, speciesOf(member).id);
    }
    [[nodiscard]] int sampleAt(double year) const {
        return std::clamp(roundToInt(year * samplesPerYear), 0, history.samples - 1);
    }

    /// By member: 0 for a plant-eater, and otherwise one above its lowest prey.
    [[nodiscard]] std::vector<int> levels() const {
        std::vector<int> all;
        for (const Member& member : web.members)
            all.push_back(member.hunts ? members() : 0);
        for (bool hasFallen = true; std::exchange(hasFallen, false);)
            for (const Link& link : web.links)
                if (all[link.hunter] > all[link.prey] + 1) {
                    all[link.hunter] = all[link.prey] + 1;
                    hasFallen = true;
                }
        return all;
    }
};

using RunPtr = std::shared_ptr<const PopulationRun>;

} // namespace fauna
