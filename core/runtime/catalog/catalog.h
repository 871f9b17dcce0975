#pragma once

#include "catalog/kit_plan.h"
#include "catalog/map_plan.h"
#include "catalog/palette_plan.h"
#include "pack/pack.h"

// The checked, immutable form of a pack, with names resolved. `compile` is the only way to make one.
namespace fauna {

/// A small set of an enum's values.
template <class T> class SetOf {
public:
    SetOf() = default;
    constexpr SetOf(std::initializer_list<T> members) {
        for (const T member : members)
            add(member);
    }
    explicit SetOf(const std::vector<T>& members) {
        for (const T member : members)
            add(member);
    }
    constexpr void add(T member) { m_bits |= 1U << static_cast<unsigned>(member); }
    [[nodiscard]] constexpr bool has(T member) const {
        return (m_bits >> static_cast<unsigned>(member) & 1U) != 0;
    }
    [[nodiscard]] bool overlaps(SetOf other) const { return (m_bits & other.m_bits) != 0; }
    [[nodiscard]] SetOf unitedWith(SetOf other) const {
        other.m_bits |= m_bits;
        return other;
    }
    [[nodiscard]] std::vector<T> members() const {
        std::vector<T> all;
        for (std::size_t i = 0; i < names(Tag<T>{}).size(); ++i)
            if (has(static_cast<T>(i)))
                all.push_back(static_cast<T>(i));
        return all;
    }
    bool operator==(const SetOf&) const = default;

private:
    unsigned m_bits = 0;
};

struct GaitPlan {
    std::string id;
    Shared<Gait> gait;
};

struct SpeciesPlan {
    std::string id;
    Shared<Species> source;
    std::shared_ptr<const KitPlan> kit;
    std::vector<GaitPlan> gaits; ///< The usual one first, and at least one for each way of moving.
    SetOf<Period> active;
    SetOf<Season> seasons;
    TerrainSet habitat;
    TerrainSet passable; ///< All that it could be made to cross, whether or not it would live there.
    SetOf<Movement> moves;

    [[nodiscard]] Movement usualMode() const { return kit->source->usualMode(); }
    /// Whether it can move in that way besides its usual one.
    [[nodiscard]] bool canAlso(Movement mode) const { return mode != usualMode() && moves.has(mode); }
    [[nodiscard]] Movement modeOf(const Gait& gait) const { return gait.mode.value_or(usualMode()); }
    /// The position of its first gait for a way of moving; -1 if it has none.
    [[nodiscard]] int gaitFor(Movement mode) const;
};

/// A row of a spawn table, with what it takes from its species. It points into its biome's source.
struct SpawnRow {
    const Spawn* spawn = nullptr;
    int index = 0;   ///< In the biome's table.
    int species = 0; ///< In Catalog::species.
    SetOf<Period> active;
    SetOf<Season> seasons;
    TerrainSet habitat;
    bool hasTags = true;       ///< The biome has all that the species asks for.
    bool hasPopulation = true; ///< The biome's ecology does not start it at under one animal.
};

struct Category {
    std::string name;
    int cap = defaultCap;
    std::vector<SpawnRow> rows;
};

/// A kit that grows by itself in a biome.
struct Scenery {
    int kit = 0;      ///< In Catalog::scenery.
    ByTerrain chance; ///< Per tile.
    bool operator==(const Scenery&) const = default;
};

struct BiomePlan {
    std::string id;
    Shared<Biome> source;
    PalettePlan palette;
    std::shared_ptr<const TerrainTable> terrains; ///< The catalog's.
    ByTerrain shares;                             ///< They sum to 1.
    TerrainSet terrain;                           ///< The terrains with a share.
    std::vector<Scenery> scenery;
    std::vector<Category> categories; ///< In the order that the table first uses them.
    Diagnostics warnings;
};

/// Each list is sorted by id.
struct Catalog {
    Pack pack;
    std::shared_ptr<const TerrainTable> terrains;
    std::vector<PalettePlan> palettes;
    PalettePlan defaultPalette;
    std::map<std::string, std::shared_ptr<const KitPlan>, std::less<>> kits;
    std::vector<SpeciesPlan> species;
    /// Each kit as a thing that stands on a tile.
    std::shared_ptr<const std::vector<SpeciesPlan>> scenery;
    std::vector<BiomePlan> biomes;
    std::vector<MapPlan> maps;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

/// The plan with that id in one of a catalog's lists, or null.
template <class Plan>
[[nodiscard]] const Plan* findPlan(const std::vector<Plan>& plans, std::string_view id) {
    const auto found =
        std::lower_bound(plans.begin(), plans.end(), id,
                         [](const Plan& plan, std::string_view wanted) { return plan.id < wanted; });
    return found != plans.end() && found->id == id ? &*found : nullptr;
}

/// The terrains that one way of moving can cross. For walking, that leaves out all water.
[[nodiscard]] TerrainSet whereItCanMove(const TerrainTable& terrains, Movement movement);

/// The habitat that a list of ids gives a species. It takes in the terrains that count as those, and leaves
/// out water that is too deep or too shallow for the species.
[[nodiscard]] TerrainSet habitatNamed(const TerrainTable& terrains, const SpeciesPlan& species,
                                      const Names& ids);

/// An error that says the pack lacks `id`, and suggests the nearest.
[[nodiscard]] Diagnostic unknownEntity(const Pack& pack, Section section, std::string_view id);

/// Whether two plans have the same source, kit and gaits.
[[nodiscard]] bool looksTheSame(const SpeciesPlan& a, const SpeciesPlan& b);

/// Why a gait's foot phases do not fit a kit; empty if they do.
[[nodiscard]] std::string misfitOf(std::string_view id, const Gait& gait, const KitPlan& kit);

/// Resolves a species whose kit and gaits the catalog has.
/// `species` need not be in the pack: editors use this to show a bare kit.
[[nodiscard]] SpeciesPlan planSpecies(const Catalog& catalog, const std::string& id,
                                      const Shared<Species>& species);

/// The biome that a pack opens on; null if it has none.
[[nodiscard]] const BiomePlan* defaultBiome(const Catalog& catalog);

/// The palette of the usual biome, whose inks show animals off away from any world.
[[nodiscard]] const PalettePlan& defaultBiomePalette(const Catalog& catalog);

} // namespace fauna
