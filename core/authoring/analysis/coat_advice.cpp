#include "analysis/coat_advice.h"

#include "analysis/legibility.h"

namespace fauna {
namespace {

std::string withVision(Vision vision) {
    return vision == Vision::Normal ? "" : " (" + std::string(nameOf(vision)) + ")";
}

class CoatAdviser {
public:
    CoatAdviser(const SpeciesPlan& species, Vision vision)
        : m_species(*species.source), m_path{"species", species.id}, m_vision(vision),
          m_materials(species, drawSpecimen(species, 1)) {}

    Diagnostics advice;

    void checkRoles(const PalettePlan& palette) {
        const InkColours colours = seenWith(palette.coloursAt(Period::Day), m_vision);
        const auto check = [&](const std::string& role, const std::string& other, const std::string& name,
                               const Path& path) {
            if (contrastOf(colours[inkOf(role, palette)], colours[inkOf(other, palette)]) < faintContrast / 2)
                warn(path, name + " and the " + other + " fall on one ink" +
                               (palette.id.empty() ? "" : " in the palette " + inQuotes(palette.id)) +
                               withVision(m_vision) + "; give one of them another ramp");
        };
        // A coat that is one ramp all over is plain on purpose.
        const auto isLikeFlank = [&](const char* role) {
            return m_species.coat.find("flank") != nullptr &&
                   *m_species.coat.find(role) == *m_species.coat.find("flank");
        };
        if (m_species.coat.find("back") != nullptr && m_species.coat.find("belly") != nullptr &&
            (m_species.countershading || !isLikeFlank("back") || !isLikeFlank("belly")))
            check("belly", "back", "the belly", {"coat", "belly"});
        for (int i = 0; i < countOf(m_species.patterns); ++i)
            check(m_species.patterns[i].colour, "flank",
                  "the " + std::string(nameOf(m_species.patterns[i].kind)), Path{"patterns"} / i / "colour");
    }

    void checkWarningColour(const PalettePlan& palette, const std::string& place) {
        if (indexOf(m_materials.ramps(), warningRamp) < 0)
            return;
        for (const Period period : {Period::Day, Period::Night}) {
            const InkColours colours = seenWith(palette.coloursAt(period), m_vision);
            const Colour warning = colours[indexOf(palette.ramps.find(warningRamp)->base)];
            for (const auto& [ink, what] :
                 {std::pair{palette.inkOf(palette.land), "ground"}, {Ink::Outline, "darkest ink"}})
                if (contrastOf(warning, colours[indexOf(ink)]) < faintContrast)
                    warn({"coat"}, "its warning colour vanishes against the " + std::string(what) + place +
                                       (period == Period::Day ? " by day" : " at night") +
                                       withVision(m_vision) +
                                       "; give the palette's warning ramp another ink");
        }
    }

    /// Some camouflage is natural, so this warns only if next to nothing stands out by day.
    void checkAgainstGround(const AnimalOnGround& picture, TerrainIndex ground, const BiomePlan& biome) {
        constexpr double nearlyAll = 0.9;
        const InkColours colours = seenWith(picture.palette.coloursAt(Period::Day), m_vision);
        const Colour behind = colours[indexOf(picture.palette.inkOf(ground))];
        std::ptrdiff_t coat = 0, lost = 0;
        for (std::size_t ink = 0; ink < colours.size(); ++ink) {
            const std::ptrdiff_t pixels =
                ink == indexOf(Ink::Outline) ? 0 : std::ranges::count(picture.animal.cells(), ink);
            coat += pixels;
            lost += contrastOf(colours[ink], behind) < faintContrast / 2 ? pixels : 0;
        }
        if (static_cast<double>(lost) > nearlyAll * static_cast<double>(coat))
            warn({"coat", "flank"}, "its whole coat is lost against the " + biome.terrains->idOf(ground) +
                                        " of " + inQuotes(biome.id) + withVision(m_vision) +
                                        ", as their inks look the same, so only its outline shows; change "
                                        "those inks, or give the coat another ramp");
    }

private:
    [[nodiscard]] std::size_t inkOf(const std::string& colour, const PalettePlan& palette) {
        const Material material = m_materials.of(colour);
        return indexOf(palette.ramps.find(m_materials.ramps()[material])->base);
    }

    /// One warning for each value is enough.
    void warn(const Path& path, std::string message) {
        if (std::none_of(advice.begin(), advice.end(),
                         [&](const Diagnostic& given) { return given.path == m_path / path; }))
            advice.push_back({Severity::Warning, std::move(message), m_path / path});
    }

    const Species& m_species;
    Path m_path;
    Vision m_vision;
    Materials m_materials;
};

} // namespace

Diagnostics adviceOnCoat(const Catalog& catalog, const SpeciesPlan& species, Vision vision) {
    CoatAdviser adviser(species, vision == Vision::Silhouette ? Vision::Normal : vision);
    adviser.checkRoles(defaultBiomePalette(catalog));
    const BiomePlan* first = defaultBiome(catalog);
    adviser.checkWarningColour(defaultBiomePalette(catalog),
                               first != nullptr ? " of " + inQuotes(first->id) : "");
    for (const BiomePlan& biome : catalog.biomes)
        if (spawnsIn(*biome.source, species.id)) {
            adviser.checkAgainstGround(
                animalOnGround(catalog, species, drawSpecimen(species, 1), biome, Season::Summer),
                groundFor(species, biome), biome);
            adviser.checkRoles(biome.palette);
            adviser.checkWarningColour(biome.palette, " of " + inQuotes(biome.id));
        }
    return std::move(adviser.advice);
}

Diagnostics adviceOnLookAlikes(const Catalog& catalog, const BiomePlan& biome, Vision vision) {
    constexpr std::size_t maxCompared = 64;
    constexpr double minDifference = 6;
    Diagnostics advice;
    IdMap<AnimalOnGround> seen;
    for (int row = 0; row < countOf(biome.source->spawns) && seen.size() < maxCompared; ++row) {
        const SpeciesPlan& species = *findPlan(catalog.species, biome.source->spawns[row].species);
        if (seen.find(species.id) != nullptr)
            continue;
        AnimalOnGround own =
            animalOnGround(catalog, species, drawSpecimen(species, 1), biome, Season::Summer);
        const auto twin = std::find_if(seen.begin(), seen.end(), [&](const auto& other) {
            return std::abs(own.animal.box().width() - other.second.animal.box().width()) <= 2 &&
                   differenceOf(own, other.second, vision) < minDifference;
        });
        if (twin != seen.end())
            advice.push_back({Severity::Warning,
                              inQuotes(species.id) + " looks like " + inQuotes(twin->first) + " in " +
                                  inQuotes(biome.id) + withVision(vision) +
                                  "; give one of them another coat or size",
                              Path{"biomes", biome.id, "spawns"} / row});
        seen.emplace(species.id, std::move(own));
    }
    return advice;
}

} // namespace fauna
