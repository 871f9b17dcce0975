#include "evolve/traits/trial.h"

#include "director/view_director.h"
#include "evolve/traits/trial_constants.h"
#include "mapgen/land_generator.h"
#include "play/generated_world.h"

#include <numeric>

namespace fauna {
namespace {

/// Roughly normal, with a standard deviation of 1.
double wobble(Random& random) {
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw)
        sum += random.between(-1, 1);
    return sum;
}

Spread spreadOf(std::vector<double> values) {
    if (values.empty())
        return {};
    std::sort(values.begin(), values.end());
    const std::size_t tail = values.size() / 10;
    return {std::accumulate(values.begin(), values.end(), 0.0) / countOf(values), values[tail],
            values[values.size() - 1 - tail]};
}

const LifeConstants& lifeConstantsOf(const TrialRole& role) {
    return role.hunts ? hunting : grazing;
}

/// A world with no player and no spawning, whose director keeps the herds on the trial's area.
WorldDefinition definitionOf(const Catalog& catalog, const TrialSetup& setup, const TrialArea& area,
                             Movement moves) {
    // Flocks and schools are summoned from half as far out as walkers are.
    const Vec2 gatheringReach = Vec2{240, 240} * (moves == Movement::Walk ? 1 : 2);
    constexpr int chunksLoaded = 4;
    return {.biomes = {findPlan(catalog.biomes, setup.biome)},
            .seed = setup.seed,
            .spawning = false,
            .focus = Place{} + area.middle(),
            .hasPlayer = false,
            .reach = chunksLoaded,
            .areas = areaRulesFor({}),
            .director = std::make_shared<ViewDirector>(gatheringReach, 0)};
}

/// A species' own range for a trait, widened if it leaves selection too little to choose from.
Interval<double> founderRangeOf(const Species& species, std::string_view trait) {
    constexpr double minHalfWidth = 0.5;
    const Interval<double>* stated = species.traits.find(trait);
    const Interval<double> own = stated != nullptr ? *stated : Interval<double>{0, 0};
    const double middle = (own.low + own.high) / 2;
    const double halfWidth = std::min(std::max((own.high - own.low) / 2, minHalfWidth), 1 - std::abs(middle));
    return {middle - halfWidth, middle + halfWidth};
}

} // namespace

Result<Trial> Trial::start(const CatalogPtr& catalog, const TrialSetup& setup) {
    constexpr int minCells = 300;
    Result<Roster> roster = rosterOf(*catalog, setup);
    if (!roster)
        return Failure{std::move(roster.problems)};
    TileMap map = generateMap(*catalog, {findPlan(catalog->biomes, setup.biome)}, setup.seed);
    TrialArea area(map, roster->ground);
    if (area.cells() < minCells)
        return failure(inQuotes(setup.biome) +
                       " has no pond or level ground large enough for these species; raise its share of "
                       "their terrain, or try another biome or seed");
    return {Trial(catalog, setup, std::move(roster->roles), std::move(map), std::move(area))};
}

Trial::Trial(const CatalogPtr& catalog, TrialSetup setup, std::vector<TrialRole> roles, TileMap map,
             TrialArea area)
    : m_setup(std::move(setup)), m_roles(std::move(roles)), m_area(std::move(area)),
      m_world(catalog, std::move(map),
              definitionOf(*catalog, m_setup, m_area, catalog->species[m_roles.front().species].usualMode())),
      m_hasPlant(m_area.box()), m_random(keyed(m_setup.seed, "trial")) {
    constexpr int secondsOfGrowth = 15;
    for (int role = 0; role < countOf(m_roles); ++role)
        addFounders(role);
    growPlants(secondsOfGrowth * ticksPerSecond);
    m_history.add(sample());
}

