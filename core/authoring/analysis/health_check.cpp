#include "analysis/health_check.h"

#include "analysis/gait_report.h"
#include "creature/pace.h"
#include "raster/shapes.h"
#include "render/sprite_set.h"

#include <set>

namespace fauna {
namespace {

using Kind = HealthFinding::Kind;

constexpr std::array drawnFacings{Facing::East, Facing::SouthEast, Facing::South, Facing::NorthEast,
                                  Facing::North};

/// The pixels of each 8-connected piece, largest first.
std::vector<std::vector<Pixel>> piecesOf(const Image& sprite) {
    Image unseen(sprite.box().grown(1), clear);
    blit(unseen, sprite);
    std::vector<std::vector<Pixel>> pieces;
    forEachPixel(sprite.box(), [&](Pixel start) {
        if (std::exchange(unseen[start], clear) == clear)
            return;
        std::vector<Pixel>& piece = pieces.emplace_back(1, start);
        for (std::size_t next = 0; next != piece.size(); ++next)
            for (const Pixel step : ringSteps)
                if (const Pixel at = piece[next] + step; std::exchange(unseen[at], clear) != clear)
                    piece.push_back(at);
    });
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const auto& a, const auto& b) { return a.size() > b.size(); });
    return pieces;
}

std::vector<SpriteKey> keysToCheck(SpriteSet& sprites, bool withClips) {
    const bool isStill = sprites.species().usualMode() == Movement::Still;
    std::vector<SpriteKey> keys;
    for (const Facing facing : std::span(drawnFacings).first(isStill ? 1 : drawnFacings.size())) {
        keys.push_back({facing});
        for (int pose = 0; pose < countOf(sprites.poses()); ++pose)
            keys.push_back({.facing = facing, .pose = pose});
        for (int gait = 0; gait < countOf(sprites.species().gaits) && !isStill; ++gait)
            for (int frame = 0, frames = sprites.species().gaits[gait].gait->frames; frame < frames; ++frame)
                keys.push_back({facing, gait, 1.0 * frame / frames});
    }
    // A frame's facings go together, since they share its rig.
    for (int clip = 0; withClips && !isStill && clip < countOf(sprites.clips()); ++clip)
        for (int frame = 0; sprites.clips()[clip].keyed != nullptr && frame < sprites.clips()[clip].frames;
             ++frame)
            for (const Facing facing : drawnFacings)
                keys.push_back({.facing = facing, .clip = clip, .frame = frame});
    return keys;
}

std::vector<const PartPlan*> plansOf(const Rig& rig) {
    std::vector<const PartPlan*> plans;
    plans.reserve(rig.parts.size());
    for (const RigPart& part : rig.parts)
        plans.push_back(part.plan);
    return plans;
}

std::string messageOf(const HealthFinding& finding) {
    const std::string part = finding.part.empty() ? "a piece" : inQuotes(finding.part.back());
    const std::string where = " facing " + std::string(nameOf(finding.facing)) +
                              (finding.pose.empty() ? "" : " in " + inQuotes(finding.pose));
    switch (finding.kind) {
    case Kind::Clipped:
        return "the sprite is cut off" + where + "; make it smaller, or move it nearer its ground point";
    case Kind::Detached:
        return part + " comes apart from the body" + where + "; move it in, or mark it as floating";
    case Kind::Hidden:
        return part + " never shows; move it out, or delete it";
    case Kind::OutOfReach:
        return "it cannot reach its target in " + part +
               "; hang its mouth from a head bone, lengthen its neck, or record that pose";
    case Kind::Slips:
        return "a planted foot slides more than a pixel; set every leg's step.stroke to 1";
    default:
        return "no eye shows" + where + "; add one, move it, or give it another colour";
    }
}

class HealthChecker {
public:
    void examine(SpriteSet& sprites, bool withClips) {
        m_sprites = &sprites;
        m_counted.clear();
        const Rig& rig = sprites.rig();
        std::map<const PartPlan*, bool> isShown;
        for (const SpriteKey& key : keysToCheck(sprites, withClips)) {
            const Sprite& sprite = sprites.sprite(key);
            sprites.withPose(key,
                             [&](const Rig& posed, const Motion& /*motion*/) { m_parts = plansOf(posed); });
            for (std::size_t part = 0; part < sprite.isShown.size(); ++part)
                isShown[m_parts[part]] = isShown[m_parts[part]] || sprite.isShown[part];
            m_pose = key.pose >= 0 ? (sprites.poses().begin() + key.pose)->first : "";
            if (key.clip >= 0)
                m_pose = sprites.clips()[key.clip].id;
            // What else looks wrong in a cut-off sprite may only follow from that, and such sprites are the
            // slowest to draw.
            if (isClipped(sprite.image.box()))
                return note(Kind::Clipped, {}, key.facing);
            // A clip may turn the face away, as a death does.
            if (key.clip < 0)
                checkEye(sprite, key.facing);
            if (!sprite.isInWater)
                checkWholeness(sprite, key.facing);
        }
        const SpeciesPlan& species = sprites.species();
        for (int gait = 0; gait < countOf(species.gaits) && species.usualMode() == Movement::Walk; ++gait)
            if (const Gait& own = *species.gaits[gait].gait;
                species.modeOf(own) == Movement::Walk &&
                slipOf(own, rig, defaultPace(species, gait).stride) > 1)
                note(Kind::Slips, {}, Facing::East);
        for (int pose = 0; pose < countOf(sprites.poses()); ++pose)
            if (sprites.rigIn(pose).miss > reachTolerance)
                note(Kind::OutOfReach, {"poses", (sprites.poses().begin() + pose)->first}, Facing::East);
        for (const auto& entry : isShown)
            if (entry.second)
                m_everShown.insert(entry.first->path);
            else
                note(Kind::Hidden, entry.first->path, Facing::East);
    }

