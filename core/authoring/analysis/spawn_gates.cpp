#include "analysis/spawn_gates.h"

#include "analysis/spawn_odds.h"
#include "base/number.h"

namespace fauna {
namespace {

template <class T> Names namesOf(SetOf<T> set) {
    Names words;
    for (const T member : set.members())
        words.emplace_back(nameOf(member));
    return words;
}

std::string listed(const Names& words) {
    return words.empty() ? "none" : joined(words, ", ");
}

Tree listOf(const Names& words) {
    Tree list = Tree::ofList();
    for (const std::string& word : words)
        list.children.push_back(Tree::ofText(word));
    return list;
}

/// Puts one row's gates into words. Whether each is open is the spawner's to say.
class Explainer {
public:
    Explainer(const Catalog& catalog, const BiomePlan& biome, const SpawnRow& row, Moment moment)
        : m_biome(biome), m_row(row), m_spawn(*row.spawn), m_species(catalog.species[row.species]),
          m_moment(moment) {}

    [[nodiscard]] GateReport report(Gate gate) const {
        constexpr std::array families{"weight",  "population", "hour",    "hour",      "season",
                                      "habitat", "habitat",    "habitat", "population"};
        GateReport found = findingOf(gate);
        found.gate = nameOf(gate);
        found.family = families[indexOf(gate)];
        found.isOpen = passes(gate, m_biome, m_row, m_moment);
        if (found.isOpen)
            found.remedy.reset();
        return found;
    }

    [[nodiscard]] GateReport reportCap(const Category& category) const {
        const std::string cap = std::to_string(category.cap);
        std::string finding =
            "at most " + cap + " of the category " + inQuotes(category.name) + " round the player";
        const bool isCutting = category.cap > 0 && m_spawn.group.high > category.cap;
        if (isCutting)
            finding += "; a group of more than " + cap + " is cut to " + cap +
                       ", and waits until there is room for that many";
        return {"cap",
                "cap",
                category.cap > 0,
                finding,
                {Section::Biomes, m_biome.id},
                {"caps", category.name},
                category.cap > 0 ? std::nullopt
                                 : std::optional(Remedy{"Raise the cap", Tree::ofNumber(defaultCap)}),
                isCutting};
    }

private:
    /// A key of the row, or of the species if the row `inherits` it.
    [[nodiscard]] GateReport about(const std::string& key, bool inherits, std::string finding,
                                   std::optional<Remedy> remedy = {}) const {
        return {{},
                {},
                false,
                std::move(finding),
                inherits ? EntityRef{Section::Species, m_species.id} : EntityRef{Section::Biomes, m_biome.id},
                inherits ? Path{key} : Path{"spawns"} / m_row.index / key,
                std::move(remedy)};
    }

    template <class T> [[nodiscard]] static Remedy allowing(SetOf<T> set, T member) {
        set.add(member);
        return {"Allow " + std::string(nameOf(member)), listOf(namesOf(set))};
    }

    [[nodiscard]] const TerrainTable& terrains() const { return *m_biome.terrains; }

    /// Shelter, if the biome has any; otherwise the commonest ground that it can cross. One that lives on
    /// ground in an ink of its own, such as sand or snow, is an animal of the open and is offered only the
    /// commonest.
    [[nodiscard]] std::optional<Remedy> widerHabitat() const {
        constexpr double worthOfShelter = 0.5;
        const bool isInTheOpen = std::ranges::any_of(m_row.habitat.members(), [&](TerrainIndex own) {
            return terrains()[own].graze && terrains()[own].walk && terrains()[own].ink != Terrain{}.ink;
        });
        const auto appeal = [&](TerrainIndex terrain) {
            return m_biome.shares[indexOf(terrain)] +
                   (terrains()[terrain].shelter && !isInTheOpen ? worthOfShelter : 0);
        };
        const std::vector<TerrainIndex> offered =
            whereItCanMove(terrains(), m_species.usualMode()).sharedWith(m_biome.terrain).members();
        if (offered.empty())
            return std::nullopt;
        const TerrainIndex best = std::ranges::max(offered, {}, appeal);
        return Remedy{"Allow " + terrains().idOf(best),
                      listOf(terrains().idsOf(m_row.habitat.unitedWith(terrains().only(best))))};
    }

    /// Such as "1, or 0.5 in forest".
    [[nodiscard]] std::string lightInWords(Period period) const {
        std::string words = formatNumber(lightOn(Terrain{}, period));
        for (const TerrainIndex terrain : terrains().all().members())
            if (terrains()[terrain].light < 1)
                words += ", or " + formatNumber(lightOn(terrains()[terrain], period)) + " in " +
                         terrains().idOf(terrain);
        return words;
    }

