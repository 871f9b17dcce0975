#pragma once

#include "pack/clip.h"
#include "pack/conditions.h"
#include "pack/movement.h"
#include "pack/terrain.h"

namespace fauna {

/// Ramps by role.
using Coat = IdMap<std::string>;

inline constexpr Range weightRange{0, 1e9};

struct Gene {
    Interval<double> range = {-1, 1};
    double size = 0;
    std::string seededAs = {};
    bool operator==(const Gene&) const = default;
};

constexpr auto fields(Tag<Gene>) {
    return std::tuple{
        Field{&Gene::range,
              {.key = "range",
               .range = {-10, 10},
               .help = "The values that seeds draw from. At 0 the kit is as drawn."}},
        Field{&Gene::size,
              {.key = "size",
               .unit = "x",
               .range = {-1, 1},
               .help = "What one unit adds to the whole animal's scale."}},
        Field{&Gene::seededAs,
              {.key = "seeded_as", .help = "The id that seeds know it by, if it has been renamed."}}};
}

struct Pose {
    double weight = 1;
    bool operator==(const Pose&) const = default;
};

constexpr auto fields(Tag<Pose>) {
    return std::tuple{Field{&Pose::weight,
                            {.key = "weight",
                             .range = weightRange,
                             .help = "How often a pause takes this pose. Standing weighs 1."}}};
}

struct Option {
    double weight = 1;
    std::string words = {};
    Names excludes = {};
    Coat coat = {};
    IdMap<Part> parts = {};
    std::string seededAs = {};
    bool operator==(const Option&) const = default;
};

constexpr auto fields(Tag<Option>) {
    return std::tuple{
        Field{&Option::weight,
              {.key = "weight", .range = weightRange, .help = "Its odds against the slot's other options."}},
        Field{&Option::words,
              {.key = "words",
               .label = "Described as",
               .help = "How a description names it, such as `branching antlers`."}},
        Field{&Option::excludes,
              {.key = "excludes",
               .maxItems = 64,
               .suggests = NameSet::Options,
               .label = "Never with",
               .help = "Options that never appear with it, each as `slot/option`."}},
        Field{&Option::coat,
              {.key = "coat",
               .maxItems = 32,
               .suggests = NameSet::Ramps,
               .suggestsKeys = NameSet::Roles,
               .help = "Roles that it recolours."}},
        Field{&Option::parts, {.key = "parts", .maxItems = 64, .help = "Parts that it adds."}},
        Field{&Option::seededAs,
              {.key = "seeded_as", .help = "The id that seeds know it by, if it has been renamed."}}};
}

struct Slot {
    std::string within = {};
    IdMap<Option> options = {};
    std::string seededAs = {};
    bool operator==(const Slot&) const = default;
};

constexpr auto fields(Tag<Slot>) {
    return std::tuple{
        Field{&Slot::within,
              {.key = "within",
               .suggests = NameSet::Options,
               .label = "Only with",
               .help =
                   "Nests it in an option, written `slot/option`: only specimens with that option fill it."}},
        Field{&Slot::options, {.key = "options", .maxItems = 64, .help = "A seed picks one of these."}},
        Field{&Slot::seededAs,
              {.key = "seeded_as", .help = "The id that seeds know it by, if it has been renamed."}}};
}

struct Countershading {
    double backLine = 0.75, bellyLine = 0.25, strength = 1;
    bool operator==(const Countershading&) const = default;
};

constexpr auto fields(Tag<Countershading>) {
    return std::tuple{Field{&Countershading::backLine,
                            {.key = "back_line",
                             .range = {0, 1},
                             .help = "The back starts at this share of a part's height."}},
                      Field{&Countershading::bellyLine,
                            {.key = "belly_line",
                             .range = {0, 1},
                             .help = "The belly ends at this share of a part's height."}},
                      Field{&Countershading::strength,
                            {.key = "strength",
                             .range = {0, 1},
                             .help = "At 1, back and belly wear their own ramps; at 0, the flank's; between, "
                                     "its shade and light."}}};
}

struct Camera {
    Vec3 yaw = {0, 34, 64};
    Vec3 pitch = {12, 22, 22};
    double facePitch = 10;
    double faceAway = 30;
    bool operator==(const Camera&) const = default;
};

constexpr auto fields(Tag<Camera>) {
    return std::tuple{
        Field{&Camera::yaw,
              {.key = "yaw",
               .unit = "degrees",
               .range = {-90, 90},
               .label = "Body turn",
               .help = "How far the body turns in the side, diagonal and end-on facings."}},
        Field{&Camera::pitch,
              {.key = "pitch",
               .unit = "degrees",
               .range = {0, 90},
               .label = "Looks down by",
               .help = "How far the camera looks down in the same three."}},
        Field{&Camera::facePitch,
              {.key = "face_pitch",
               .unit = "degrees",
               .range = {0, 90},
               .label = "Looks down on face",
               .help = "How far it looks down on a face."}},
        Field{
            &Camera::faceAway,
            {.key = "face_away",
             .unit = "degrees",
             .range = {0, 90},
             .label = "Face turn from behind",
             .help =
                 "How far a face turns from profile when the animal walks away. Up to 40, its eye shows."}}};
}

struct Shadow {
    double length = 0, width = 0;
    bool operator==(const Shadow&) const = default;
};

constexpr auto fields(Tag<Shadow>) {
    return std::tuple{
        Field{&Shadow::length,
              {.key = "length", .unit = "px", .range = {0, 64}, .help = "Along the body; 0 for none."}},
        Field{&Shadow::width, {.key = "width", .unit = "px", .range = {0, 64}, .help = "Across the body."}}};
}

struct Letter {
    std::string colour = "flank";
    double chance = 1;
    std::string otherwise = {};
    bool operator==(const Letter&) const = default;
};

constexpr auto fields(Tag<Letter>) {
    return std::tuple{
        Field{&Letter::colour, {.key = "colour", .suggests = NameSet::Colours, .help = "A role or ramp."}},
        Field{&Letter::chance,
              {.key = "chance", .range = {0, 1}, .help = "The share of seeds that show it."}},
        Field{&Letter::otherwise,
              {.key = "otherwise",
               .suggests = NameSet::Colours,
               .help = "The colour for the other seeds; clear if empty."}}};
}

struct Mask {
    std::vector<Picture> side = {}, front = {}, back = {}, perch = {};
    bool outline = false;
    bool operator==(const Mask&) const = default;
};

constexpr auto fields(Tag<Mask>) {
    return std::tuple{
        Field{&Mask::side,
              {.key = "side",
               .maxItems = 32,
               .help = "Frames facing right, each a list of rows of legend letters; `.` is clear."}},
        Field{&Mask::front,
              {.key = "front", .maxItems = 32, .help = "Frames facing the viewer; the side's if empty."}},
        Field{&Mask::back,
              {.key = "back", .maxItems = 32, .help = "Frames facing away; the side's if empty."}},
        Field{&Mask::perch,
              {.key = "perch", .maxItems = 32, .help = "A frame facing right, for a flier that has landed."}},
        Field{&Mask::outline, {.key = "outline", .help = "Draws the dark outline round it."}}};
}

struct Kit {
    std::string name = {};
    Movements moves = {Movement::Walk};
    bool sideways = false;
    std::optional<double> waterline = {};
    std::string covering = {};
    double massKg = 10;
    int shapeBudget = 60;
    Names gaits = {};
    IdMap<double> growsOn = {};
    bool blooms = false;
    bool onlyIfListed = false;
    Camera camera = {};
    Shadow shadow = {};
    Coat coat = {};
    Countershading countershading = {};
    IdMap<Gene> genes = {};
    IdMap<Pose> poses = {};
    IdMap<Clip> clips = {};
    IdMap<Bone> bones = {};
    IdMap<Part> parts = {};
    IdMap<Slot> slots = {};
    IdMap<Letter> legend = {};
    Mask mask = {};
    bool operator==(const Kit&) const = default;

