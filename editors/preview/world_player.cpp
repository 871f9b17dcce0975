#include "preview/world_player.h"

#include "analysis/backstory.h"
#include "analysis/odds.h"
#include "document/strings.h"
#include "widgets/pixel_view.h"

namespace fauna {
namespace {

/// A moment's hour matters to a world only by its period.
bool playsAlike(const WorldSetup& a, const WorldSetup& b) {
    return a.biome == b.biome && a.seed == b.seed && a.moment.season == b.moment.season &&
           periodAt(a.moment.hour) == periodAt(b.moment.hour);
}

} // namespace

void WorldPlayer::follow(const std::string& biomes) {
    if (biomes.empty())
        return m_scene.reset();
    const Viewpoint& viewpoint = m_workspace.viewpoint;
    WorldSetup setup{biomes, viewpoint.seed(), viewpoint.moment()};
    if (m_scene && playsAlike(m_setup, setup) && m_scene->adopt(m_workspace.document.catalog()))
        return;
    if (m_scene && m_setup.biome == setup.biome && m_setup.seed == setup.seed)
        setup.focus = m_scene->world().focus();
    m_setup = setup;
    m_scene = std::make_unique<Scene>(m_workspace.document.catalog(), setup);
    m_pickedId = 0;
    m_pickedRefusal.reset();
}

void WorldPlayer::advance(int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        m_scene->world().step();
}

void WorldPlayer::pan(Vec2 by) {
    m_scene->world().setFocus(m_scene->world().focus() + Vec2{by.x, 2 * by.y});
}

/// The selected spawn row's, or the selected species', or else the picked animal's.
HabitatTest WorldPlayer::habitat() const {
    const World& world = m_scene->world();
    const Terrain& terrain = world.terrain();
    const EntityRef& entity = m_workspace.viewpoint.entity();
    const Path& path = m_workspace.viewpoint.path();
    const BiomePlan* biome =
        entity.section == Section::Biomes ? findPlan(world.catalog().biomes, entity.id) : nullptr;
    const int row = path.size() > 1 && path[0] == "spawns" ? positionOf(path[1]) : -1;
    if (biome != nullptr && row >= 0 && row < countOf(biome->source->spawns))
        return [&terrain, own = rowAt(*biome, row).second, period = periodAt(m_setup.moment.hour)](
                   Place place) { return suits(terrain, place, own, period); };
    const SpeciesPlan* species =
        entity.section == Section::Species ? findPlan(world.catalog().species, entity.id) : nullptr;
    if (species == nullptr && picked() == nullptr)
        return {};
    return [&terrain, kinds = species != nullptr ? species->habitat : world.herds()[picked()->herd].habitat](
               Place place) { return kinds.has(terrain.at(place).kind); };
}

/// A selected palette is tried on the world, whichever palette the biome has.
InkColours WorldPlayer::colours() {
    const Viewpoint& viewpoint = m_workspace.viewpoint;
    const PalettePlan* tried = viewpoint.entity().section == Section::Palettes
                                   ? findPlan(m_scene->world().catalog().palettes, viewpoint.entity().id)
                                   : nullptr;
    return seenWith(tried != nullptr
                        ? inSeason(*tried, m_setup.moment.season).coloursAt(periodAt(m_setup.moment.hour))
                        : m_scene->colours(),
                    viewpoint.vision());
}

QImage WorldPlayer::frame() {
    Scene& own = *scene();
    Image image = own.draw();
    if (m_workspace.viewpoint.vision() == Vision::Silhouette) {
        image = Image(image.box(), static_cast<std::uint8_t>(Ink::White));
        blit(image, silhouetteOf(own.animalsOnly()));
    }
    if (const HabitatTest test = showsHabitat ? habitat() : HabitatTest())
        hatchOutside(image, own, test);
    if (showsPlayer)
        markPlayer(image, own);
    if (const Animal* animal = picked())
        markAnimal(image, own, *animal);
    return toQImage(image, colours());
}

QImage WorldPlayer::map() const {
    return mapOf(m_scene->world(), {showsHabitat ? habitat() : HabitatTest(), showsRing, showsRefusals});
}

const Animal* WorldPlayer::picked() const {
    const std::vector<Animal>& animals = m_scene->world().animals();
    const auto found = std::find_if(animals.begin(), animals.end(),
                                    [this](const Animal& animal) { return animal.id == m_pickedId; });
    return found != animals.end() ? &*found : nullptr;
}

void WorldPlayer::pickInFrame(Pixel at) {
    m_scene->draw();
    const int animal = m_scene->animalAt(at);
    m_pickedId = animal >= 0 ? m_scene->world().animals()[animal].id : 0;
    m_pickedRefusal.reset();
}

void WorldPlayer::pickOnMap(Pixel at) {
    const World& world = m_scene->world();
    const Place place =
        world.focus() + Vec2{at.x - frameWidth / 2.0, 2 * (at.y - frameHeight / 2.0)} * mapScale;
    double least = 8 * mapScale;
    const auto isNearest = [&](Place other) {
        const double gap = length(other - place);
        return gap < std::exchange(least, std::min(least, gap));
    };
    m_pickedId = 0;
    m_pickedRefusal.reset();
    for (const RefusedSpawn& refusal : world.spawner().refusals())
        if (showsRefusals && isNearest(refusal.at))
            m_pickedRefusal = refusal;
    for (const Animal& animal : world.animals())
        if (isNearest(animal.position))
            m_pickedId = animal.id;
}

QString WorldPlayer::caption() const {
    const World& world = m_scene->world();
    if (const Animal* animal = picked())
        return toQt(backstoryOf(world, *animal));
    if (!m_pickedRefusal)
        return showsHabitat && !habitat()
                   ? QObject::tr("Select a species, a spawn row or an animal to see its habitat.")
                   : QString();
    const SpeciesPlan& species = world.catalog().species[m_pickedRefusal->species];
    const std::array causes{
        QObject::tr("the ground did not suit it"), QObject::tr("the player would have seen it appear"),
        QObject::tr("this region's stock of it is all out"), QObject::tr("its category was at its cap")};
    return QObject::tr("%1 was refused here: %2.")
        .arg(toQt(displayName(species.id, *species.source)),
             causes[static_cast<std::size_t>(m_pickedRefusal->cause)]);
}

} // namespace fauna
