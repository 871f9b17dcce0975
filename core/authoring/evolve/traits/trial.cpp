#include "evolve/traits/trial.h"

#include "evolve/traits/trial_decision.h"
#include "map/footing.h"
#include "mapgen/land_generator.h"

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

} // namespace

Result<Trial> Trial::start(const CatalogPtr& catalog, const TrialSetup& setup) {
    constexpr int minCells = 300;
    Result<Roster> roster = rosterOf(*catalog, setup);
    if (!roster)
        return Failure{std::move(roster.problems)};
    TrialArea area(generateMap({findPlan(catalog->biomes, setup.biome)}, setup.seed), roster->ground);
    if (area.cells() < minCells)
        return failure(inQuotes(setup.biome) +
                       " has no pond or level ground large enough for these species; raise its share of "
                       "their terrain, or try another biome or seed");
    return {Trial(catalog, setup, std::move(roster->roles), std::move(area))};
}

Trial::Trial(CatalogPtr catalog, TrialSetup setup, std::vector<TrialRole> roles, TrialArea area)
    : m_catalog(std::move(catalog)), m_setup(std::move(setup)), m_roles(std::move(roles)),
      m_area(std::move(area)), m_near(m_area), m_food(m_area), m_random(keyed(m_setup.seed, "founders")) {
    constexpr int secondsOfGrowth = 8;
    for (int role = 0; role < countOf(m_roles); ++role)
        addFounders(role);
    for (int tick = 0; tick < secondsOfGrowth * ticksPerSecond; ++tick)
        growFood();
    m_history.add(sample());
}

/// They vary round the middle of their species' ranges.
void Trial::addFounders(int role) {
    constexpr double variety = 0.5;
    const auto alike = std::count_if(m_roles.begin(), m_roles.end(), [&](const TrialRole& other) {
        return other.hunts == m_roles[role].hunts;
    });
    const int count = ceilToInt(m_area.cells() * lifeConstantsOf(m_roles[role]).foundersPerCell /
                                static_cast<double>(alike));
    std::vector<Traits>& founders = m_founders.emplace_back(count);
    for (Traits& traits : founders) {
        for (std::size_t trait = 0; trait < traitNames.size(); ++trait) {
            const Interval<double>* range = speciesOf(role).source->traits.find(traitNames[trait]);
            const double middle = range != nullptr ? (range->low + range->high) / 2 : 0;
            traits.values[trait] = std::clamp(middle + m_random.between(-variety, variety), -1.0, 1.0);
        }
        const Vec2 at = m_area.anyPoint(m_random);
        TrialAnimal& founder = m_animals.emplace_back(newborn(role, at, traits));
        founder.energy = m_random.between(newbornEnergy, breedsAt);
        founder.ticksToLive = roundToInt(founder.ticksToLive * m_random.between(0.3, 1));
    }
}

TrialAnimal Trial::newborn(int role, Vec2 at, const Traits& traits) {
    const Vec2 heading = direction(m_random.unit());
    return {.id = ++m_lastId,
            .role = role,
            .traits = traits,
            .at = at,
            .heading = heading,
            .wish = heading,
            .energy = newbornEnergy,
            .ticksToLive = roundToInt(lifeConstantsOf(m_roles[role]).lifeSeconds * ticksPerSecond *
                                      m_random.between(0.8, 1.2))};
}

void Trial::step() {
    m_random = Random(keyed(m_setup.seed, static_cast<Seed>(++m_tick)));
    growFood();
    if (m_tick % ticksPerTrialDecision == 0) {
        m_near.clear();
        m_counts = {};
        for (int i = 0; i < countOf(m_animals); ++i) {
            m_near.at(m_animals[i].at).push_back(i);
            ++m_counts[m_animals[i].role];
        }
        for (TrialAnimal& animal : m_animals)
            if (animal.doing != TrialAnimal::Doing::Dead)
                Decision(*this, animal).think();
        std::erase_if(m_animals,
                      [](const TrialAnimal& animal) { return animal.doing == TrialAnimal::Doing::Dead; });
        m_animals.insert(m_animals.end(), m_newborns.begin(), m_newborns.end());
        m_newborns.clear();
    }
    for (TrialAnimal& animal : m_animals)
        move(animal);
    if (m_history.isDue(m_tick / ticksPerSecond))
        m_history.add(sample());
}

void Trial::growFood() {
    const int sprouts = floorToInt(m_area.cells() * plantsPerCellSecond / ticksPerSecond + m_random.unit());
    for (int i = 0; i < sprouts && m_foodCount < m_area.cells() * maxPlantsPerCell; ++i, ++m_foodCount) {
        const Vec2 at = m_area.anyPoint(m_random);
        m_food.at(at).push_back(at);
    }
}

void Trial::move(TrialAnimal& animal) const {
    constexpr double acceleration = 0.08;
    constexpr Vec2 twelveDegrees{0.9781476007338057, 0.20791169081775934};
    if (animal.heading != animal.wish)
        animal.heading = turnedTowards(animal.heading, animal.wish, twelveDegrees);
    animal.speed += std::clamp(animal.wantedSpeed - animal.speed, -acceleration, acceleration);
    if (const Vec2 next = animal.at + animal.heading * animal.speed; m_area.contains(next)) {
        animal.at = next;
        animal.travelled += animal.speed;
    } else {
        animal.speed = 0;
    }
}

void Trial::breed(TrialAnimal& parent) {
    const std::vector<Traits>& founders = m_founders[parent.role];
    Traits traits = m_setup.hasSelection ? parent.traits : founders[m_random.below(countOf(founders))];
    for (double& value : traits.values)
        value = std::clamp(value + mutationSize * wobble(m_random), -1.0, 1.0);
    parent.energy -= 1;
    ++m_counts[parent.role];
    m_newborns.emplace_back(newborn(parent.role, parent.at, traits)).generation = parent.generation + 1;
}

std::vector<Vec2> Trial::food() const {
    std::vector<Vec2> all;
    for (const std::vector<Vec2>& bucket : m_food.buckets())
        all.insert(all.end(), bucket.begin(), bucket.end());
    return all;
}

TrialSample Trial::sample() const {
    TrialSample sample{m_foodCount, std::vector<RoleSample>(m_roles.size())};
    for (int role = 0; role < countOf(m_roles); ++role) {
        RoleSample& survey = sample.roles[role];
        std::array<std::vector<double>, traitNames.size()> values;
        for (const TrialAnimal& animal : m_animals) {
            if (animal.role != role)
                continue;
            survey.generation += (animal.generation - survey.generation) / ++survey.count;
            for (std::size_t trait = 0; trait < values.size(); ++trait)
                values[trait].push_back(animal.traits.values[trait]);
        }
        for (std::size_t trait = 0; trait < values.size(); ++trait)
            survey.traits[trait] = spreadOf(values[trait]);
    }
    return sample;
}

} // namespace fauna
