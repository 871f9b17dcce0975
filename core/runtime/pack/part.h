#pragma once

#include "pack/field_table.h"
#include "pack/values.h"

#include "pack/movement.h"
#include <array>
#include <optional>

// The shapes that a kit hangs on its bones. Model space is x forward, y left, z up, in pixels.
namespace fauna {

inline constexpr Range coordinateRange{-100, 100};

struct PointMorph {
    Vec3 at = {};
    Radius radius = {};
    bool operator==(const PointMorph&) const = default;
};

constexpr auto fields(Tag<PointMorph>) {
    return std::tuple{
        Field{&PointMorph::at,
              {.key = "at", .unit = "px", .range = coordinateRange, .help = "Added to the position."}},
        Field{&PointMorph::radius,
              {.key = "radius", .unit = "px", .range = {-32, 32}, .help = "Added to the radius."}}};
}

struct Point {
    Vec3 at = {};
    Radius radius = {{0.5, 0.5, 0.5}};
    std::string bone = {};
    std::string colour = {};
    IdMap<PointMorph> morphs = {};
    bool operator==(const Point&) const = default;
};

constexpr auto fields(Tag<Point>) {
    return std::tuple{
        Field{&Point::at,
              {.key = "at",
               .unit = "px",
               .range = coordinateRange,
               .label = "Position",
               .help = "Forward, left and up from its bone."}},
        Field{&Point::radius,
              {.key = "radius",
               .unit = "px",
               .range = {0.1, 32},
               .help = "Half the thickness. Under 0.8, a tube or leg becomes a one-pixel line."}},
        Field{&Point::bone,
              {.key = "bone",
               .suggests = NameSet::Bones,
               .whenEmpty = "the part's",
               .help = "The bone that carries this point, if not the part's."}},
        Field{&Point::colour,
              {.key = "colour",
               .suggests = NameSet::Colours,
               .help = "A role or ramp, from this point onwards."}},
        Field{&Point::morphs,
              {.key = "morphs",
               .maxItems = 64,
               .suggestsKeys = NameSet::Morphs,
               .label = "Genes and poses",
               .help = "What one unit of each gene or pose adds."}}};
}

struct Step {
    double fold = 0, reach = 0, stroke = 1, lift = 1;
    bool operator==(const Step&) const = default;
};

constexpr auto fields(Tag<Step>) {
    return std::tuple{
        Field{&Step::fold,
              {.key = "fold",
               .unit = "px",
               .range = {-10, 10},
               .help = "How far the middle joints swing forward in the air: about 3 for a fore knee, "
                       "-1 for a hock."}},
        Field{&Step::reach,
              {.key = "reach",
               .unit = "px",
               .range = {-20, 20},
               .help = "Shifts the whole step forward while moving."}},
        Field{&Step::stroke,
              {.key = "stroke",
               .unit = "x",
               .range = {0, 4},
               .help = "Scales this foot's travel. Anything but 1 slides."}},
        Field{&Step::lift, {.key = "lift", .unit = "x", .range = {0, 4}, .help = "Scales the gait's lift."}}};
}

struct Bands {
    std::string colour = "marking";
    double spacing = 3, share = 0.34;
    bool operator==(const Bands&) const = default;
};

constexpr auto fields(Tag<Bands>) {
    return std::tuple{
        Field{&Bands::colour,
              {.key = "colour", .suggests = NameSet::Colours, .help = "The bands' role or ramp."}},
        Field{&Bands::spacing,
              {.key = "spacing", .unit = "px", .range = {1, 32}, .help = "From one band to the next."}},
        Field{&Bands::share, {.key = "share", .range = {0, 1}, .help = "How much of that a band covers."}}};
}

struct Wave {
    double amount = 0, length = 6;
    bool operator==(const Wave&) const = default;
};

constexpr auto fields(Tag<Wave>) {
    return std::tuple{
        Field{&Wave::amount, {.key = "amount", .unit = "px", .range = {0, 16}, .help = "Sideways swing."}},
        Field{&Wave::length,
              {.key = "length", .unit = "points", .range = {2, 64}, .help = "From crest to crest."}}};
}

enum class Shape { Ball, Tube, Leg, Polygon, Patch, Dots, Eye };
inline constexpr std::array<std::string_view, 7> shapeNames{"ball",  "tube", "leg", "polygon",
                                                            "patch", "dots", "eye"};
constexpr const auto& names(Tag<Shape>) {
    return shapeNames;
}

/// Solids make the silhouette; the other shapes colour it.
[[nodiscard]] constexpr bool isSolid(Shape shape) {
    return shape == Shape::Ball || shape == Shape::Tube || shape == Shape::Leg || shape == Shape::Polygon;
}

/// Whether a trunk, a neck or a head can be made of this shape.
[[nodiscard]] constexpr bool isBallOrTube(Shape shape) {
    return shape == Shape::Ball || shape == Shape::Tube;
}

[[nodiscard]] constexpr int minPoints(Shape shape) {
    if (shape == Shape::Polygon)
        return 3;
    return shape == Shape::Tube || shape == Shape::Leg ? 2 : 1;
}

enum class Shading { Flat, Round, Rim, Lit };
inline constexpr std::array<std::string_view, 4> shadingNames{"flat", "round", "rim", "lit"};
constexpr const auto& names(Tag<Shading>) {
    return shadingNames;
}

enum class LineWeight { Bare, Half, Outlined };
inline constexpr std::array<std::string_view, 3> lineWeightNames{"bare", "half", "outlined"};
constexpr const auto& names(Tag<LineWeight>) {
    return lineWeightNames;
}

enum class FarEye { Front, Turned, Always };
inline constexpr std::array<std::string_view, 3> farEyeNames{"front", "turned", "always"};
constexpr const auto& names(Tag<FarEye>) {
    return farEyeNames;
}

/// What a part is for.
enum class Capability { Foot, Mouth, Grasper, Eye, Wing, Fin };
inline constexpr std::array<std::string_view, 6> capabilityNames{"foot", "mouth", "grasper",
                                                                 "eye",  "wing",  "fin"};
constexpr const auto& names(Tag<Capability>) {
    return capabilityNames;
}

/// The facings that are drawn rather than mirrored, in Aspect's order.
inline constexpr std::array<std::string_view, 5> drawnFacingNames{"e", "se", "s", "ne", "n"};

/// Rows of legend letters.
using Picture = Names;

struct Part {
    Shape shape = Shape::Ball;
    std::string bone = {};
    std::string tipOf = {};
    std::string colour = "flank";
    std::string group = {};
    Names over = {};
    std::vector<Capability> capabilities = {};
    std::optional<bool> mirror = {};
    double tilt = 0;
    Shading shading = Shading::Flat;
    double roughness = 0;
    LineWeight line = LineWeight::Bare;
    bool toe = false;
    bool outline = true;
    std::optional<double> contour = {};
    std::optional<bool> shadeFar = {};
    double depthBias = 0;
    double minScale = 0;
    Movements modes = {};
    Step step = {};
    Wave wave = {};
    std::optional<Bands> bands = {};
    Picture stamp = {};
    IdMap<Picture> facingStamps = {};
    FarEye farEye = FarEye::Front;
    bool protrudes = false;
    bool floats = false;
    std::vector<Point> points = {};
    bool operator==(const Part&) const = default;

