#include "analysis/advice.h"

#include "analysis/coat_advice.h"

namespace fauna {

Diagnostics adviceOn(const Catalog& catalog) {
    Diagnostics advice;
    for (const SpeciesPlan& species : catalog.species)
        append(advice, adviceOnCoat(catalog, species));
    for (const BiomePlan& biome : catalog.biomes)
        append(advice, adviceOnLookAlikes(catalog, biome));
    return advice;
}

} // namespace fauna
