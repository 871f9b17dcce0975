#include "render/sprite_set.h"

#include "creature/clip_sampling.h"
#include "creature/footfall.h"
#include "creature/pace.h"
#include "render/eaten_carcass.h"
#include "render/touch_ups.h"
#include <cassert>

namespace fauna {
namespace {

/// Parts hold lists of their own, which this allows for roughly.
std::size_t bytesOf(const Rig& rig) {
    constexpr std::size_t perPart = 256;
    return sizeof(Rig) + rig.parts.size() * (sizeof(RigPart) + perPart);
}

/// The posture that lies `share` of the way from rest to a key.
ClipKey partWayInto(ClipKey key, double share) {
    key.time = 1;
    key.ease = Ease::Linear;
    return sampleClip({.seconds = 1, .keys = {{}, std::move(key)}}, share);
}

} // namespace

std::size_t bytesOf(const Sprite& sprite) {
    // The map's node, and the allocator's headers.
    constexpr std::size_t overhead = 96;
    return sizeof(Sprite) + overhead + sprite.image.cells().size() +
           sprite.parts.cells().size() * sizeof(std::int16_t) + sprite.shadowRuns.size() * sizeof(Box);
}

SpriteSet::SpriteSet(SpeciesPlan species, Specimen specimen, PalettePlan palette, double scale,
                     SpriteDetail detail)
    : m_species(std::move(species)), m_specimen(std::move(specimen)), m_palette(std::move(palette)),
      m_scale(scale), m_detail(detail), m_rig(buildRig(m_species, m_specimen, scale)),
      m_paints(inksFor(m_rig, m_palette)), m_bytes(sizeof(SpriteSet) + 3 * bytesOf(m_rig)) {}

Ink backdropOf(const SpeciesPlan& species, const ClipPlan& clip) {
    if (!clip.pace)
        return backdropOf(species);
    return species.modeOf(*species.gaits[clip.pace->gait].gait) == Movement::Swim ? Ink::Water : Ink::Ground;
}

int displayAltitude(const SpeciesPlan& species, const ClipPlan& clip, int frame) {
    if (clip.pace)
        return species.modeOf(*species.gaits[clip.pace->gait].gait) == Movement::Fly ? displayedFlightHeight
                                                                                     : 0;
    if (clip.keyed == nullptr || !species.moves.has(Movement::Fly))
        return clip.id == perchPose ? 0 : displayAltitude(species);
    ClipKey key = sampleClip(*clip.keyed, timeOfFrame(*clip.keyed, frame));
    const double aloft =
        species.usualMode() == Movement::Fly ? 1 - key.poses[perchPose] : key.poses[nameOf(Movement::Fly)];
    return roundToInt(displayedFlightHeight * std::clamp(std::min(aloft, 1 - key.whole.settle), 0.0, 1.0));
}

SpriteKey unflipped(SpriteKey key) {
    assert(isFlipped(key));
    key.facing = mirrorOf(key.facing);
    key.leansWest = false;
    key.turn = -key.turn;
    key.idling.glance = -key.idling.glance;
    return key;
}

const IdMap<Pose>& SpriteSet::poses() const {
    if (!m_poses)
        m_poses = posesOf(*m_species.kit);
    return *m_poses;
}

const std::vector<ClipPlan>& SpriteSet::clips() {
    if (m_clips.empty()) {
        m_clips = clipsOf(m_species);
        m_bytes += m_clips.size() * sizeof(ClipPlan);
    }
    return m_clips;
}

SpriteKey SpriteSet::resolved(const SpriteKey& key) {
    if (key.clip < 0)
        return key;
    assert(isIndex(key.clip, clips()) && key.frame >= 0 && key.frame < clips()[key.clip].frames);
    const ClipPlan& clip = clips()[key.clip];
    SpriteKey plain{.facing = key.facing,
                    .pose = clip.pose,
                    .leansWest = key.leansWest,
                    .mode = key.mode,
                    .wades = key.wades};
    if (clip.keyed != nullptr) {
        plain.clip = key.clip;
        plain.frame = key.frame;
        plain.clipAmount = key.clipAmount;
        plain.eaten = key.eaten;
    } else if (clip.pace) {
        plain.gait = clip.pace->gait;
        plain.cycle = 1.0 * key.frame / clip.frames;
        plain.stride = clip.pace->stride;
    }
    return plain;
}

const Gait* SpriteSet::gaitOf(const SpriteKey& key) const {
    return isIndex(key.gait, m_species.gaits) ? &*m_species.gaits[key.gait].gait : nullptr;
}

Movement SpriteSet::modeOf(const SpriteKey& key) const {
    const Gait* gait = gaitOf(key);
    return gait != nullptr ? m_species.modeOf(*gait) : key.mode.value_or(m_species.usualMode());
}

int SpriteSet::poseStepOf(const SpriteKey& key) const {
    return key.pose >= 0 && isIndex(key.pose, poses()) ? roundToInt(key.poseAmount * poseSteps) : 0;
}

std::uint64_t SpriteSet::cacheKeyOf(const SpriteKey& key) const {
    std::uint64_t packed = 0;
    const auto pack = [&](int value, int bits) {
        packed = packed << bits | (static_cast<std::uint64_t>(value) & ((1U << bits) - 1));
    };
    pack(key.clip >= 0 ? 1 : 0, 1);
    pack(2 * static_cast<int>(key.facing) + (isFlipped(key) ? 1 : 0), 4);
    pack(static_cast<int>(modeOf(key)), 2);
    pack(key.wades ? 1 : 0, 1);
    // Both branches add 56 bits, which keeps the first bit in its place.
    if (key.clip >= 0) {
        pack(key.clip, 26);
        pack(key.frame, 23);
        pack(roundToInt(key.clipAmount * poseSteps), 3);
        pack(key.eaten, 4);
        return packed;
    }
    const Gait* gait = gaitOf(key);
    const int poseStep = poseStepOf(key);
    pack(gait != nullptr ? key.gait : -1, 8);
    pack(gait != nullptr ? frameAt(*gait, key.cycle) : 0, 8);
    pack(poseStep > 0 ? key.pose : -1, 10);
    pack(poseStep, 3);
    pack(roundToInt(key.stride * 1000), 20);
    pack(key.turn, 3);
    pack(key.idling.blinks ? 1 : 0, 1);
    pack(key.idling.glance, 3);
    return packed;
}

const Sprite& SpriteSet::sprite(const SpriteKey& key) {
    const SpriteKey plain = resolved(key);
    const auto [entry, isNew] = m_sprites.try_emplace(cacheKeyOf(plain));
    Sprite& made = entry->second;
    if (!isNew)
        return made;
    made = isFlipped(plain) ? mirrored(sprite(unflipped(plain))) : paint(plain);
    made.shadowRuns = made.shadow.runs();
    if (m_detail == SpriteDetail::InksOnly)
        made.parts = {};
    m_bytes += bytesOf(made);
    return made;
}

View SpriteSet::viewOf(const SpriteKey& key, const Rig& rig) {
    // A body that walks sideways turns to face what it attacks.
    const bool facesAhead = key.clip >= 0 && clips()[key.clip].id == "attack";
    View view = facesAhead ? viewAhead(rig, key.facing) : viewFor(rig, key.facing);
    view.travel.y *= m_projection.depthScale / Projection::isometric().depthScale;
    return view;
}

Sprite SpriteSet::paint(const SpriteKey& key) {
    Sprite painted;
    withPose(key, [&](const Rig& rig, const Motion& motion) {
        painted = paintSprite(rig, viewOf(key, rig), motion, m_paints);
        if (key.eaten > 0)
            showRibs(painted, rig, key.eaten);
    });
    if (const TouchUp* touchUp = touchUpFor(key))
        painted.image = touchedUp(painted.image, m_scale, *touchUp, m_palette);
    return painted;
}

bool SpriteSet::showsFrame(const SpriteKey& key, int clip, int frame) {
    const SpriteKey own = resolved({.clip = clip, .frame = frame});
    if (own.clip != key.clip || modeOf(own) != modeOf(key) || key.wades || key.eaten > 0)
        return false;
    if (key.clip >= 0)
        return key.frame == frame && roundToInt(key.clipAmount * poseSteps) == poseSteps;
    const Gait* gait = gaitOf(key);
    if (gait != gaitOf(own) || poseStepOf(key) != poseStepOf(own) ||
        (poseStepOf(key) > 0 && key.pose != own.pose))
        return false;
    if (gait == nullptr)
        return true;
    // Several clips may play one gait. A stride between theirs, as the world has, counts as the nearest.
    const double stride = key.stride > 0 ? key.stride : defaultPace(m_species, key.gait).stride;
    const auto isNearer = [&](const ClipPlan& other) {
        return other.pace && other.pace->gait == key.gait &&
               std::abs(other.pace->stride - stride) < std::abs(own.stride - stride) - 1e-6;
    };
    return frameAt(*gait, key.cycle) == frameAt(*gait, own.cycle) &&
           std::none_of(m_clips.begin(), m_clips.end(), isNearer);
}

const TouchUp* SpriteSet::touchUpFor(const SpriteKey& key) {
    const Species& species = *m_species.source;
    const TouchUp* found = nullptr;
    for (const TouchUp& touchUp : species.touchUps) {
        const Specimen* pin = species.pins.find(touchUp.pin);
        if (pin == nullptr || pin->seed != m_specimen.seed || *pin != m_specimen ||
            facingOf(touchUp.facing) != key.facing)
            continue;
        const int clip = findClip(clips(), touchUp.clip);
        const bool isBetter =
            found == nullptr || std::abs(touchUp.scale - m_scale) < std::abs(found->scale - m_scale);
        if (isBetter && clip >= 0 && touchUp.frame < m_clips[clip].frames &&
            showsFrame(key, clip, touchUp.frame))
            found = &touchUp;
    }
    return found;
}

void SpriteSet::withPose(const SpriteKey& key, const std::function<void(const Rig&, const Motion&)>& use) {
    const SpriteKey plain = resolved(key);
    assert(!isFlipped(plain));
    const Movement mode = modeOf(plain);
    if (plain.clip >= 0) {
        const Clip& clip = *m_clips[plain.clip].keyed;
        const int step = roundToInt(plain.clipAmount * poseSteps);
        if (const std::tuple which{plain.clip, plain.frame, step, mode}; which != m_lastFrame.which) {
            ClipKey moment = sampleClip(clip, timeOfFrame(clip, plain.frame));
            if (step < poseSteps)
                moment = partWayInto(std::move(moment), 1.0 * step / poseSteps);
            m_lastFrame = {which, moment,
                           buildRig(m_species, m_specimen, m_scale, {.key = &moment, .mode = mode})};
        }
        Motion motion{
            .wades = plain.wades, .ripple = 1.0 * plain.frame / clip.frames, .key = &m_lastFrame.key};
        // A body that has left its usual way of moving for the air must keep its wings beating.
        const Movement shown = m_lastFrame.rig.mode;
        const bool isOnFoot = shown == Movement::Walk && m_species.moves.has(Movement::Fly);
        const int cycles =
            std::max(clip.gaitCycles, m_species.canAlso(shown) && shown == Movement::Fly ? 1 : 0);
        if (const int gait = m_species.gaitFor(shown); cycles > 0 && gait >= 0 && !isOnFoot) {
            motion.gait = &*m_species.gaits[gait].gait;
            motion.cycle = fraction(1.0 * cycles * plain.frame / clip.frames);
            motion.stride = defaultPace(m_species, gait).stride;
        }
        if (!clip.pictures.empty() && 2 * step > poseSteps)
            motion.picture = &clip.pictures[plain.frame * clip.pictures.size() / clip.frames];
        use(m_lastFrame.rig, motion);
        return;
    }
    Motion motion{
        .gait = gaitOf(plain), .turn = 1.0 * plain.turn, .idling = plain.idling, .wades = plain.wades};
    if (motion.gait != nullptr) {
        motion.cycle = static_cast<double>(frameAt(*motion.gait, plain.cycle)) / motion.gait->frames;
        motion.stride = plain.stride > 0 ? plain.stride : defaultPace(m_species, plain.gait).stride;
        motion.ripple = motion.cycle;
    }
    use(posedRig(plain.pose, poseStepOf(plain), mode), motion);
}

const Rig& SpriteSet::posedRig(int pose, int step, Movement mode) {
    if (step == 0 && mode == m_species.usualMode())
        return m_rig;
    const auto [entry, isNew] = m_posedRigs.try_emplace({step > 0 ? pose : -1, step, mode});
    if (isNew) {
        const std::string_view id = step > 0 ? std::string_view((poses().begin() + pose)->first) : "";
        entry->second = buildRig(m_species, m_specimen, m_scale,
                                 {.pose = id, .amount = 1.0 * step / poseSteps, .mode = mode});
        m_bytes += bytesOf(entry->second);
    }
    return entry->second;
}

bool SpriteSet::matches(const SpeciesPlan& species, const PalettePlan& palette, double scale) const {
    return scale == m_scale && looksTheSame(species, m_species) && palette.ramps == m_palette.ramps &&
           palette.inks == m_palette.inks && palette.colours == m_palette.colours &&
           palette.inkOf(palette.land) == m_palette.inkOf(m_palette.land);
}

} // namespace fauna