    [[nodiscard]] GateReport findingOf(Gate gate) const {
        const Period period = periodAt(m_moment.hour);
        switch (gate) {
        case Gate::Weight:
            return about("weight", false, "its weight is " + formatNumber(m_spawn.weight),
                         Remedy{"Switch it on", Tree::ofNumber(1)});
        case Gate::Stock:
            return about("stock", false,
                         m_spawn.stock ? "each region has " + std::to_string(*m_spawn.stock) + " to give"
                                       : "regions never run out of it");
        case Gate::Hour:
            return about("active", m_spawn.active.empty(),
                         clockTime(m_moment.hour) + " is " + std::string(nameOf(period)) +
                             "; its hours are " + listed(namesOf(m_row.active)),
                         allowing(m_row.active, period));
        case Gate::Light:
            return about("light", false,
                         "the light is " + lightInWords(period) + "; it needs " +
                             formatNumber(m_spawn.light.low) + " to " + formatNumber(m_spawn.light.high));
        case Gate::Season:
            return about("seasons", m_spawn.seasons.empty(),
                         "it is " + std::string(nameOf(m_moment.season)) + "; its seasons are " +
                             listed(namesOf(m_row.seasons)),
                         allowing(m_row.seasons, m_moment.season));
        case Gate::Habitat:
            return about("habitat", m_spawn.habitat.empty(),
                         "it lives on " + listed(terrains().idsOf(m_row.habitat)) + "; the biome has " +
                             (m_row.habitat.overlaps(m_biome.terrain)
                                  ? ""
                                  : "no " + joined(terrains().idsOf(m_row.habitat), " or ") + ", only ") +
                             listed(terrains().idsOf(m_biome.terrain)),
                         widerHabitat());
        case Gate::Water:
            if (m_spawn.water == Nearness::Any)
                return about("water", false, "it spawns at any distance from water");
            if (m_spawn.water == Nearness::Far)
                return about("water", false, "it spawns on land, far from water");
            return about("water", false,
                         std::string("it spawns near water, and the biome has ") +
                             (m_biome.terrain.hasWater() ? "some" : "none"));
        case Gate::Population:
            return {.gate = {},
                    .family = {},
                    .finding = m_row.hasPopulation
                                   ? "its population starts with animals; weights follow it from year 0"
                                   : "its population starts at under one animal",
                    .entity = {Section::Biomes, m_biome.id},
                    .field = {"ecology", "species", m_species.id, "start"}};
        default:
            return about("tags", true,
                         m_species.source->tags.empty()
                             ? "it asks for no tags"
                             : "it asks for " + listed(m_species.source->tags) + "; the biome has " +
                                   listed(m_biome.source->tags));
        }
    }

    const BiomePlan& m_biome;
    const SpawnRow& m_row;
    const Spawn& m_spawn;
    const SpeciesPlan& m_species;
    Moment m_moment;
};

} // namespace

Names Explanation::failed() const {
    Names families;
    for (const char* family : {"listed", "weight", "hour", "season", "habitat", "cap", "population"})
        if (std::any_of(gates.begin(), gates.end(),
                        [&](const GateReport& gate) { return !gate.isOpen && gate.family == family; }))
            families.emplace_back(family);
    return families;
}

Explanation explainRow(const Catalog& catalog, const BiomePlan& biome, int row, Moment moment) {
    const auto [category, own] = rowAt(biome, row);
    const Explainer explainer(catalog, biome, own, moment);
    Explanation explanation{row,
                            {{"listed",
                              "listed",
                              true,
                              "it is row " + std::to_string(row + 1) + " of the table",
                              {Section::Biomes, biome.id},
                              Path{"spawns"} / row}}};
    for (std::size_t gate = 0; gate < gateNames.size(); ++gate)
        explanation.gates.push_back(explainer.report(static_cast<Gate>(gate)));
    explanation.gates.push_back(explainer.reportCap(category));
    return explanation;
}

Explanation explainSpecies(const Catalog& catalog, const BiomePlan& biome, const SpeciesPlan& species,
                           Moment moment) {
    std::optional<Explanation> best;
    for (int row = 0; row < countOf(biome.source->spawns); ++row)
        if (biome.source->spawns[row].species == species.id)
            if (Explanation own = explainRow(catalog, biome, row, moment);
                !best || own.failed().size() < best->failed().size())
                best = std::move(own);
    return best.value_or(Explanation{-1,
                                     {{"listed",
                                       "listed",
                                       false,
                                       "the table has no row for it",
                                       {Section::Biomes, biome.id},
                                       {"spawns"}}}});
}

std::string clockTime(double hour) {
    const int minutes = roundToInt(hour * 60);
    const auto twoDigits = [](int value) { return (value < 10 ? "0" : "") + std::to_string(value); };
    return twoDigits(minutes / 60) + ":" + twoDigits(minutes % 60);
}

} // namespace fauna
