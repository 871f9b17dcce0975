#include "formats/tiled/object_reader.h"

namespace fauna::tiled {
namespace {

/// An isometric level measures its objects along its rows and columns, with a cell's height as the side of a
/// cell.
Vec2 objectUnitsToPixels(Vec2 units, const Level& level) {
    return level.isIsometric ? level.toPixels(units * (1.0 / level.tileHeight)) : units;
}

/// From the object's position, before it is turned.
std::vector<Vec2> pointsOfShape(const Element& object, Vec2 size) {
    constexpr int pointsOnEllipse = 32;
    std::vector<Vec2> points;
    if (object.has("polygon") || object.has("polyline")) {
        for (const Element& point : object[object.has("polygon") ? "polygon" : "polyline"].items())
            points.push_back({point.number("x"), point.number("y")});
    } else if (object.flag("ellipse", false)) {
        for (int point = 0; point < pointsOnEllipse; ++point) {
            const Vec2 onCircle = direction(static_cast<double>(point) / pointsOnEllipse);
            points.push_back({(1 + onCircle.x) * size.x / 2, (1 + onCircle.y) * size.y / 2});
        }
    } else if (size != Vec2{} && !object.has("text")) {
        points = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    return points;
}

LevelObject readObject(const Element& source, const Level& level) {
    const double gid = source.number("gid");
    if (gid < 0 || gid > UINT32_MAX)
        source["gid"].refuse("this is not a tile's number; restore the file, or save it again in Tiled");
    LevelObject object{.className = source.className(),
                       .properties = source.properties(),
                       .isVisible = source.flag("visible", true),
                       .gid = static_cast<Gid>(gid),
                       .position = objectUnitsToPixels({source.number("x"), source.number("y")}, level),
                       .size = {source.number("width"), source.number("height")},
                       .turns = source.number("rotation") / 360,
                       .isClosed = !source.has("polyline")};
    if (object.gid == 0)
        for (const Vec2 point : pointsOfShape(source, object.size)) {
            const Vec2 turned = rotated(objectUnitsToPixels(point, level), direction(object.turns));
            object.outline.push_back(level.toCells(object.position + turned));
        }
    return object;
}

} // namespace

std::vector<LevelObject> readObjects(const Element& layer, const Level& level) {
    std::vector<LevelObject> objects;
    for (const Element& object : layer["objects"].items())
        objects.push_back(readObject(object, level));
    if (layer["draworder"].text() != "index")
        std::ranges::stable_sort(objects, {}, [](const LevelObject& object) { return object.position.y; });
    return objects;
}

} // namespace fauna::tiled
