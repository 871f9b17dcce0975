#include "preview/world_preview.h"

#include "analysis/spawn_explanation.h"
#include "analysis/spawn_odds.h"
#include "catalog/compile.h"
#include "document/qt_strings.h"
#include "widgets/pixel_view.h"

namespace fauna {
namespace {

/// A moment's hour matters to a world only by its period.
bool playsAlike(const WorldSetup& a, const WorldSetup& b) {
    return a.biome == b.biome && a.mapId == b.mapId && a.day == b.day && a.seed == b.seed &&
           a.moment.season == b.moment.season && periodAt(a.moment.hour) == periodAt(b.moment.hour);
}

QString hintFor(WorldPreview::Tool tool) {
    if (tool == WorldPreview::Tool::Hurt)
        return QObject::tr("Click an animal to take half its health, as if the player had struck it.");
    return tool == WorldPreview::Tool::Scare ? QObject::tr("Click to scare the animals nearby.")
                                             : QObject::tr("Click to put down food.");
}

} // namespace

CatalogPtr WorldPreview::catalogToPlay() {
    const CatalogPtr& own = m_workspace.document.catalog();
    const EntityRef& selected = m_workspace.selection.entity();
    if (selected.section != Section::Palettes || !contains(own->pack, selected))
        return own;
    if (m_trial.original != own || m_trial.palette != selected.id) {
        Pack pack = own->pack;
        for (auto& biome : pack.biomes)
            biome.second.update([&](Biome& edited) { edited.palette = selected.id; });
        m_trial = {own, selected.id, compile(pack, own.get()).value.value_or(own)};
    }
    return m_trial.catalog;
}

void WorldPreview::follow(const Land& land) {
    const CatalogPtr catalog = catalogToPlay();
    if (catalog->biomes.empty() || (land.biomes.empty() && land.map.empty()))
        return m_scene.reset();
    WorldSetup setup{.biome = land.biomes,
                     .seed = m_workspace.previewSettings.worldSeed(),
                     .moment = m_workspace.previewSettings.moment(),
                     .day = m_workspace.previewSettings.day(),
                     .mapId = land.map};
    if (m_scene && playsAlike(m_setup, setup) && m_scene->world().adopt(catalog))
        return;
    const bool isSameLand =
        m_scene && m_setup.biome == setup.biome && m_setup.mapId == setup.mapId && m_setup.seed == setup.seed;
    m_setup = setup;
    if (!land.map.empty() && !putOnMap(setup, *catalog, land.map).empty())
        return m_scene.reset();
    if (isSameLand && m_scene->renderer().viewport() == setup.viewport &&
        (!setup.map || setup.map->contains(m_scene->world().focus())))
        setup.focus = m_scene->world().focus();
    m_scene = std::make_unique<Scene>(catalog, setup);
    m_pickedId = 0;
    m_pickedRefusal.reset();
}

void WorldPreview::advance(int ticks) {
    constexpr double catchUp = 0.08;
    World& world = m_scene->world();
    for (int tick = 0; tick < ticks; ++tick) {
        if (const Animal* held = m_held ? world.find(m_held->id) : nullptr;
            held != nullptr && held->task.activity == Activity::Carried)
            world.carry(held->id, held->position);
        if (const Animal* animal = followsPicked && !m_held ? picked() : nullptr) {
            const std::optional<Place> player = world.environment().player;
            world.setFocus(world.focus() +
                               (animal->position - world.focus() - Vec2{0, southPerRow() * animal->z}) *
                                   catchUp,
                           player);
        }
        world.step();
    }
}

void WorldPreview::place(const std::string& species, std::optional<Pixel> at) {
    const SpeciesPlan* plan = findPlan(m_scene->world().catalog().species, species);
    if (plan == nullptr)
        return;
    const bool isSmall = plan->source->massKg < 1, hunts = !plan->source->eats.empty(),
               walks = plan->usualMode() == Movement::Walk;
    const int flockSize = hunts ? 12 : 40, herdSize = hunts ? 1 : 6;
    const int count = isSmall && !walks ? flockSize : herdSize;
    m_scene->draw();
    const Diagnostics problems = m_scene->world().place(
        species, count, at ? std::optional(m_scene->renderer().groundAt(*at)) : std::nullopt);
    m_failure = problems.empty() ? QString() : asSentence(problems.front().message);
    m_pickedId = 0;
}

bool WorldPreview::grab(Pixel at) {
    m_scene->draw();
    const Pixel pin = playerInFrame(*m_scene);
    const int index = m_scene->renderer().animalAt(at);
    if (showsPlayer && m_scene->world().environment().player && Box{-5, -9, 6, 3}.contains(at - pin)) {
        m_held = Hold{0, pin - at};
    } else if (index >= 0) {
        const Animal& animal = m_scene->world().animals()[index];
        m_held =
            Hold{animal.id, m_scene->renderer().toFrame(animal.position, animal.z - animal.altitude) - at};
    }
    return m_held.has_value();
}

void WorldPreview::carryTo(Pixel at) {
    const Place place = m_scene->renderer().groundAt(at + m_held->toFoot);
    if (m_held->id == 0)
        m_scene->world().setPlayer(place);
    else
        m_scene->world().carry(m_held->id, place);
}

void WorldPreview::pan(Vec2 by) {
    World& world = m_scene->world();
    const Place focus = world.focus() + Vec2{by.x, southPerRow() * by.y};
    world.setFocus(focus, world.map().isFinite() ? world.environment().player : focus);
}

double WorldPreview::southPerRow() const {
    return m_scene->renderer().viewport().projection.southPerRow();
}

/// The selected spawn row's, or the selected species', or else the picked animal's.
HabitatTest WorldPreview::habitat() const {
    const World& world = m_scene->world();
    const TileMap& map = world.map();
    const EntityRef& entity = m_workspace.selection.entity();
    const Path& path = m_workspace.selection.path();
    const BiomePlan* biome =
        entity.section == Section::Biomes ? findPlan(world.catalog().biomes, entity.id) : nullptr;
    const int row = path.size() > 1 && path[0] == "spawns" ? positionOf(path[1]) : -1;
    if (biome != nullptr && row >= 0 && row < countOf(biome->source->spawns))
        return
            [&world, own = rowAt(*biome, row).second, period = periodAt(m_setup.moment.hour)](Place place) {
                return canSpawnAt(world.map(), *world.catalog().terrains, place, own, period);
            };
    const SpeciesPlan* species =
        entity.section == Section::Species ? findPlan(world.catalog().species, entity.id) : nullptr;
    if (species == nullptr && picked() == nullptr)
        return {};
    return [&map, terrains = species != nullptr ? species->habitat : world.herds()[picked()->herd].habitat](
               Place place) { return canEnter(map.at(place), terrains); };
}

QImage WorldPreview::frame() {
    Scene& own = *scene();
    Image image = own.draw();
    if (m_workspace.previewSettings.vision() == Vision::Silhouette) {
        image = Image(image.box(), static_cast<std::uint8_t>(Ink::White));
        blit(image, silhouetteOf(own.renderer().animalsOnly()));
    }
    if (const HabitatTest test = showsHabitat ? habitat() : HabitatTest())
        hatchOutside(image, own, test);
    markLures(image, own);
    if (showsPlayer && own.world().environment().player)
        markPlayer(image, own);
    if (const Animal* animal = picked())
        markAnimal(image, own, *animal);
    if (overlays.activities)
        labelActivities(image, own);
    QImage picture = toQImage(image, seenWith(own.colours(), m_workspace.previewSettings.vision()));
    drawBehaviourOverlays(picture, own, overlays, picked());
    return picture;
}

QImage WorldPreview::map() const {
    return mapOf(m_scene->world(), {showsHabitat ? habitat() : HabitatTest(), showsRing, showsRefusals});
}

const Animal* WorldPreview::picked() const {
    return m_scene->world().find(m_pickedId);
}

void WorldPreview::click(Pixel at) {
    constexpr double harm = 0.5, scareRadius = 70, lureRadius = 150;
    constexpr int portions = 3;
    pickInFrame(at);
    World& world = m_scene->world();
    const Place place = m_scene->renderer().groundAt(at);
    Diagnostics problems;
    if (tool == Tool::Hurt && picked() != nullptr)
        problems = world.hurt(m_pickedId, harm);
    else if (tool == Tool::Scare)
        world.scare(place, scareRadius);
    else if (tool == Tool::Lure)
        problems = world.addLure({.at = place, .radius = lureRadius, .portions = portions}).problems;
    if (!problems.empty())
        m_failure = asSentence(problems.front().message);
}

void WorldPreview::pickInFrame(Pixel at) {
    m_failure.clear();
    m_scene->draw();
    const int animal = m_scene->renderer().animalAt(at);
    m_pickedId = animal >= 0 ? m_scene->world().animals()[animal].id : 0;
    m_pickedRefusal.reset();
}

void WorldPreview::pickOnMap(Pixel at) {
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

QString WorldPreview::caption() const {
    const World& world = m_scene->world();
    if (const Animal* animal = picked()) {
        if (tool == Tool::Inspect)
            return toQt(explainSpawnOf(world, *animal));
        const SpeciesPlan& species = world.catalog().species[world.profileOf(*animal).species];
        return QObject::tr("%1: %2, with %3% of its health.")
            .arg(toQt(displayName(species.id, *species.source)), toQt(nameOf(animal->task.activity)),
                 QString::number(roundToInt(100 * animal->health)));
    }
    if (!m_failure.isEmpty())
        return m_failure;
    if (tool != Tool::Inspect)
        return hintFor(tool);
    if (!m_pickedRefusal) {
        if (followsPicked)
            return QObject::tr("Click an animal to follow it.");
        if (showsHabitat && !habitat())
            return QObject::tr("Select a species, a spawn row or an animal to see its habitat.");
        if (m_setup.day > 0)
            return QObject::tr("Year %1 of the population chart")
                .arg(1.0 * m_setup.day / daysPerYear, 0, 'f', 1);
        return {};
    }
    const SpeciesPlan& species = world.catalog().species[m_pickedRefusal->species];
    const std::array causes{
        QObject::tr("the ground did not suit it"), QObject::tr("the player would have seen it appear"),
        QObject::tr("this region's stock of it is all out"), QObject::tr("its category was at its cap")};
    return QObject::tr("%1 was refused here: %2.")
        .arg(toQt(displayName(species.id, *species.source)),
             causes[static_cast<std::size_t>(m_pickedRefusal->cause)]);
}

} // namespace fauna