void Trial::addFounders(int role) {
    const LifeConstants& constants = lifeConstantsOf(m_roles[role]);
    const auto alike = std::count_if(m_roles.begin(), m_roles.end(), [&](const TrialRole& other) {
        return other.hunts == m_roles[role].hunts;
    });
    const int count = ceilToInt(m_area.cells() * constants.foundersPerCell / static_cast<double>(alike));
    std::vector<Traits>& founders = m_founders.emplace_back(count);
    Place site;
    std::uint32_t last = 0;
    for (int founder = 0; founder < count; ++founder) {
        for (std::size_t trait = 0; trait < traitNames.size(); ++trait) {
            const Interval<double> range = founderRangeOf(*speciesOf(role).source, traitNames[trait]);
            founders[founder].values[trait] = m_random.between(range.low, range.high);
        }
        const bool startsHerd = founder % constants.herdSize == 0;
        if (startsHerd)
            site = Place{} + m_area.anyPoint(m_random);
        last = addAnimal(role, site, founders[founder], startsHerd ? 0 : last);
        Life& life = m_lives.at(last);
        life.energy = m_random.between(newbornEnergy, breedsAt);
        life.diesAt = roundToInt(static_cast<double>(life.diesAt) * m_random.between(0.3, 1));
    }
}

std::uint32_t Trial::addAnimal(int role, Place near, const Traits& traits, std::uint32_t herdMate) {
    const double seconds = lifeConstantsOf(m_roles[role]).lifeSeconds * m_random.between(0.8, 1.2);
    const std::uint32_t id =
        m_world.addOffspring(m_roles[role].species, near, traits, m_world.find(herdMate));
    m_lives[id] = {
        .role = role, .energy = newbornEnergy, .diesAt = tick() + roundToInt(seconds * ticksPerSecond)};
    return id;
}

void Trial::step() {
    m_world.step();
    feedKillers();
    if (tick() % ticksPerLifeStep == 0) {
        growPlants(ticksPerLifeStep);
        std::vector<std::uint32_t> ids;
        for (const auto& entry : m_lives)
            ids.push_back(entry.first);
        for (const std::uint32_t id : ids)
            live(id);
    }
    if (m_history.isDue(tick() / ticksPerSecond))
        m_history.add(sample());
}

void Trial::growPlants(int ticks) {
    const int sprouts =
        floorToInt(m_area.cells() * plantsPerCellSecond * ticks / ticksPerSecond + m_random.unit());
    for (int sprout = 0; sprout < sprouts; ++sprout)
        m_hasPlant[TrialArea::cellOf(m_area.anyPoint(m_random))] = 1;
}

void Trial::feedKillers() {
    for (const Event& event : m_world.events()) {
        if (event.kind != Event::Kind::Killed)
            continue;
        m_lives.erase(event.animal);
        if (const Animal* killer = m_world.find(event.other)) {
            Life& life = m_lives.at(killer->id);
            life.energy = std::min(life.energy + hunting.meal * killer->traits.digestion(), maxEnergy);
            life.nextMeal = tick() + roundToInt(hunting.mealSeconds * ticksPerSecond);
        }
    }
    m_world.events().clear();
}

void Trial::live(std::uint32_t id) {
    constexpr double costOfSprinting = 1.5, shareOfUpkeepForSpeed = 0.1, scarceShareOfFounders = 0.4;
    const Animal& animal = *m_world.find(id);
    Life& life = m_lives.at(id);
    const TrialRole& role = m_roles[life.role];
    const bool sprints = animal.speed > 0 &&
                         (animal.task.activity == Activity::Flee || animal.task.activity == Activity::Chase);
    life.energy -= lifeConstantsOf(role).upkeep * ticksPerLifeStep / ticksPerSecond *
                   mix(1, animal.traits.sprint(), shareOfUpkeepForSpeed) * (sprints ? costOfSprinting : 1);
    if (life.energy <= 0 || tick() >= life.diesAt) {
        m_lives.erase(id);
        static_cast<void>(m_world.remove(id));
        return;
    }
    if (!role.hunts) {
        eatPlant(animal, life);
    } else if (life.nextMeal > 0 && tick() >= life.nextMeal) {
        // A hunter stays sated for the world's usual time while prey is scarce, which lets that recover.
        for (int prey = 0; prey < countOf(m_roles); ++prey)
            if (role.eats[prey] && countIn(prey) > scarceShareOfFounders * countOf(m_founders[prey]))
                m_world.makeHungry(id);
        life.nextMeal = 0;
    }
    // Hunters hold territories, which also keeps them from eating out their prey.
    if (life.energy >= breedsAt && (!role.hunts || countIn(life.role) < countOf(m_founders[life.role])))
        breed(animal, life);
}