    /// A part that shows on any specimen is not hidden: another option may cover it on purpose.
    std::vector<HealthFinding> findings() && {
        std::vector<HealthFinding> all;
        for (auto& entry : m_findings)
            if (HealthFinding& finding = entry.second;
                finding.kind != Kind::Hidden || !m_everShown.contains(finding.part)) {
                finding.message = messageOf(finding);
                all.push_back(std::move(finding));
            }
        return all;
    }

private:
    void checkEye(const Sprite& sprite, Facing facing) {
        const Rig& rig = m_sprites->rig();
        const auto seen = [&](std::int16_t part) {
            return part >= 0 && m_parts[part]->part->can(Capability::Eye) &&
                   isSolid(m_parts[part]->part->shape);
        };
        const bool needsEye = !rig.isMask() && !rig.parts.empty() &&
                              rig.kit->source->usualMode() != Movement::Still && facing != Facing::North;
        if (needsEye && sprite.eyes == 0 &&
            std::none_of(sprite.parts.cells().begin(), sprite.parts.cells().end(), seen))
            note(Kind::NoEye, {}, facing);
    }

    void checkWholeness(const Sprite& sprite, Facing facing) {
        const std::vector<std::vector<Pixel>> pieces = piecesOf(sprite.image);
        for (std::size_t piece = 1; piece < pieces.size(); ++piece) {
            const auto owned = std::find_if(pieces[piece].begin(), pieces[piece].end(), [&](Pixel at) {
                return sprite.parts.box().contains(at) && sprite.parts[at] >= 0;
            });
            const PartPlan* part = owned != pieces[piece].end() ? m_parts[sprite.parts[*owned]] : nullptr;
            if (part == nullptr || !part->part->floats)
                note(Kind::Detached, part != nullptr ? part->path : Path{}, facing);
        }
    }

    void note(Kind kind, const Path& part, Facing facing) {
        HealthFinding& finding =
            m_findings
                .try_emplace({kind, part},
                             HealthFinding{kind, part, m_sprites->specimen(), facing, m_pose, 0, {}})
                .first->second;
        finding.specimens += m_counted.emplace(kind, part).second ? 1 : 0;
    }

    SpriteSet* m_sprites = nullptr;
    std::string m_pose;
    std::vector<const PartPlan*>
        m_parts; ///< Of the sprite that is being checked. They differ between ways of moving.
    std::map<std::pair<Kind, Path>, HealthFinding> m_findings;
    std::set<std::pair<Kind, Path>> m_counted; ///< For this specimen.
    std::set<Path> m_everShown;
};

int shapesIn(const IdMap<Part>& parts) {
    int shapes = 0;
    for (const auto& part : parts)
        shapes += part.second.isMirrored() ? 2 : 1;
    return shapes;
}

} // namespace

std::vector<HealthFinding> checkHealth(const SpeciesPlan& species, const PalettePlan& palette,
                                       const HealthCheck& check, const std::atomic_bool& cancelled) {
    std::vector<Specimen> specimens;
    specimens.reserve(check.seeds);
    for (int i = 0; i < check.seeds; ++i)
        specimens.push_back(drawSpecimen(species, check.firstSeed + static_cast<Seed>(i)));
    for (const std::string& gene : check.geneExtremes ? idsOf(species.kit->source->genes) : Names{})
        for (const bool isHigh : {false, true}) {
            Specimen& extreme = specimens.emplace_back(drawSpecimen(species, check.firstSeed));
            const Interval<double> range = rangeOfGene(species, extreme.variant, gene);
            extreme.genes[gene] = isHigh ? range.high : range.low;
        }

    HealthChecker checker;
    for (std::size_t i = 0; i < specimens.size() && !cancelled; ++i) {
        SpriteSet sprites(species, specimens[i], palette, check.scale);
        checker.examine(sprites, check.clips);
    }
    return std::move(checker).findings();
}

int seedsThatReach(const SpeciesPlan& species, std::string_view action, int seeds) {
    int reached = 0;
    for (int seed = 1; seed <= seeds; ++seed)
        reached +=
            buildRig(species, drawSpecimen(species, seed), 1, {action, 1}).miss <= reachTolerance ? 1 : 0;
    return reached;
}

int complexityOf(const Kit& kit) {
    int shapes = shapesIn(kit.parts);
    for (const auto& slot : kit.slots) {
        int largestOption = 0;
        for (const auto& option : slot.second.options)
            largestOption = std::max(largestOption, shapesIn(option.second.parts));
        shapes += largestOption;
    }
    return shapes;
}

} // namespace fauna
