#include "pack/entity.h"

#include "pack/reflection.h"

#include <cassert>

namespace fauna {
namespace {

constexpr std::size_t maxIdLength = 80;
constexpr std::array<std::string_view, 8> folders{"pack",    "palettes", "kits",     "gaits",
                                                  "species", "biomes",   "terrains", "maps"};
constexpr std::array<std::string_view, 8> nouns{"pack",    "palette", "kit",     "gait",
                                                "species", "biome",   "terrain", "map"};

/// Calls `use` with a pointer to the member of Pack that holds the section.
template <class Use> decltype(auto) withSection(Section section, Use&& use) {
    switch (section) {
    case Section::Palettes:
        return use(&Pack::palettes);
    case Section::Kits:
        return use(&Pack::kits);
    case Section::Gaits:
        return use(&Pack::gaits);
    case Section::Species:
        return use(&Pack::species);
    case Section::Terrains:
        return use(&Pack::terrains);
    case Section::Maps:
        return use(&Pack::maps);
    default:
        assert(section == Section::Biomes);
        return use(&Pack::biomes);
    }
}

template <class Use> decltype(auto) withEntity(const Pack& pack, const EntityRef& entity, Use&& use) {
    if (entity.isSettings())
        return use(pack.settings);
    return withSection(entity.section, [&](auto member) { return use((pack.*member).at(entity.id)); });
}

template <class T> void assign(Shared<T>& entity, const Tree& typed, const Provenance& provenance) {
    T value;
    reflection::fromTree(typed, value);
    entity = {std::move(value), provenance ? provenance : entity.provenance()};
}

template <class T> Schema describeEntity(Section section) {
    return reflection::describe(T{}, {.key = nounOf(section), .help = {}});
}

bool isIdCharacter(char c) {
    return isLetter(c) || isDigit(c) || c == '_' || c == '-' || !isAscii(c);
}

} // namespace

std::string_view folderOf(Section section) {
    return folders.at(static_cast<std::size_t>(section));
}

std::string_view nounOf(Section section) {
    return nouns.at(static_cast<std::size_t>(section));
}

Section sectionOf(std::string_view folder) {
    for (const Section section : sections)
        if (folderOf(section) == folder)
            return section;
    return Section::None;
}

Path EntityRef::path() const {
    return isSettings() ? Path{} : Path{std::string(folderOf(section)), id};
}

std::string EntityRef::text() const {
    return isSettings() ? "pack" : joined(path(), "/");
}

EntityRef entityAt(const Path& path) {
    const Section section = path.size() > 1 ? sectionOf(path[0]) : Section::None;
    return section == Section::None ? EntityRef{} : EntityRef{section, path[1]};
}

Result<EntityRef> findEntity(const Pack& pack, std::string_view text) {
    if (text.ends_with(".yaml"))
        text.remove_suffix(5);
    Names known;
    for (const EntityRef& entity : entitiesOf(pack)) {
        if (entity.text() == text)
            return {entity};
        known.push_back(entity.text());
    }
    return failure("the pack has no " + inQuotes(text) + "; " + suggestion(text, known));
}

bool isValidId(std::string_view id) {
    return !id.empty() && id.size() <= maxIdLength && trimmed(id) == id &&
           std::all_of(id.begin(), id.end(), [](char c) { return isIdCharacter(c) || c == ' '; });
}

bool isDeviceName(std::string_view id) {
    const std::string name = lowered(id);
    const bool isPort =
        name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && isDigit(name[3]);
    return isPort || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

std::string toId(std::string_view text) {
    constexpr std::size_t roomForNumber = 12;
    std::string id;
    for (const char c : lowered(text)) {
        if (id.size() >= maxIdLength - roomForNumber && !continuesCharacter(c))
            break;
        if (isIdCharacter(c) && c != '-')
            id += c;
        else if (!id.empty() && !id.ends_with('_'))
            id += '_';
    }
    if (id.ends_with('_'))
        id.pop_back();
    return id.empty() ? "unnamed" : id;
}

std::string freeId(const Pack& pack, Section section, const std::string& wanted) {
    Names taken = nameableIdsOf(pack, section);
    std::transform(taken.begin(), taken.end(), taken.begin(), lowered);
    std::string id = wanted;
    for (int number = 2; indexOf(taken, lowered(id)) >= 0 || isDeviceName(id); ++number)
        id = wanted + "_" + std::to_string(number);
    return id;
}

const Schema& schemaOf(Section section) {
    static const std::array schemas{
        describeEntity<Settings>(Section::None),    describeEntity<Palette>(Section::Palettes),
        describeEntity<Kit>(Section::Kits),         describeEntity<Gait>(Section::Gaits),
        describeEntity<Species>(Section::Species),  describeEntity<Biome>(Section::Biomes),
        describeEntity<Terrain>(Section::Terrains), describeEntity<Map>(Section::Maps)};
    return schemas.at(static_cast<std::size_t>(section));
}

Names idsOf(const Pack& pack, Section section) {
    return withSection(section, [&](auto member) { return idsOf(pack.*member); });
}

std::vector<EntityRef> entitiesOf(const Pack& pack) {
    std::vector<EntityRef> entities{EntityRef{}};
    for (const Section section : sections)
        for (std::string& id : idsOf(pack, section))
            entities.push_back({section, std::move(id)});
    return entities;
}

bool contains(const Pack& pack, const EntityRef& entity) {
    return entity.isSettings() ||
           withSection(entity.section, [&](auto member) { return (pack.*member).contains(entity.id); });
}

bool isStandard(const EntityRef& entity) {
    return entity.section == Section::Terrains && standardTerrains().find(entity.id) != nullptr;
}

Names nameableIdsOf(const Pack& pack, Section section) {
    return section == Section::Terrains ? idsOf(terrainsOf(pack)) : idsOf(pack, section);
}

bool sameEntity(const Pack& a, const Pack& b, const EntityRef& entity) {
    if (entity.isSettings())
        return a.settings == b.settings;
    if (!contains(a, entity) || !contains(b, entity))
        return contains(a, entity) == contains(b, entity);
    return withSection(entity.section,
                       [&](auto member) { return (a.*member).at(entity.id) == (b.*member).at(entity.id); });
}

Tree entityTree(const Pack& pack, const EntityRef& entity) {
    return withEntity(pack, entity, [](const auto& shared) { return reflection::toTree(*shared); });
}

std::string entityName(const Pack& pack, const EntityRef& entity) {
    if (isStandard(entity) && !contains(pack, entity))
        return displayName(entity.id, **standardTerrains().find(entity.id));
    const std::string id = entity.isSettings() ? "untitled_pack" : entity.id;
    return withEntity(pack, entity, [&](const auto& shared) { return displayName(id, *shared); });
}

Provenance provenanceOf(const Pack& pack, const EntityRef& entity) {
    return withEntity(pack, entity, [](const auto& shared) { return shared.provenance(); });
}

void setEntity(Pack& pack, const EntityRef& entity, const Tree& typed, Provenance provenance) {
    if (entity.isSettings())
        assign(pack.settings, typed, provenance);
    else
        withSection(entity.section,
                    [&](auto member) { assign((pack.*member)[entity.id], typed, provenance); });
}

void eraseEntity(Pack& pack, const EntityRef& entity) {
    withSection(entity.section, [&](auto member) { (pack.*member).erase(entity.id); });
}

} // namespace fauna
