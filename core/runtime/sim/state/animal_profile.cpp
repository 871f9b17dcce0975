#include "sim/state/animal_profile.h"

#include "creature/posed_figure.h"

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

void setHabits(AnimalProfile& profile, const SpeciesPlan& species, const TerrainTable& terrains) {
    for (std::size_t habit = 0; habit < profile.habits.size(); ++habit)
        profile.habits[habit] = habitSettingsOf(species, static_cast<Habit>(habit));
    profile.passableGround = species.passable;
    profile.liking = terrains.valuesOrLikeIn(species.source->places);
    for (double& liking : profile.liking) {
        liking *= profile.habit(Habit::Places).strength;
        profile.isChoosy = profile.isChoosy || liking != 0;
    }
}

/// A walker's footprint is its shadow's circle, which a head or a tail may overhang. A swimmer's holds all of
/// it.
void setSizes(AnimalProfile& profile, const Kit& kit, const Rig& rig) {
    constexpr double minRadius = 5, maxHalfWidth = 24, minFootprint = 2, maxFootprint = 40;
    constexpr double shareWithoutShadow = 0.7;
    profile.size = sizeOf(rig);
    profile.radius = std::max(0.9 * kit.shadow.length * rig.scale, minRadius);
    profile.halfWidth = std::clamp(kit.shadow.width * rig.scale / 2, Mobility{}.halfWidth, maxHalfWidth);
    double footprint = std::max(kit.shadow.length, kit.shadow.width) * rig.scale / 2;
    if (profile.moves == Movement::Swim)
        footprint = profile.size.halfLength;
    else if (kit.shadow.length == 0)
        footprint = shareWithoutShadow * profile.size.halfLength;
    profile.footprint = std::clamp(footprint, minFootprint, maxFootprint);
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

void setSpeeds(AnimalProfile& profile, const SpeciesPlan& species, const Rig& rig) {
    constexpr double ticksToSprint = 20;
    const auto speedOf = [&](Pace pace) {
        const double stride = strideLength(rig, pace.stride);
        return GaitSpeed{pace, stride, stride * pace.cadence / ticksPerSecond};
    };
    const Steering& steering = species.source->steering;
    const GaitSpeed stroll = speedOf(defaultPace(species));
    const double metresPerSecond = defaultSpeedOf(species);
    const double sprint = std::max(steering.sprint.value_or(defaultSprint(species, stroll.speed)), 1.0);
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
    // Grazing is a task of its own. The others are drawn for clips, and would be absurd in a pause.
    const Names neverIdle{std::string(nameOf(StockPose::Graze)), "die", "dead", "hurt", "attack"};
    for (const auto& pose : poses)
        profile.idlePoseWeights.push_back(indexOf(neverIdle, pose.first) >= 0 ? 0 : pose.second.weight);
}

void setClips(AnimalProfile& profile, const SpeciesPlan& species) {
    std::vector<ClipTiming> timings;
    for (ClipPlan& clip : clipsOf(species))
        timings.push_back({std::move(clip.id), clip.frames,
                           std::max(roundToInt(clip.seconds * ticksPerSecond), clip.frames), clip.loops,
                           std::move(clip.events)});
    profile.clips = std::make_shared<const std::vector<ClipTiming>>(std::move(timings));
    for (std::size_t which = 0; which < worldClipNames.size(); ++which)
        profile.worldClips[which] = profile.clipIndex(worldClipNames[which]);

    const ClipTiming& attack = profile.clip(WorldClip::Attack);
    const auto strike = std::find_if(attack.events.begin(), attack.events.end(),
                                     [](const FrameEvent& event) { return event.name == "strike"; });
    profile.strikeTick =
        std::max(attack.tickOf(strike != attack.events.end() ? strike->frame : attack.frames / 2), 1);
}

/// A gait goes by the name `move` or `run` where it is the one that those clips show.
void nameGaits(AnimalProfile& profile, const SpeciesPlan& species) {
    const int runningGait = runningPace(species).gait;
    for (std::size_t tier = 0; tier < speedTierNames.size(); ++tier) {
        GaitSpeed& speed = profile.gaitSpeeds[tier];
        const bool sprints = tier == indexOf(SpeedTier::Sprint);
        if (speed.pace.gait == runningGait && (sprints || runningGait > 0))
            speed.clip = profile.clipIndex(WorldClip::Run);
        else
            speed.clip = speed.pace.gait == 0 ? profile.clipIndex(WorldClip::Move)
                                              : profile.clipIndex(species.gaits[speed.pace.gait].id);
    }
}

/// A walker's speeds in its other ways of moving. It swims at least half as fast as it strolls, and flies
/// faster than it can run.
void setOtherSpeeds(AnimalProfile& profile, const SpeciesPlan& species, const Rig& rig) {
    constexpr std::array<double, speedTierNames.size()> swimmingEfforts{1, 1.5, 2.2};
    constexpr double minFlightSpeed = 0.8, minFlightOverSprint = 1.3;
    const auto speedIn = [&](Movement mode, WorldClip clip, double atLeast) {
        const Pace pace = defaultPace(species, species.gaitFor(mode));
        const double speed =
            std::max(strideLength(rig, pace.stride) * pace.cadence / ticksPerSecond, atLeast);
        return GaitSpeed{pace, speed * ticksPerSecond / pace.cadence, speed, profile.clipIndex(clip)};
    };
    profile.alsoSwims = profile.moves == Movement::Walk && species.canAlso(Movement::Swim);
    profile.alsoFlies = profile.moves == Movement::Walk && species.canAlso(Movement::Fly);
    for (std::size_t tier = 0; tier < speedTierNames.size() && profile.alsoSwims; ++tier) {
        profile.swimSpeeds[tier] =
            speedIn(Movement::Swim, WorldClip::Swim, profile.gaitSpeed(SpeedTier::Stroll).speed / 2);
        profile.swimSpeeds[tier].speed *= swimmingEfforts[tier];
    }
    if (profile.alsoFlies)
        profile.flightSpeed = speedIn(
            Movement::Fly, WorldClip::Fly,
            std::max(minFlightSpeed, minFlightOverSprint * profile.gaitSpeed(SpeedTier::Sprint).speed));
}

/// A toughness of 1 is a person's. A wolf takes about a third of that with each bite.
void setFightingTraits(AnimalProfile& profile, const Species& species) {
    constexpr double personKg = 70, wolfKg = 40, wolfBite = 0.35, plantEaterShare = 0.3;
    constexpr double bold = 0.7, timid = 0.1;
    const double boldFromKg = profile.eatsMeat ? 25 : 200;
    profile.toughness =
        species.toughness.value_or(std::clamp(std::sqrt(species.massKg / personKg), 0.01, 100.0));
    profile.statesToughness = species.toughness.has_value();
    profile.bite = species.bite.value_or(wolfBite * std::sqrt(species.massKg / wolfKg) *
                                         (profile.eatsMeat ? 1 : plantEaterShare));
    profile.boldness = species.boldness.value_or(species.massKg >= boldFromKg ? bold : timid);
}

Interval<double> altitudeRangeOf(const Species& species, Movement moves) {
    if (moves == Movement::Fly)
        return species.altitude;
    if (moves == Movement::Swim)
        return {-species.depth.high, -species.depth.low};
    return {};
}

FlockRules flockRulesOf(const AnimalProfile& profile, const Flocking& flocking) {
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
            .alignment = narrow(flocking.alignment * std::min(friendliness, 1.0)),
            .cohesion = narrow(flocking.cohesion * friendliness),
            .separation = narrow(flocking.separation),
            .viewCosine = narrow(cosTurns(flocking.fieldOfView / 720)),
            .noise = narrow(flocking.noise * radiansPerDegree),
            .turnCosine = narrow(turn.x),
            .turnSine = narrow(turn.y),
            .acceleration = narrow(profile.acceleration)};
}

} // namespace

