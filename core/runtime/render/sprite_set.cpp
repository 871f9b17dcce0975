#include "render/sprite_set.h"

#include "creature/footfall.h"
#include "creature/pace.h"

namespace fauna {
namespace {

/// Parts hold lists of their own, which this allows for roughly.
std::size_t bytesOf(const Rig& rig) {
    constexpr std::size_t perPart = 256;
    return sizeof(Rig) + rig.parts.size() * (sizeof(RigPart) + perPart);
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
      m_paints(inksFor(m_rig, m_palette)), m_poses(posesOf(*m_species.kit)),
      m_bytes(sizeof(SpriteSet) + 2 * bytesOf(m_rig)) {}

const Sprite& SpriteSet::sprite(const SpriteKey& key) {
    const Gait* gait =
        key.gait >= 0 && key.gait < countOf(m_species.gaits) ? &*m_species.gaits[key.gait].gait : nullptr;
    const int frame = gait != nullptr ? frameAt(*gait, key.cycle) : 0;
    const int poseStep =
        key.pose >= 0 && key.pose < countOf(m_poses) ? roundToInt(key.poseAmount * poseSteps) : 0;

    const bool isFlipped = isMirrored(key.facing) || (key.leansWest && mirrorOf(key.facing) == key.facing);
    std::uint64_t packed = 0;
    const auto pack = [&](int value, int bits) {
        packed = packed << bits | (static_cast<std::uint64_t>(value) & ((1U << bits) - 1));
    };
    pack(2 * static_cast<int>(key.facing) + (isFlipped ? 1 : 0), 4);
    pack(gait != nullptr ? key.gait : -1, 8);
    pack(frame, 8);
    pack(poseStep > 0 ? key.pose : -1, 10);
    pack(poseStep, 3);
    pack(roundToInt(key.stride * 1000), 20);
    pack(key.turn, 3);
    pack(key.idling.blinks ? 1 : 0, 1);
    pack(key.idling.glance, 3);
    const auto [entry, isNew] = m_sprites.try_emplace(packed);
    if (isNew && isFlipped) {
        SpriteKey eastern = key;
        eastern.facing = mirrorOf(key.facing);
        eastern.leansWest = false;
        eastern.turn = -key.turn;
        eastern.idling.glance = -key.idling.glance;
        entry->second = mirrored(sprite(eastern));
    } else if (isNew) {
        Motion motion{.gait = gait, .turn = 1.0 * key.turn, .idling = key.idling};
        if (gait != nullptr) {
            motion.cycle = static_cast<double>(frame) / gait->frames;
            motion.stride = key.stride > 0 ? key.stride : defaultPace(m_species, key.gait).stride;
        }
        entry->second = paintSprite(poseStep > 0 ? posedRig(key.pose, poseStep) : m_rig,
                                    viewOf(m_rig.kit->source->camera, key.facing), motion, m_paints);
    }
    if (Sprite& made = entry->second; isNew) {
        made.shadowRuns = made.shadow.runs();
        if (m_detail == SpriteDetail::InksOnly)
            made.parts = {};
        m_bytes += bytesOf(made);
    }
    return entry->second;
}

const Rig& SpriteSet::posedRig(int pose, int step) {
    const auto [entry, isNew] = m_posedRigs.try_emplace({pose, step});
    if (isNew) {
        entry->second = buildRig(m_species, m_specimen, m_scale,
                                 {(m_poses.begin() + pose)->first, 1.0 * step / poseSteps});
        m_bytes += bytesOf(entry->second);
    }
    return entry->second;
}

bool SpriteSet::matches(const SpeciesPlan& species, const PalettePlan& palette, double scale) const {
    return scale == m_scale && looksTheSame(species, m_species) && palette.ramps == m_palette.ramps &&
           palette.colours == m_palette.colours &&
           palette.inkOf(palette.land) == m_palette.inkOf(m_palette.land);
}

} // namespace fauna
