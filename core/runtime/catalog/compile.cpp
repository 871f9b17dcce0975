#include "catalog/compile.h"

#include "catalog/biome_plan.h"
#include "catalog/field_checks.h"
#include "catalog/movement_checks.h"

#include <set>

namespace fauna {
namespace {

class Compiler {
public:
    Compiler(const Pack& pack, const Catalog* previous)
        : m_pack(pack), m_previous(previous), m_entities(entitiesOf(pack)),
          m_hasSameIds(previous != nullptr && entitiesOf(previous->pack) == m_entities),
          m_hasSameFoundations(m_hasSameIds && previous->pack.palettes == pack.palettes &&
                               previous->pack.kits == pack.kits && previous->pack.gaits == pack.gaits &&
                               previous->pack.terrains == pack.terrains) {
        m_catalog->pack = pack;
    }

    Result<CatalogPtr> run() && {
        if (m_pack.settings->format > packFormat)
            return {{},
                    {{.message = "this pack has format " + std::to_string(m_pack.settings->format) +
                                 ", from a newer Faunakit; update to open it",
                      .path = {"format"}}}};
        checkAllFields();
        planPalettes();
        planKits();
        checkMaps();
        for (const auto& [id, species] : m_pack.species) {
            m_isSpeciesKept.push_back(m_hasSameFoundations &&
                                      m_previous->species[m_isSpeciesKept.size()].source == species);
            if (!m_isSpeciesKept.back())
                checkSpecies(*species, Path{"species", id});
        }
        if (hasErrors(m_problems))
            return Failure{std::move(m_problems)};

        planScenery();
        planSpeciesAndBiomes();
        planMaps();
        return {std::move(m_catalog), std::move(m_problems)};
    }

private:
    /// Field checks give only errors, so an unchanged entity of a good catalog passes unless an id has gone.
    void checkAllFields() {
        for (const EntityRef& entity : m_entities)
            if (!isKept(entity))
                if (checkFields(m_pack, entity, m_problems) == Size::OverLimits)
                    m_oversized.insert(entity);
        for (const auto& [id, biome] : m_pack.biomes)
            checkTerrain(*biome, {"biomes", id}, m_problems);
    }

    void planPalettes() {
        // Palettes and terrains past their limits are too large to check further in good time.
        const bool isTooLarge =
            countOf(m_pack.terrains) > maxTerrains ||
            std::any_of(m_oversized.begin(), m_oversized.end(),
                        [](const EntityRef& entity) { return entity.section == Section::Palettes; });
        const SharedColours shared = isTooLarge ? SharedColours{} : sharedColoursOf(m_pack);
        m_ramps = idsOf(shared.ramps);
        m_catalog->terrains = m_hasSameFoundations ? m_previous->terrains
                                                   : std::make_shared<const TerrainTable>(shared.terrains);
        checkTerrains(m_pack, inkNamesOf({.extraInks = shared.extraInks}), m_ramps, m_problems);
        if (isTooLarge)
            return;
        if (m_previous != nullptr && m_previous->pack.palettes == m_pack.palettes &&
            m_previous->pack.terrains == m_pack.terrains) {
            m_catalog->defaultPalette = m_previous->defaultPalette;
            m_catalog->palettes = m_previous->palettes;
            return;
        }
        m_catalog->defaultPalette = planPalette("", defaultPalette(), shared);
        for (const auto& [id, palette] : m_pack.palettes) {
            checkPalette(*palette, {"palettes", id}, m_problems);
            m_catalog->palettes.push_back(planPalette(id, palette, shared));
        }
    }

    void planKits() {
        const bool sameRamps = m_previous != nullptr && idsOf(m_previous->defaultPalette.ramps) == m_ramps;
        for (const auto& [id, kit] : m_pack.kits) {
            if (m_oversized.contains({Section::Kits, id}))
                continue;
            const Path path{"kits", id};
            const bool unchanged = sameRamps && sameEntity(m_pack, m_previous->pack, {Section::Kits, id});
            const auto plan = unchanged ? m_previous->kits.at(id)
                                        : std::make_shared<const KitPlan>(planKit(kit, path, m_ramps));
            append(m_problems, plan->problems);
            checkMoves(*kit, path, m_problems);
            checkFootPhases(kit->gaits, *plan, path / "gaits");
            m_catalog->kits[id] = plan;
        }
    }

    void checkMaps() {
        for (const auto& [id, map] : m_pack.maps)
            if (!isKept({Section::Maps, id}))
                checkMap(*map, {"maps", id}, m_problems);
    }

    void planScenery() {
        if (m_hasSameFoundations) {
            m_catalog->scenery = m_previous->scenery;
            return;
        }
        std::vector<SpeciesPlan> scenery;
        for (const auto& kit : m_pack.kits)
            scenery.push_back(planSpecies(*m_catalog, kit.first, Species{.kit = kit.first}));
        m_catalog->scenery = std::make_shared<const std::vector<SpeciesPlan>>(std::move(scenery));
    }

    void planMaps() {
        const BiomePlan* usual = defaultBiome(*m_catalog);
        const bool readsLettersAlike =
            m_hasSameIds && m_previous->pack.terrains == m_pack.terrains && isKept(EntityRef{});
        for (const auto& map : m_pack.maps)
            m_catalog->maps.push_back(
                readsLettersAlike && isKept({Section::Maps, map.first})
                    ? m_previous->maps[m_catalog->maps.size()]
                    : planMap(m_pack, *m_catalog->terrains, map.first, usual != nullptr ? usual->id : ""));
    }

