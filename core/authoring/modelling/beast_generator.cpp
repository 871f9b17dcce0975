#include "modelling/beast_generator.h"

#include "analysis/health_check.h"
#include "catalog/compile.h"
#include "modelling/kit_bones.h"
#include "modelling/kit_edits.h"

namespace fauna {
namespace {

template <class Items> const auto& pick(Random& random, const Items& items) {
    return *std::next(items.begin(), random.below(countOf(items)));
}

/// The middle of the thickest solid that `suits`, and how thick it is.
template <class Suits> std::optional<std::pair<AttachPoint, double>> thickest(const Kit& kit, Suits&& suits) {
    std::optional<std::pair<AttachPoint, double>> best;
    for (const auto& entry : kit.parts)
        for (const Point& point : entry.second.points) {
            const std::string& bone = boneOf(entry.second, point);
            if (isBallOrTube(entry.second.shape) && !bone.empty() && suits(*kit.bones.find(bone)) &&
                (!best || point.radius.along.z > best->second))
                best = {{bone, drawnFrame(kit, bone).place(point.at)}, point.radius.along.z};
        }
    return best;
}

/// A shelf's kit says where it goes by the name of its one bone: `head`, or else the body.
void graft(Kit& kit, const std::string& id, const Kit& feature) {
    const bool onHead = feature.bones.find("head") != nullptr;
    auto spot = thickest(kit, [&](const Bone& bone) { return (bone.look == Look::Face) == onHead; });
    spot = spot ? spot : thickest(kit, [](const Bone&) { return true; });
    if (!spot || kit.slots.find("extra_" + id) != nullptr)
        return;
    AttachPoint attachPoint = spot->first;
    attachPoint.at = attachPoint.at + feature.bones.begin()->second.at * spot->second;
    // More legs go between those that it has.
    if (feature.parts.begin()->second.isFoot())
        attachPoint.at = drawnFrame(kit, attachPoint.bone).origin;
    const std::string slot = "extra_" + id;
    attachPoint.option = {"slots", slot, "options", id};
    kit.slots[slot].options[id].words = lowered(feature.name);
    attachParts(kit, feature, attachPoint);
}

/// A mask has no room for the shelf's parts, so it grows a streamer from its hindmost pixel.
void lengthenTail(Mask& mask) {
    for (Picture& frame : mask.side) {
        const auto start = [](const std::string& row) { return row.find_first_not_of('.'); };
        const auto hindmost = std::min_element(
            frame.begin(), frame.end(), [&](const auto& a, const auto& b) { return start(a) < start(b); });
        if (hindmost == frame.end() || start(*hindmost) == std::string::npos || hindmost->size() > 28)
            continue;
        const std::size_t from = start(*hindmost);
        for (std::string& row : frame)
            row.insert(0, "...");
        hindmost->replace(from, 3, "xxx");
    }
}

/// A slot that adds solids, but nothing to stand on or see with.
bool isSpare(const Slot& slot) {
    bool hasSolid = false;
    for (const auto& option : slot.options)
        for (const auto& [id, part] : option.second.parts) {
            if (part.isFoot() || part.can(Capability::Eye))
                return false;
            hasSolid = hasSolid || isSolid(part.shape);
        }
    return hasSolid;
}

void dropFeature(Kit& kit, Species& species, Random& random) {
    Names spare;
    for (const auto& [id, slot] : kit.slots)
        if (isSpare(slot))
            spare.push_back(id);
    if (spare.empty())
        return;
    const std::string slot = pick(random, spare);
    const std::string none = freeKey(kit.slots[slot].options, "missing");
    kit.slots[slot].options[none] = {.weight = 0, .words = "no " + replaced(slot, "_", " ")};
    species.slots[slot] = {{none, 1}};
}

struct Beast {
    Kit kit;
    Species species;
};

Beast sketchBeast(Kit kit, const Pack& shelf, Random& random) {
    constexpr std::array coats{"orange", "yellow", "white", "grey"};
    constexpr std::array accents{"brown", "slate", "black"};
    constexpr double exaggeration = 1.3;
    Species species{.massKg = kit.massKg};
    kit.growsOn = {};
    species.coat = {{"flank", pick(random, coats)}, {"accent", pick(random, accents)}};
    for (const auto& [id, gene] : kit.genes) {
        const double value =
            std::clamp(tidied(exaggeration * random.between(gene.range.low, gene.range.high)), -9.0, 9.0);
        species.genes[id] = {tidied(value - 0.15), tidied(value + 0.15)};
    }
    for (const auto& [id, slot] : kit.slots)
        if (!slot.options.empty())
            species.slots[id] = {{pick(random, slot.options).first, 1}};
    if (random.chance(0.5))
        dropFeature(kit, species, random);
    lengthenTail(kit.mask);
    for (int extra = kit.mask.side.empty() ? 1 + random.below(2) : 0; extra > 0; --extra) {
        const auto& [id, feature] = pick(random, shelf.kits);
        graft(kit, id, *feature);
    }

    return {std::move(kit), std::move(species)};
}

/// Whether it is whole and has its eyes. A feature may well hide a part of the kit.
bool isSound(Beast beast, const Pack& pack) {
    beast.species.kit = "beast";
    const Result<CatalogPtr> compiled = compile({.palettes = pack.palettes,
                                                 .kits = {{"beast", beast.kit}},
                                                 .gaits = pack.gaits,
                                                 .species = {{"beast", beast.species}},
                                                 .terrains = pack.terrains});
    if (!compiled)
        return false;
    const std::vector<HealthFinding> findings = checkHealth(
        (*compiled)->species.front(), (*compiled)->defaultPalette, {.seeds = 6, .geneExtremes = false});
    return std::all_of(findings.begin(), findings.end(), [](const HealthFinding& finding) {
        return finding.kind == HealthFinding::Kind::Hidden;
    });
}

} // namespace

std::string inventName(Seed seed) {
    constexpr std::array starts{"Bram", "Dun", "Fen",  "Gor", "Hol",  "Kes", "Lum", "Mor",
                                "Nib",  "Pel", "Quil", "Ros", "Skar", "Tam", "Vor", "Wend"};
    constexpr std::array middles{"a", "e", "i", "o", "u", "ow", "er", "in", "al"};
    constexpr std::array ends{"back", "dle", "gan", "kin",  "let", "mox",
                              "rel",  "sk",  "th",  "wick", "x",   "zle"};
    Random random(keyed(seed, "name"));
    std::string name = pick(random, starts);
    name += pick(random, middles);
    return name + pick(random, ends);
}

EntityRef inventBeast(Pack& pack, const std::string& kitId, const Pack& shelf, Seed seed) {
    constexpr int attempts = 12;
    Random random(keyed(seed, "beast"));
    Beast beast = sketchBeast(*pack.kits.at(kitId), shelf, random);
    for (int attempt = 1; attempt < attempts && !isSound(beast, pack); ++attempt)
        beast = sketchBeast(*pack.kits.at(kitId), shelf, random);

    beast.kit.name = beast.species.name = inventName(seed);
    beast.species.kit = freeId(pack, Section::Kits, toId(beast.species.name));
    EntityRef added{Section::Species, freeId(pack, Section::Species, toId(beast.species.name))};
    pack.kits.emplace(beast.species.kit, std::move(beast.kit));
    pack.species.emplace(added.id, std::move(beast.species));
    return added;
}

} // namespace fauna