    /// A leg is a foot, and an eye an eye, unless it lists what it is.
    [[nodiscard]] bool can(Capability wanted) const {
        if (capabilities.empty())
            return (shape == Shape::Leg && wanted == Capability::Foot) ||
                   (shape == Shape::Eye && wanted == Capability::Eye);
        return std::find(capabilities.begin(), capabilities.end(), wanted) != capabilities.end();
    }
    [[nodiscard]] bool isFoot() const {
        return (shape == Shape::Leg || shape == Shape::Tube) && can(Capability::Foot) && tipOf.empty();
    }
    /// Whether other parts may sit on its last point.
    [[nodiscard]] bool hasTip() const {
        return (shape == Shape::Leg || shape == Shape::Tube) && tipOf.empty() && points.size() > 1;
    }
    [[nodiscard]] bool isMirrored() const {
        return mirror.value_or(shape == Shape::Leg || shape == Shape::Eye);
    }
    [[nodiscard]] bool shadesFarSide() const { return shadeFar.value_or(shape == Shape::Leg); }
    [[nodiscard]] double contourDepth() const { return contour.value_or(shape == Shape::Leg ? 3 : 1.5); }
};

constexpr auto fields(Tag<Part>) {
    return std::tuple{
        Field{&Part::shape,
              {.key = "shape",
               .help = "Balls, tubes, legs and polygons are solid. Patches, dots and eyes colour them."}},
        Field{&Part::bone,
              {.key = "bone",
               .suggests = NameSet::Bones,
               .whenEmpty = "the ground",
               .help = "The bone that carries it; the ground if empty."}},
        Field{&Part::tipOf,
              {.key = "tip_of",
               .suggests = NameSet::Tips,
               .label = "On the tip of",
               .help = "A leg or tube on whose last point it sits, in place of a bone. Its points are "
                       "measured from there, and it moves, turns and is mirrored with that limb."}},
        Field{&Part::colour,
              {.key = "colour",
               .suggests = NameSet::Colours,
               .help = "A role of the coat, or a ramp for a fixed colour. `coat` is back, flank or "
                       "belly by height."}},
        Field{&Part::group,
              {.key = "group",
               .suggests = NameSet::Groups,
               .forShapes = "ball tube leg polygon",
               .label = "Fuses with group",
               .help = "Solids of one group fuse, with no line between them. The default is the part's id."}},
        Field{&Part::over,
              {.key = "over",
               .maxItems = 32,
               .suggests = NameSet::Groups,
               .forShapes = "patch dots eye",
               .label = "Painted on",
               .whenEmpty = "all",
               .help = "The groups that a patch, dots or an eye may colour; all if empty."}},
        Field{&Part::capabilities,
              {.key = "capabilities",
               .maxItems = 12,
               .label = "Acts as",
               .help = "A foot follows the gait. A mouth grazes, drinks and pounces, and picks things up "
                       "unless there is a grasper. Wings and fins beat, unless their bone sways. By default "
                       "a leg is a foot, and an eye an eye."}},
        Field{&Part::mirror,
              {.key = "mirror",
               .label = "On both sides",
               .help = "Repeats it on the right side. Legs and eyes do by default."}},
        Field{&Part::tilt,
              {.key = "tilt",
               .unit = "degrees",
               .range = {-180, 180},
               .forShapes = "ball patch",
               .help = "Raises the front of a ball or patch."}},
        Field{&Part::shading,
              {.key = "shading",
               .forShapes = "ball tube leg patch",
               .help = "`round` shades the underside; `rim` also lights the top edge, and `lit` "
                       "the whole top."}},
        Field{&Part::roughness,
              {.key = "roughness",
               .range = {0, 2},
               .forShapes = "ball tube",
               .help = "Breaks the shading into clumps, for leaves, wool and stone."}},
        Field{&Part::line,
              {.key = "line",
               .forShapes = "tube leg",
               .label = "Thin line weight",
               .help = "How one-pixel stretches are outlined: 1, 2 or 3 px wide in all."}},
        Field{&Part::toe,
              {.key = "toe", .forShapes = "leg", .help = "Ends a leg with one pixel that points forward."}},
        Field{&Part::outline,
              {.key = "outline",
               .forShapes = "ball tube leg polygon",
               .help = "Draws the dark outline round it."}},
        Field{&Part::contour,
              {.key = "contour",
               .unit = "px",
               .range = {0, 100},
               .label = "Inner line from",
               .help = "How far it must stand in front of another group to be lined: 1.5 by "
                       "default, 3 for legs."}},
        Field{&Part::shadeFar,
              {.key = "shade_far",
               .forShapes = "ball tube leg polygon",
               .label = "Darken far side",
               .help = "Darkens the far one of a pair. Legs do by default."}},
        Field{&Part::depthBias,
              {.key = "depth_bias",
               .unit = "px",
               .range = {-32, 32},
               .label = "Bring forward",
               .help = "Brings it towards the viewer without moving it on screen."}},
        Field{&Part::minScale,
              {.key = "min_scale",
               .unit = "x",
               .range = {0, 2},
               .label = "Hide below size",
               .help = "Leaves it out when the animal is drawn smaller than this."}},
        Field{&Part::modes,
              {.key = "modes",
               .maxItems = 3,
               .label = "Shown when",
               .help = "The ways of moving in which it shows, such as `fly` for spread wings; all of them if "
                       "empty."}},
        Field{&Part::step, {.key = "step", .forShapes = "leg", .help = "How a leg follows the gait."}},
        Field{&Part::wave,
              {.key = "wave", .forShapes = "tube", .help = "A sideways wave that travels down a tube."}},
        Field{&Part::bands,
              {.key = "bands",
               .forShapes = "tube leg patch",
               .help = "Rings along a tube, or upright stripes in place of a patch."}},
        Field{&Part::stamp,
              {.key = "stamp",
               .maxItems = 8,
               .forShapes = "dots eye",
               .label = "Pixels",
               .help = "Rows of pixels for dots and eyes: `.` is clear, `x` the part's colour, and "
                       "other letters come from the legend. One pixel if empty."}},
        Field{&Part::facingStamps,
              {.key = "facing_stamps",
               .keys = drawnFacingNames,
               .maxItems = 8,
               .forShapes = "dots eye",
               .label = "Pixels by facing",
               .help = "Stamps that take its place in one facing, and in that facing's mirror image."}},
        Field{&Part::farEye,
              {.key = "far_eye",
               .forShapes = "eye",
               .label = "Far eye shows",
               .help = "When the far eye shows: from the front, also when turned towards the "
                       "viewer, or always."}},
        Field{&Part::protrudes,
              {.key = "protrudes",
               .forShapes = "dots eye",
               .label = "May stick out",
               .help = "Lets dots, such as a nose, sit off the silhouette."}},
        Field{&Part::floats,
              {.key = "floats",
               .label = "Meant to float",
               .help = "Tells the health check that it is meant to be apart from the body."}},
        Field{&Part::points,
              {.key = "points",
               .maxItems = 32,
               .startsWithOneItem = true,
               .help = "The path of a tube, a leg from hip to foot, a polygon's corners, or one "
                       "centre for each ball, patch, dot or eye."}}};
}

} // namespace fauna
