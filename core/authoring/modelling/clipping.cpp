#include "modelling/clipping.h"

#include "catalog/catalog.h"
#include "edits/entity_edits.h"
#include "edits/value_edits.h"
#include "modelling/kit_bones.h"
#include "modelling/kit_transplant.h"
#include "modelling/palette_edits.h"

#include <cassert>
#include <set>

namespace fauna {
namespace {

std::optional<Clipping::Kind> kindOf(const PackItem& item) {
    if (item.path.empty() && !item.entity.isSettings())
        return Clipping::Kind::Entities;
    if (item.isSpawnRow())
        return Clipping::Kind::SpawnRows;
    if (item.entity.section == Section::Kits && item.path.size() > 1)
        return Clipping::Kind::KitPieces;
    return std::nullopt;
}

std::vector<Path> pathsOf(const PackItems& items) {
    std::vector<Path> paths;
    for (const PackItem& item : items)
        paths.push_back(item.path);
    return paths;
}

/// Adds what an entity of `pack` depends on from `lender`, and so on. One species does not depend on another.
void addDependencies(Pack& pack, const Pack& lender, const EntityRef& entity) {
    for (const EntityRef& other : namedBy(pack, entity)) {
        const bool isRelation = entity.section == Section::Species && other.section == Section::Species;
        if (isRelation || contains(pack, other) || !contains(lender, other))
            continue;
        setEntity(pack, other, entityTree(lender, other), provenanceOf(lender, other));
        addDependencies(pack, lender, other);
    }
}

/// The names of the ramps and roles that a pack's kits and species use.
std::set<std::string> coloursUsedIn(const Pack& pack) {
    std::set<std::string> used;
    for (const EntityRef& entity : entitiesOf(pack)) {
        Tree tree = entityTree(pack, entity);
        walk(tree, schemaOf(entity.section), {}, [&](const Tree& value, const Schema& schema, const Path&) {
            if (schema.info.suggests == NameSet::Ramps || schema.info.suggests == NameSet::Colours)
                used.insert(value.text);
        });
    }
    return used;
}

/// Gives a pack those of the lender's own ramps that `user` uses and the pack lacks. They go into its first
/// palette, in that palette's likest inks. A pack with no palette gets one with the very colours.
void borrowRamps(Pack& pack, const Pack& lender, const Pack& user) {
    const SharedColours lent = sharedColoursOf(lender), own = sharedColoursOf(pack);
    const std::set<std::string> used = coloursUsedIn(user);
    const bool hadPalette = !pack.palettes.empty();
    for (const auto& entry : lent.ramps) {
        if (!used.contains(entry.first) || own.ramps.find(entry.first) != nullptr)
            continue;
        Shared<Palette>& home = hadPalette ? pack.palettes.begin()->second : pack.palettes["borrowed"];
        home.update([&](Palette& palette) {
            const RampInks& ramp = entry.second;
            for (const std::string& ink : {ramp.light, ramp.base, ramp.shade, ramp.edge})
                if (!hadPalette && lent.extraInks.find(ink) != nullptr &&
                    countOf(inkNamesOf(palette)) < maxInks)
                    palette.extraInks[ink] = *lent.extraInks.find(ink);
            palette.ramps[entry.first] =
                namedInks(palette, *planPalette({}, palette, lent).ramps.find(entry.first));
        });
    }
}

/// The entity that the pack has under that id, or under a numbering of it, that is just like the lent one.
std::optional<std::string> twinOf(const Pack& pack, const Pack& lent, const EntityRef& entity) {
    const Tree tree = entityTree(lent, entity);
    for (const std::string& id : idsOf(pack, entity.section))
        if ((id == entity.id || id.starts_with(entity.id + "_")) &&
            entityTree(pack, {entity.section, id}) == tree)
            return id;
    return std::nullopt;
}

/// Gives each lent entity the id that it is to have in the pack, and says which of them are to be written.
std::set<EntityRef> settleIds(const Pack& pack, Pack& lent, PackItems& items, OnClash onClash) {
    std::set<EntityRef> written;
    // Whatever an entity names is settled before it, since that decides whether it has a twin.
    for (const Section section : {Section::Terrains, Section::Palettes, Section::Gaits, Section::Kits,
                                  Section::Species, Section::Biomes, Section::Maps})
        for (const std::string& id : idsOf(lent, section)) {
            const EntityRef entity{section, id};
            const auto item = std::ranges::find(items, PackItem{entity});
            const bool isItem = item != items.end();
            const bool isOwnUsed =
                !isItem && contains(pack, entity) && section != Section::Kits && section != Section::Gaits;
            if (isOwnUsed)
                continue;
            if (isItem && onClash == OnClash::Replace && contains(pack, entity)) {
                written.insert(entity);
                continue;
            }
            const std::optional<std::string> twin =
                isItem && onClash == OnClash::AddCopy ? std::nullopt : twinOf(pack, lent, entity);
            std::string settled = twin.value_or(freeId(pack, section, id));
            while (settled != id && contains(lent, {section, settled}))
                settled = freeId(pack, section, freeId(lent, section, settled));
            if (settled != id)
                renameEntity(lent, entity, settled);
            if (isItem)
                item->entity.id = settled;
            if (settled != twin)
                written.insert({section, settled});
        }
    return written;
}

/// Puts the entities of `lent` in the pack. `items` are those that were asked for; their ids are updated.
void addEntities(Pack& pack, Pack& lent, PackItems& items, OnClash onClash) {
    for (const std::string& id : idsOf(lent, Section::Species))
        for (const EntityRef& other : namedBy(lent, {Section::Species, id}))
            if (other.section == Section::Species && !contains(lent, other) && !contains(pack, other))
                eraseWithUses(lent, other);
    for (const EntityRef& entity : settleIds(pack, lent, items, onClash))
        setEntity(pack, entity, entityTree(lent, entity), provenanceOf(lent, entity));
}

/// The palette in which a clipping carries ramps. It is never pasted as a whole.
void dropCarrier(Pack& lent, const PackItems& items) {
    const EntityRef carrier{Section::Palettes, "borrowed"};
    if (std::ranges::find(items, PackItem{carrier}) == items.end() && usersOf(lent, carrier).empty())
        eraseEntity(lent, carrier);
}

PackItems pasteKitPieces(Pack& pack, const Clipping& clipping, const PackItem& target) {
    const Shared<Kit> from = clipping.pack.kits.at(clipping.items.front().entity.id);
    PackItems pasted;
    pack.kits.at(target.entity.id).update([&](Kit& kit) {
        const Path& at = target.path;
        const bool isInOption =
            at.size() >= 4 && at[0] == "slots" && indexOf(optionNames(kit), optionName(at[1], at[3])) >= 0;
        const Path option = isInOption ? Path(at.begin(), at.begin() + 4) : Path{};
        for (Path& path : transplant(*from, pathsOf(clipping.items), kit, option))
            pasted.push_back({target.entity, std::move(path)});
        // A marking with nothing left to lie on goes on whatever is under it.
        const Names groups = planKit(kit, {}, {}).groups;
        for (const PackItem& item : pasted)
            if (Part* part = findPart(kit, item.path))
                std::erase_if(part->over,
                              [&](const std::string& group) { return indexOf(groups, group) < 0; });
        dropDeadLinks(kit);
    });
    fitToKit(pack, target.entity.id);
    return pasted;
}

PackItems pasteSpawnRows(Pack& pack, Pack lent, const PackItems& items, const PackItem& target) {
    const EntityRef source = items.front().entity;
    const Shared<Biome> from = lent.biomes.at(source.id);
    eraseEntity(lent, source);
    // A species that the pack has needs nothing more from the clipping.
    PackItems missing;
    for (const std::string& id : idsOf(lent, Section::Species))
        if (!pack.species.contains(id))
            missing.push_back({{Section::Species, id}});
    if (!missing.empty())
        paste(pack, copyFrom(lent, missing), {}, OnClash::ReuseIfSame);

    PackItems pasted;
    pack.biomes.at(target.entity.id).update([&](Biome& biome) {
        int row = countOf(biome.spawns);
        if (target.isSpawnRow())
            row = std::min(positionOf(target.path[1]) + 1, row);
        for (const PackItem& item : items) {
            biome.spawns.insert(biome.spawns.begin() + row, from->spawns[positionOf(item.path[1])]);
            pasted.push_back({target.entity, Path{"spawns"} / row++});
        }
    });
    return pasted;
}

bool has(const Pack& pack, const PackItem& item) {
    return contains(pack, item.entity) && namesField(item.entity.section, item.path) &&
           getValue(pack, item.entity, item.path);
}

} // namespace

Clipping::Kind Clipping::kind() const {
    assert(!items.empty());
    return *kindOf(items.front());
}

Clipping copyFrom(const Pack& pack, const PackItems& items) {
    Clipping clipping;
    PackItems chosen;
    for (const PackItem& item : items) {
        const bool isLikeFirst =
            chosen.empty() || (kindOf(item) == kindOf(chosen.front()) &&
                               (item.path.empty() || item.entity == chosen.front().entity));
        if (kindOf(item) && isLikeFirst && has(pack, item))
            chosen.push_back(item);
    }
    if (chosen.empty())
        return clipping;

    const EntityRef first = chosen.front().entity;
    if (kindOf(chosen.front()) == Clipping::Kind::KitPieces) {
        Kit kit;
        for (Path& path : transplant(*pack.kits.at(first.id), pathsOf(chosen), kit))
            clipping.items.push_back({first, std::move(path)});
        clipping.pack.kits.emplace(first.id, std::move(kit));
    } else if (chosen.front().isSpawnRow()) {
        std::ranges::sort(chosen, {}, [](const PackItem& item) { return positionOf(item.path[1]); });
        Biome biome;
        for (const PackItem& item : chosen) {
            clipping.items.push_back({first, Path{"spawns"} / countOf(biome.spawns)});
            biome.spawns.push_back(pack.biomes.at(first.id)->spawns[positionOf(item.path[1])]);
        }
        clipping.pack.biomes.emplace(first.id, std::move(biome));
    } else {
        clipping.items = chosen;
        for (const PackItem& item : chosen)
            setEntity(clipping.pack, item.entity, entityTree(pack, item.entity),
                      provenanceOf(pack, item.entity));
    }
    for (const PackItem& item : clipping.items)
        addDependencies(clipping.pack, pack, item.entity);
    borrowRamps(clipping.pack, pack, Pack(clipping.pack));
    return clipping;
}

std::string refusalOfPaste(const Pack& pack, const Clipping& clipping, const PackItem& target) {
    const auto isSound = [&](const PackItem& item) {
        return kindOf(item) && kindOf(item) == kindOf(clipping.items.front()) && has(clipping.pack, item) &&
               (item.path.empty() || item.entity == clipping.items.front().entity);
    };
    if (clipping.items.empty() || !std::ranges::all_of(clipping.items, isSound))
        return "there is nothing here to paste; copy a part, a row or an entity first";
    const Section section = contains(pack, target.entity) ? target.entity.section : Section::None;
    if (clipping.kind() == Clipping::Kind::KitPieces && section != Section::Kits)
        return "these are pieces of a kit; open the kit that is to have them first";
    if (clipping.kind() == Clipping::Kind::SpawnRows && section != Section::Biomes)
        return "these are spawn rows; open the biome that is to have them first";
    return {};
}

PackItems paste(Pack& pack, const Clipping& clipping, const PackItem& target, OnClash onClash) {
    assert(refusalOfPaste(pack, clipping, target).empty());
    PackItems pasted = clipping.items;
    if (clipping.kind() == Clipping::Kind::KitPieces) {
        pasted = pasteKitPieces(pack, clipping, target);
    } else if (clipping.kind() == Clipping::Kind::SpawnRows) {
        return pasteSpawnRows(pack, clipping.pack, clipping.items, target);
    } else {
        Pack lent = clipping.pack;
        dropCarrier(lent, pasted);
        addEntities(pack, lent, pasted, onClash);
    }
    borrowRamps(pack, clipping.pack, clipping.pack);
    return pasted;
}

void removeItems(Pack& pack, PackItems items) {
    // Later rows go first, so that the positions of the others hold.
    std::ranges::stable_sort(items, std::greater(), [](const PackItem& item) {
        return item.path.empty() ? -1 : positionOf(item.path.back());
    });
    for (const PackItem& item : items) {
        if (item.path.size() < 2 || !has(pack, item))
            continue;
        if (item.entity.section == Section::Kits)
            removeFromKit(pack, item.entity.id, item.path);
        else
            removeValue(pack, item.entity, item.path);
    }
}

} // namespace fauna