    /// The way of moving in which it is drawn.
    [[nodiscard]] Movement usualMode() const { return moves.empty() ? Movement::Walk : moves.front(); }
    /// Whether it can move in that way besides its usual one.
    [[nodiscard]] bool canAlso(Movement mode) const { return mode != usualMode() && isListed(mode, moves); }
};

/// What keys the draws of a gene, slot or option.
template <class T> [[nodiscard]] std::string_view seedKeyOf(std::string_view id, const T& drawn) {
    return drawn.seededAs.empty() ? id : drawn.seededAs;
}

/// How one option names another.
[[nodiscard]] inline std::string optionName(std::string_view slot, std::string_view option) {
    return std::string(slot).append("/").append(option);
}

[[nodiscard]] inline Names optionNames(const Kit& kit) {
    Names all;
    for (const auto& [id, slot] : kit.slots)
        for (const auto& option : slot.options)
            all.push_back(optionName(id, option.first));
    return all;
}

/// The ids of the parts on whose tips others may sit, in the kit itself and in its options.
[[nodiscard]] inline Names tipNamesOf(const Kit& kit) {
    Names all;
    const auto collect = [&](const IdMap<Part>& parts) {
        for (const auto& [id, part] : parts)
            if (part.hasTip() && indexOf(all, id) < 0)
                all.push_back(id);
    };
    collect(kit.parts);
    for (const auto& slot : kit.slots)
        for (const auto& option : slot.second.options)
            collect(option.second.parts);
    return all;
}

/// The poses that a clip's keys may name.
[[nodiscard]] inline Names poseNamesOf(const Kit& kit) {
    Names all = idsOf(kit.poses);
    for (const std::string_view name : builtInPoseNames)
        if (indexOf(all, name) < 0)
            all.emplace_back(name);
    for (const Movement mode : kit.moves)
        if (kit.canAlso(mode) && indexOf(all, nameOf(mode)) < 0)
            all.emplace_back(nameOf(mode));
    return all;
}

constexpr auto fields(Tag<Kit>) {
    return std::tuple{
        Field{&Kit::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Kit::moves,
              {.key = "moves",
               .maxItems = 3,
               .label = "Can",
               .help = "Its ways of moving, the usual one first. Walkers keep to land and swimmers to water; "
                       "fliers go anywhere."}},
        Field{&Kit::sideways,
              {.key = "sideways", .label = "Walks sideways", .help = "It walks sideways, as a crab does."}},
        Field{&Kit::waterline,
              {.key = "waterline",
               .range = {0, 1},
               .label = "Floats this deep",
               .help = "How deep a walker or a flier floats: 0 is its belly and 1 its back. By default it is "
                       "0.3 if it can fly, and 0.65 if not."}},
        Field{&Kit::covering,
              {.key = "covering",
               .label = "Covered in",
               .help = "What descriptions say that it is covered in, such as `fur`."}},
        Field{&Kit::massKg,
              {.key = "mass_kg",
               .unit = "kg",
               .range = {1e-9, 1e6},
               .label = "Mass as drawn",
               .help = "The mass of the body as it is drawn."}},
        Field{&Kit::shapeBudget,
              {.key = "shape_budget",
               .unit = "shapes",
               .range = {1, 1000},
               .help = "The most shapes that one specimen should have. The editor's meter shows it."}},
        Field{&Kit::gaits,
              {.key = "gaits",
               .refersTo = Section::Gaits,
               .maxItems = 16,
               .help = "Its gaits, the usual one first. With none, it uses a gait's defaults."}},
        Field{&Kit::growsOn,
              {.key = "grows_on",
               .unit = "per tile",
               .range = {0, 1},
               .refersTo = Section::Terrains,
               .maxItems = maxTerrains,
               .help = "Makes it scenery: its chance of standing on a tile of each terrain."}},
        Field{&Kit::blooms,
              {.key = "blooms", .label = "Draws insects", .help = "For scenery: insects visit it."}},
        Field{&Kit::onlyIfListed,
              {.key = "only_if_listed",
               .label = "Only where listed",
               .help = "For scenery: it grows only in biomes whose `scenery` names it."}},
        Field{&Kit::camera, {.key = "camera", .help = "The angles from which this body plan reads best."}},
        Field{&Kit::shadow, {.key = "shadow", .help = "The oval on the ground beneath it."}},
        Field{&Kit::coat,
              {.key = "coat",
               .maxItems = 32,
               .suggests = NameSet::Ramps,
               .suggestsKeys = NameSet::Roles,
               .help = "A ramp for each role: back, flank, belly, marking, accent, eye, outline, or "
                       "one of your own."}},
        Field{&Kit::countershading,
              {.key = "countershading",
               .label = "Back and belly",
               .help = "Where back and belly meet the flank."}},
        Field{&Kit::genes,
              {.key = "genes", .maxItems = 32, .help = "Numbers that each seed draws, to drive morphs."}},
        Field{&Kit::poses,
              {.key = "poses", .maxItems = 16, .help = "Morphs that the animal holds while it pauses."}},
        Field{&Kit::clips,
              {.key = "clips",
               .maxItems = 32,
               .help = "Its own animations. One with the id of a stock clip replaces that."}},
        Field{&Kit::bones, {.key = "bones", .maxItems = 64, .help = "The skeleton."}},
        Field{&Kit::parts,
              {.key = "parts",
               .maxItems = 128,
               .help = "What every specimen has. Later patches and dots cover earlier ones."}},
        Field{&Kit::slots,
              {.key = "slots", .maxItems = 32, .help = "Features that differ from seed to seed."}},
        Field{&Kit::legend,
              {.key = "legend",
               .maxItems = 52,
               .label = "Pixel letters",
               .help = "The letters of stamps and of the mask."}},
        Field{&Kit::mask,
              {.key = "mask",
               .label = "Pixel frames",
               .help = "Pixel frames, drawn in place of parts, for the smallest animals."}}};
}

} // namespace fauna
