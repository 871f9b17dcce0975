#include "analysis/legibility.h"

#include "render/ground_cover.h"

namespace fauna {
namespace {

/// The contrast between each pair of inks.
class InkContrasts {
public:
    explicit InkContrasts(const InkColours& colours) : m_seen(colours.size()) {
        std::transform(colours.begin(), colours.end(), m_seen.begin(), toOklab);
    }
    [[nodiscard]] double between(std::uint8_t a, std::uint8_t b) const {
        return 100 * length(m_seen[a] - m_seen[b]);
    }

private:
    std::vector<Vec3> m_seen;
};

std::uint8_t inkSeen(const Image& animal, Pixel at, Vision vision) {
    const std::uint8_t ink = animal.box().contains(at) ? animal[at] : clear;
    return vision == Vision::Silhouette && ink != clear ? static_cast<std::uint8_t>(Ink::Outline) : ink;
}

} // namespace

Image AnimalOnGround::picture(Vision vision) const {
    Image shown =
        vision == Vision::Silhouette ? Image(ground.box(), static_cast<std::uint8_t>(Ink::White)) : ground;
    blit(shown, vision == Vision::Silhouette ? silhouetteOf(animal) : animal);
    return shown;
}

TerrainIndex groundFor(const SpeciesPlan& species, const BiomePlan& biome) {
    const bool swims = species.usualMode() == Movement::Swim;
    TerrainIndex best = swims ? species.passable.first() : biome.palette.land;
    double most = 0;
    for (std::size_t terrain = 0; terrain < biome.shares.size(); ++terrain)
        if (species.habitat.has(static_cast<TerrainIndex>(terrain)) && biome.shares[terrain] > most) {
            most = biome.shares[terrain];
            best = static_cast<TerrainIndex>(terrain);
        }
    return best;
}

AnimalOnGround animalOnGround(const Catalog& catalog, const SpeciesPlan& species, const Specimen& specimen,
                              const BiomePlan& biome, Season season) {
    constexpr Box minGround{-64, -30, 64, 8};
    AnimalOnGround picture{{}, {}, inSeason(biome.palette, season)};
    const Rig rig = buildRig(species, specimen, catalog.pack.settings->sceneScale);
    picture.animal = paintSprite(rig, Facing::East, {}, picture.palette).image;
    picture.ground = groundSample(*catalog.terrains, groundFor(species, biome), picture.palette,
                                  minGround.unitedWith(picture.animal.box().grown(2)));
    return picture;
}

Legibility legibilityOf(const AnimalOnGround& picture, Period period, Vision vision) {
    const InkContrasts contrasts(seenWith(picture.palette.coloursAt(period), vision));
    Legibility total;
    int pixels = 0;
    forEachPixel(picture.animal.box(), [&](Pixel at) {
        if (picture.animal[at] == clear)
            return;
        const double contrast =
            vision == Vision::Silhouette ? 100 : contrasts.between(picture.animal[at], picture.ground[at]);
        total.contrast += contrast;
        total.lost += contrast < faintContrast ? 1 : 0;
        ++pixels;
    });
    return {total.contrast / std::max(pixels, 1), total.lost / std::max(pixels, 1)};
}

double differenceOf(const AnimalOnGround& a, const AnimalOnGround& b, Vision vision) {
    const InkContrasts contrasts(seenWith(a.palette.coloursAt(Period::Day), vision));
    const auto behind = static_cast<std::uint8_t>(a.palette.inkOf(a.palette.land));
    double total = 0;
    int pixels = 0;
    forEachPixel(a.animal.box().unitedWith(b.animal.box()), [&](Pixel at) {
        const std::uint8_t first = inkSeen(a.animal, at, vision), second = inkSeen(b.animal, at, vision);
        if (first == clear && second == clear)
            return;
        total += contrasts.between(first == clear ? behind : first, second == clear ? behind : second);
        ++pixels;
    });
    return total / std::max(pixels, 1);
}

} // namespace fauna
