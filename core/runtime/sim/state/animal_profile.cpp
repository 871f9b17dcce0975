#include "sim/state/animal_profile.h"

#include "creature/posed_figure.h"

#include "creature/clip_list.h"
#include <cassert>

namespace fauna {
namespace {

Traits drawTraits(const Species& species, Seed seed) {
    Traits traits;
    for (const auto& trait : species.traits)
        traits.values[indexOf(choiceNamed<Trait>(trait.first))] =
            mix(trait.second.low, trait.second.high, unitOf(keyed(seed, trait.first)));
    return traits;
}

void setHabits(AnimalProfile& profile, const SpeciesPlan& species, const Traits& traits) {
    for (std::size_t habit = 0; habit < profile.habits.size(); ++habit)
        profile.habits[habit] = habitSettingsOf(species, static_cast<Habit>(habit));
    for (const Habit running : {Habit::Flee, Habit::Hunt}) {
        profile.habits[indexOf(running)].distance *= traits.sight();
        profile.habits[indexOf(running)].seconds *= traits.endurance();
    }
    profile.habits[indexOf(Habit::Graze)].seconds /= traits.digestion();
    for (const auto& place : species.source->places)
        profile.liking[indexOf(choiceNamed<TerrainKind>(place.first))] =
            place.second * profile.habit(Habit::Places).strength;
}

/// As `naturalSprint`, but no faster than is easy to follow on a small screen.
double defaultSprint(const SpeciesPlan& species, double strollPixelsPerTick) {
    constexpr double maxPixelsPerTick = 1.2;
    return std::max(std::min(naturalSprint(species), maxPixelsPerTick / std::max(strollPixelsPerTick, 1e-6)),
                    minSprint);
}

/// In degrees a second. Heavier fliers and swimmers turn more slowly.
double defaultTurnRate(const AnimalProfile& profile) {
    return profile.moves == Movement::Walk ? 340
                                           : std::clamp(150 * power(profile.massKg, -0.12), 100.0, 400.0);
}

void setSpeeds(AnimalProfile& profile, const SpeciesPlan& species, const Rig& rig, const Traits& traits) {
    constexpr double ticksToSprint = 20;
    const auto speedOf = [&](Pace pace) {
        const double stride = strideLength(rig, pace.stride);
        return GaitSpeed{pace, stride, stride * pace.cadence / ticksPerSecond};
    };
    const Steering& steering = species.source->steering;
    const GaitSpeed stroll = speedOf(defaultPace(species));
    const double metresPerSecond = defaultSpeedOf(species);
    const double statedSprint = steering.sprint.value_or(defaultSprint(species, stroll.speed));
    const double sprint = std::max(statedSprint * traits.sprint(), 1.0);
    profile.gaitSpeeds = {stroll, speedOf(paceAt(species, std::sqrt(sprint) * metresPerSecond)),
                          speedOf(paceAt(species, sprint * metresPerSecond))};
    profile.acceleration = steering.acceleration ? *steering.acceleration / ticksPerSecond / ticksPerSecond
                                                 : profile.gaitSpeed(SpeedTier::Sprint).speed / ticksToSprint;
    profile.turnRate = steering.turnRate.value_or(defaultTurnRate(profile)) / 360 / ticksPerSecond;
}

void setPoses(AnimalProfile& profile, const KitPlan& kit) {
    const IdMap<Pose> poses = posesOf(kit);
    const Names ids = idsOf(poses);
    for (std::size_t pose = 0; pose < stockPoseNames.size(); ++pose)
        profile.stockPoses[pose] = indexOf(ids, stockPoseNames[pose]);
    assert(profile.poseIndex(StockPose::None) == -1);
    // Grazing is a habit of its own, so a pause never takes its pose.
    for (const auto& pose : poses)
        profile.idlePoseWeights.push_back(pose.first == nameOf(StockPose::Graze) ? 0 : pose.second.weight);
}

void setClips(AnimalProfile& profile, const SpeciesPlan& species) {
    const std::vector<ClipPlan> clips = clipsOf(species);
    for (std::size_t which = 0; which < worldClipNames.size(); ++which) {
        const int index = findClip(clips, worldClipNames[which]);
        if (index < 0)
            continue;
        const ClipPlan& clip = clips[index];
        profile.clips[which] = {index, clip.frames, std::max(roundToInt(clip.seconds * ticksPerSecond), 1),
                                clip.events.empty() ? 0 : clip.events.front().frame};
    }
}

Interval<double> altitudeRangeOf(const Species& species, Movement moves) {
    if (moves == Movement::Fly)
        return species.altitude;
    if (moves == Movement::Swim)
        return {-species.depth.high, -species.depth.low};
    return {};
}

FlockRules flockRulesOf(const AnimalProfile& profile, const Flocking& flocking, const Traits& traits) {
    constexpr double radiansPerDegree = 0.017453292519943295;
    const auto narrow = [](double value) { return static_cast<float>(value); };
    const bool hasZones = flocking.rule == FlockRule::Zones;
    const double spacing = flocking.spacing.value_or(2.2 * profile.radius);
    const double friendliness = profile.habit(Habit::Friends).strength;
    const Vec2 turn = direction(profile.turnRate);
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
            .acceleration = narrow(profile.acceleration)};
}

} // namespace

AnimalProfile makeProfile(const Catalog& catalog, int species, Seed seed) {
    assert(isIndex(species, catalog.species));
    return makeProfile(catalog, species, drawSpecimen(catalog.species[species], seed));
}

AnimalProfile makeProfile(const Catalog& catalog, int species, const Specimen& specimen) {
    constexpr double minRadius = 5;
    assert(isIndex(species, catalog.species));
    const SpeciesPlan& plan = catalog.species[species];
    const Species& source = *plan.source;
    const Kit& kit = *plan.kit->source;
    const Rig rig = buildRig(plan, specimen, catalog.pack.settings->sceneScale);
    const Traits traits = drawTraits(source, specimen.seed);

    AnimalProfile profile;
    profile.species = species;
    profile.specimen = specimen;
    profile.moves = kit.usualMode();
    profile.radius = std::max(0.9 * kit.shadow.length * rig.scale, minRadius);
    profile.massKg = source.massKg;
    profile.hasFeet = rig.feet > 0 && kit.usualMode() == Movement::Walk;
    profile.eatsMeat = !source.eats.empty();
    profile.height = altitudeRangeOf(source, kit.usualMode());
    profile.toPlayer = relationToPlayer(plan);
    setSpeeds(profile, plan, rig, traits);
    setPoses(profile, *plan.kit);
    setClips(profile, plan);
    setHabits(profile, plan, traits);
    profile.flocking = flockRulesOf(profile, source.flocking, traits);
    return profile;
}

} // namespace fauna
