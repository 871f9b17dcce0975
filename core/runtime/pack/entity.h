#pragma once

#include "pack/pack.h"
#include "pack/schema.h"

// A pack's entities as trees, for code that treats every kind alike.
namespace fauna {

inline constexpr std::array sections{Section::Palettes, Section::Kits,     Section::Gaits, Section::Species,
                                     Section::Biomes,   Section::Terrains, Section::Maps};

/// "kits" for Section::Kits; "pack" for Section::None.
[[nodiscard]] std::string_view folderOf(Section section);
/// "kit" for Section::Kits.
[[nodiscard]] std::string_view nounOf(Section section);
/// Section::None if the folder is not a section's.
[[nodiscard]] Section sectionOf(std::string_view folder);

/// Names one entity. The default names the pack's own settings.
struct EntityRef {
    Section section = Section::None;
    std::string id = {};

    [[nodiscard]] bool isSettings() const { return section == Section::None; }
    /// {"kits", "hoofed"}; empty for the settings.
    [[nodiscard]] Path path() const;
    /// "kits/hoofed", or "pack" for the settings.
    [[nodiscard]] std::string text() const;

    bool operator==(const EntityRef&) const = default;
    bool operator<(const EntityRef& other) const {
        return std::tie(section, id) < std::tie(other.section, other.id);
    }
};

/// The entity that a path from the pack's root leads into.
[[nodiscard]] EntityRef entityAt(const Path& path);

/// Reads "kits/hoofed", "kits/hoofed.yaml" or "pack", and requires that the pack has it.
[[nodiscard]] Result<EntityRef> findEntity(const Pack& pack, std::string_view text);

/// Ids become file names, so they hold only letters, digits, `_`, `-` and inner spaces.
[[nodiscard]] bool isValidId(std::string_view id);
inline constexpr std::string_view idRule = "an id has 1 to 80 letters, digits, '_', '-' or inner spaces";

/// Whether Windows keeps the name for a device, as it does `con` and `nul`, so that no file there can have
/// it.
[[nodiscard]] bool isDeviceName(std::string_view id);

/// A valid lower-case id that resembles `text`.
[[nodiscard]] std::string toId(std::string_view text);

/// `wanted`, with a number added if the section already has it in any letter case, or it is a device name.
[[nodiscard]] std::string freeId(const Pack& pack, Section section, const std::string& wanted);

[[nodiscard]] const Schema& schemaOf(Section section);
[[nodiscard]] Names idsOf(const Pack& pack, Section section);
/// The settings, then every entity in section and id order.
[[nodiscard]] std::vector<EntityRef> entitiesOf(const Pack& pack);
[[nodiscard]] bool contains(const Pack& pack, const EntityRef& entity);
/// Whether it is one of the standard terrains, which a pack can name without having a file for it.
[[nodiscard]] bool isStandard(const EntityRef& entity);
/// The ids that a reference to the section may hold.
[[nodiscard]] Names nameableIdsOf(const Pack& pack, Section section);
/// Whether the entity is equal in both packs, or absent from both.
[[nodiscard]] bool sameEntity(const Pack& a, const Pack& b, const EntityRef& entity);

// These three require that the pack has the entity.
[[nodiscard]] Tree entityTree(const Pack& pack, const EntityRef& entity);
[[nodiscard]] std::string entityName(const Pack& pack, const EntityRef& entity);
[[nodiscard]] Provenance provenanceOf(const Pack& pack, const EntityRef& entity);

/// Adds or replaces an entity from a typed tree. A replaced one keeps its provenance unless given another.
void setEntity(Pack& pack, const EntityRef& entity, const Tree& typed, Provenance provenance = {});
void eraseEntity(Pack& pack, const EntityRef& entity);

} // namespace fauna