int AnimalProfile::clipIndex(std::string_view id) const {
    const auto found =
        std::find_if(clips->begin(), clips->end(), [&](const ClipTiming& clip) { return clip.id == id; });
    return found != clips->end() ? static_cast<int>(found - clips->begin()) : -1;
}

AnimalProfile makeProfile(const Catalog& catalog, int species, Seed seed) {
    assert(isIndex(species, catalog.species));
    return makeProfile(catalog, species, drawSpecimen(catalog.species[species], seed));
}

AnimalProfile makeProfile(const Catalog& catalog, int species, const Specimen& specimen) {
    assert(isIndex(species, catalog.species));
    const SpeciesPlan& plan = catalog.species[species];
    const Species& source = *plan.source;
    const Kit& kit = *plan.kit->source;
    const Rig rig = buildRig(plan, specimen, catalog.pack.settings->sceneScale);

    AnimalProfile profile;
    profile.species = species;
    profile.specimen = specimen;
    profile.moves = kit.usualMode();
    setSizes(profile, kit, rig);
    profile.massKg = source.massKg;
    profile.hasFeet = rig.feet > 0 && kit.usualMode() == Movement::Walk;
    profile.eatsMeat = !source.eats.empty();
    profile.height = altitudeRangeOf(source, kit.usualMode());
    profile.toPlayer = relationToPlayer(plan);
    setSpeeds(profile, plan, rig);
    setPoses(profile, *plan.kit);
    setClips(profile, plan);
    nameGaits(profile, plan);
    setOtherSpeeds(profile, plan, rig);
    setFightingTraits(profile, source);
    setHabits(profile, plan, *catalog.terrains);
    profile.flocking = flockRulesOf(profile, source.flocking);
    profile.traits = drawTraits(source, specimen.seed);
    return profile;
}

} // namespace fauna