/// A plant-eater that is at ease takes a plant from its own cell or one beside it.
void Trial::eatPlant(const Animal& animal, Life& life) {
    const Activity activity = animal.task.activity;
    const bool isAtEase =
        activity == Activity::Cruise || animal.task.info().interruptedBy == Interruption::Alarm;
    if (!isAtEase || tick() < life.nextMeal || plantShareOf(*speciesOf(life.role).source) == 0)
        return;
    const Box inReach = Box{0, 0, 1, 1}.grown(1).moved(TrialArea::cellOf(animal.position.onGround()));
    forEachPixel(inReach.clippedTo(m_hasPlant.box()), [&](Pixel cell) {
        if (m_hasPlant[cell] == 0 || tick() < life.nextMeal)
            return;
        m_hasPlant[cell] = 0;
        life.energy = std::min(life.energy + grazing.meal * animal.traits.digestion(), maxEnergy);
        life.nextMeal = tick() + roundToInt(grazing.mealSeconds * ticksPerSecond);
    });
}

void Trial::breed(const Animal& parent, Life& life) {
    const std::vector<Traits>& founders = m_founders[life.role];
    Traits traits = m_setup.hasSelection ? parent.traits : founders[m_random.below(countOf(founders))];
    for (double& value : traits.values)
        value = std::clamp(value + mutationSize * wobble(m_random), -1.0, 1.0);
    life.energy -= 1;
    const bool hasRoomInHerd =
        m_world.herds()[parent.herd].count + 1 < 2 * lifeConstantsOf(m_roles[life.role]).herdSize;
    const std::uint32_t child = addAnimal(life.role, parent.position, traits, hasRoomInHerd ? parent.id : 0);
    m_lives.at(child).generation = life.generation + 1;
}

int Trial::countIn(int role) const {
    return static_cast<int>(std::count_if(m_lives.begin(), m_lives.end(),
                                          [&](const auto& entry) { return entry.second.role == role; }));
}

std::vector<Vec2> Trial::food() const {
    std::vector<Vec2> plants;
    forEachPixel(m_hasPlant.box(), [&](Pixel cell) {
        if (m_hasPlant[cell] == 0)
            return;
        Random random(keyed(0, cell.x, cell.y));
        const double across = random.unit();
        plants.push_back(Vec2{cell.x + across, cell.y + random.unit()} * TrialArea::cellSize);
    });
    return plants;
}

TrialSample Trial::sample() const {
    const auto plants = static_cast<int>(std::count(m_hasPlant.cells().begin(), m_hasPlant.cells().end(), 1));
    TrialSample sample{plants, std::vector<RoleSample>(m_roles.size())};
    for (int role = 0; role < countOf(m_roles); ++role) {
        RoleSample& survey = sample.roles[role];
        std::array<std::vector<double>, traitNames.size()> values;
        for (const Animal& animal : m_world.animals()) {
            const Life& life = m_lives.at(animal.id);
            if (life.role != role)
                continue;
            ++survey.count;
            survey.generation += (life.generation - survey.generation) / survey.count;
            for (std::size_t trait = 0; trait < values.size(); ++trait)
                values[trait].push_back(animal.traits.values[trait]);
        }
        for (std::size_t trait = 0; trait < values.size(); ++trait)
            survey.traits[trait] = spreadOf(values[trait]);
    }
    return sample;
}

} // namespace fauna