    /// Whether the previous catalog has the same ids, and this entity unchanged.
    [[nodiscard]] bool isKept(const EntityRef& entity) const {
        return m_hasSameIds && sameEntity(m_pack, m_previous->pack, entity);
    }

    void planSpeciesAndBiomes() {
        std::vector<SpeciesPlan>& allSpecies = m_catalog->species;
        allSpecies.reserve(m_pack.species.size());
        for (const auto& [id, species] : m_pack.species)
            allSpecies.push_back(m_isSpeciesKept[allSpecies.size()] ? m_previous->species[allSpecies.size()]
                                                                    : planSpecies(*m_catalog, id, species));
        std::vector<BiomePlan>& biomes = m_catalog->biomes;
        biomes.reserve(m_pack.biomes.size());
        for (const auto& [id, biome] : m_pack.biomes) {
            const BiomePlan* before = m_hasSameFoundations ? &m_previous->biomes[biomes.size()] : nullptr;
            biomes.push_back(before != nullptr && before->source == biome && keepsItsSpecies(*before)
                                 ? *before
                                 : planBiome(*m_catalog, id, biome));
            append(m_problems, biomes.back().warnings);
        }
    }

    [[nodiscard]] bool keepsItsSpecies(const BiomePlan& biome) const {
        for (const Category& category : biome.categories)
            for (const SpawnRow& row : category.rows)
                if (!m_isSpeciesKept[row.species])
                    return false;
        return true;
    }

    void checkFootPhases(const Names& gaits, const KitPlan& kit, const Path& path) {
        for (int i = 0; i < countOf(gaits); ++i) {
            const auto gait = m_pack.gaits.find(gaits[i]);
            if (const std::string misfit =
                    gait != m_pack.gaits.end() ? misfitOf(gaits[i], *gait->second, kit) : "";
                !misfit.empty())
                m_problems.push_back({.message = misfit, .path = path / i});
        }
    }

    void requireInKit(const std::string& name, const Names& known, std::string_view noun, const Path& path) {
        if (indexOf(known, name) < 0)
            m_problems.push_back({.message = "its kit has no " + std::string(noun) + " " + inQuotes(name) +
                                             "; " + suggestion(name, known),
                                  .path = path / name});
    }

    void checkSpecies(const Species& species, const Path& path) {
        const auto found = m_catalog->kits.find(species.kit);
        const KitPlan* kit = found != m_catalog->kits.end() ? found->second.get() : nullptr;
        checkNarrowing(species, kit, path);
        for (const auto& [id, variant] : species.variants)
            checkNarrowing(variant, kit, path / "variants" / id);
        if (kit != nullptr) {
            checkMoves(species, *kit->source, path, m_problems);
            checkFootPhases(species.gaits, *kit, path / "gaits");
            checkPatterns(species.patterns, *kit, path / "patterns");
        }

        std::map<std::uint32_t, std::string> pinned;
        for (const auto& [name, pin] : species.pins)
            if (const auto first = pinned.emplace(pin.seed, name); !first.second)
                m_problems.push_back({.message = "the pin " + inQuotes(first.first->second) +
                                                 " has this seed too; give one another",
                                      .path = path / "pins" / name / "seed"});
    }

    void checkPatterns(const std::vector<Pattern>& patterns, const KitPlan& kit, const Path& path) {
        const Names colours = kit.roles / m_ramps;
        for (int i = 0; i < countOf(patterns); ++i)
            if (indexOf(colours, patterns[i].colour) < 0)
                m_problems.push_back({.message = "there is no role or ramp " + inQuotes(patterns[i].colour) +
                                                 "; " + suggestion(patterns[i].colour, colours),
                                      .path = path / i / "colour"});
    }

    /// For a species or a variant. With no kit, only its ramps can be checked.
    template <class Narrowing>
    void checkNarrowing(const Narrowing& narrowing, const KitPlan* kit, const Path& path) {
        checkCoat(narrowing.coat, path / "coat", m_ramps, m_problems);
        if (kit == nullptr)
            return;
        for (const auto& role : narrowing.coat)
            requireInKit(role.first, kit->roles, "role", path / "coat");
        for (const auto& gene : narrowing.genes)
            requireInKit(gene.first, idsOf(kit->source->genes), "gene", path / "genes");
        for (const auto& [id, weights] : narrowing.slots) {
            requireInKit(id, idsOf(kit->source->slots), "slot", path / "slots");
            if (const Slot* slot = kit->source->slots.find(id))
                for (const auto& option : weights)
                    requireInKit(option.first, idsOf(slot->options), "option", path / "slots" / id);
        }
    }

    const Pack& m_pack;
    const Catalog* m_previous;
    std::vector<EntityRef> m_entities;
    bool m_hasSameIds;
    bool m_hasSameFoundations;         ///< The same ids, and all that species and biomes are built on.
    std::vector<bool> m_isSpeciesKept; ///< In order of id: whether its previous plan still holds.
    std::shared_ptr<Catalog> m_catalog = std::make_shared<Catalog>();
    Names m_ramps;
    std::set<EntityRef> m_oversized; ///< Too large to check further in good time.
    Diagnostics m_problems;
};

} // namespace

Result<CatalogPtr> compile(const Pack& pack, const Catalog* previous) {
    return Compiler(pack, previous).run();
}

} // namespace fauna
