#include "world/body.h"

#include "creature/figure.h"

namespace fauna {
namespace {

Traits traitsOf(const Species& species, Seed seed) {
    Traits traits;
    for (const auto& trait : species.traits)
        traits.values[indexOf(choiceNamed<Trait>(trait.first))] =
            mix(trait.second.low, trait.second.high, unitOf(keyed(seed, trait.first)));
    return traits;
}

void fitHabits(Body& body, const SpeciesPlan& species, const Traits& traits) {
    for (std::size_t habit = 0; habit < body.habits.size(); ++habit)
        body.habits[habit] = tuningOf(species, static_cast<Habit>(habit));
    for (const Habit chase : {Habit::Flee, Habit::Hunt}) {
        body.habits[indexOf(chase)].distance *= traits.sight();
        body.habits[indexOf(chase)].seconds *= traits.endurance();
    }
    body.habits[indexOf(Habit::Graze)].seconds /= traits.digestion();
}

void fitGears(Body& body, const SpeciesPlan& species, const Rig& rig, const Traits& traits) {
    constexpr double gallopFroude = 3, fastestSprint = 1.2;
    const auto gearOf = [&](Pace pace) {
        const double stride = strideLength(rig, pace.stride);
        return Gear{pace, stride, stride * pace.cadence / ticksPerSecond};
    };
    const Gear stroll = gearOf(usualPace(species));
    const double hip = hipHeightOf(*species.source),
                 usual = std::max(stroll.pace.stride * stroll.pace.cadence, 1e-6) * hip;
    const double gallop =
        body.moves == Movement::Walk ? std::min(speedAtFroude(gallopFroude, hip) / usual, 4.5) : 2.2;
    const Steering& steering = species.source->steering;
    const double usualSprint = std::max(std::min(gallop, fastestSprint / std::max(stroll.speed, 1e-6)), 1.4);
    const double sprint = std::max(steering.sprint.value_or(usualSprint) * traits.sprint(), 1.0);
    body.gears = {stroll, gearOf(paceAt(species, std::sqrt(sprint) * usual)),
                  gearOf(paceAt(species, sprint * usual))};
    body.acceleration = steering.acceleration ? *steering.acceleration / ticksPerSecond / ticksPerSecond
                                              : body.gears[2].speed / 20;
    const double nimbleness =
        body.moves == Movement::Walk ? 340 : std::clamp(150 * power(body.massKg, -0.12), 100.0, 400.0);
    body.turnRate = steering.turnRate.value_or(nimbleness) / 360 / ticksPerSecond;
}

FlockRules flockRulesOf(const Body& body, const Flocking& flocking, const Traits& traits) {
    constexpr double radiansPerDegree = 0.017453292519943295;
    const auto narrow = [](double value) { return static_cast<float>(value); };
    const bool hasZones = flocking.rule == FlockRule::Zones;
    const double spacing = flocking.spacing.value_or(2.2 * body.radius),
                 friendliness = body.habit(Habit::Friends).strength;
    const Vec2 turn = direction(body.turnRate);
    return {.rule = friendliness > 0 ? flocking.rule : FlockRule::Nearest,
            .spacing = narrow(spacing),
            .alignWithin = narrow(flocking.alignWithin.value_or(6 * spacing)),
            .sight = narrow(flocking.sight.value_or((hasZones ? 20 : 2.2) * spacing)),
            .alignment =
                narrow(flocking.alignment * std::min(friendliness, 1.0) * traits.weight(Trait::Alignment)),
            .cohesion = narrow(flocking.cohesion * friendliness * traits.weight(Trait::Cohesion)),
            .separation = narrow(flocking.separation * traits.weight(Trait::Separation)),
            .viewCosine = narrow(cosTurns(flocking.fieldOfView / 720)),
            .noise = narrow(flocking.noise * radiansPerDegree),
            .turnCosine = narrow(turn.x),
            .turnSine = narrow(turn.y),
            .acceleration = narrow(body.acceleration)};
}

} // namespace

Body makeBody(const Catalog& catalog, int species, Seed seed) {
    return makeBody(catalog, species, drawSpecimen(catalog.species[species], seed));
}

Body makeBody(const Catalog& catalog, int species, const Specimen& specimen) {
    constexpr double smallestRadius = 5;
    const SpeciesPlan& plan = catalog.species[species];
    const Species& source = *plan.source;
    const Kit& kit = *plan.kit->source;

    Body body;
    body.species = species;
    body.specimen = specimen;
    const Rig rig = buildRig(plan, body.specimen, catalog.pack.settings->sceneScale);
    body.moves = kit.moves;
    body.radius = std::max(0.9 * kit.shadow.length * rig.scale, smallestRadius);
    body.massKg = source.massKg;
    body.hasFeet = rig.feet > 0 && kit.moves == Movement::Walk;
    body.eatsMeat = !source.eats.empty();
    body.height = kit.moves == Movement::Fly    ? source.altitude
                  : kit.moves == Movement::Swim ? Interval<double>{-source.depth.high, -source.depth.low}
                                                : Interval<double>{};
    const Traits traits = traitsOf(source, specimen.seed);
    fitGears(body, plan, rig, traits);

    const IdMap<Pose> poses = posesOf(*plan.kit);
    const Names ids = idsOf(poses);
    body.poses = {indexOf(ids, "graze"), indexOf(ids, "drink"),   indexOf(ids, "look_up"),
                  indexOf(ids, "sleep"), indexOf(ids, "pick_up"), indexOf(ids, perchPose)};
    for (const auto& pose : poses)
        body.poseWeights.push_back(pose.first == "graze" ? 0 : pose.second.weight);

    fitHabits(body, plan, traits);
    for (const auto& place : source.places)
        body.liking[indexOf(choiceNamed<TerrainKind>(place.first))] =
            place.second * body.habit(Habit::Places).strength;
    body.toPlayer = relationToPlayer(plan);
    body.flocking = flockRulesOf(body, source.flocking, traits);
    return body;
}

} // namespace fauna
