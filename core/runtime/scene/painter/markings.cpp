#include "scene/painter/canvas.h"

// Markings are decided in the body's own coordinates, so they stay put as it moves.
namespace fauna {
namespace {

/// Takes a pixel's surface point back into the space of a stroke's first bone.
class BoneSpace {
public:
    BoneSpace(const Canvas& canvas, const BoneFrame& frame)
        : m_canvas(canvas), m_origin(frame.origin), m_inverse(inverted(frame.axes)) {}

    [[nodiscard]] Vec3 of(Vec3 point) const { return m_inverse * (point - m_origin); }
    [[nodiscard]] Vec3 of(Pixel at) const {
        return of(Vec3{1.0 * at.x, 1.0 * at.y, m_canvas.cells[at].depth});
    }

private:
    const Canvas& m_canvas;
    Vec3 m_origin;
    Mat3 m_inverse;
};

void countershade(Canvas& canvas, int strokeIndex) {
    const Stroke& stroke = canvas.figure.strokes[strokeIndex];
    const BoneSpace space(canvas, canvas.figure.frameOf(stroke));
    double bottom = 1e9, top = -1e9;
    for (std::size_t i = 0; i < stroke.points.size(); ++i) {
        const double height = space.of(stroke.points[i]).z, radius = stroke.part->points[i].radius.z;
        bottom = std::min(bottom, height - radius);
        top = std::max(top, height + radius);
    }
    const Countershading& lines = canvas.rig.countershading;
    for (const Pixel at : canvas.filledPixels) {
        Cell& cell = canvas.cells[at];
        if (cell.stroke != strokeIndex || cell.material != Materials::countershaded)
            continue;
        const double share = std::clamp((space.of(at).z - bottom) / (top - bottom), 0.0, 1.0);
        cell.material = share > lines.backLine    ? Materials::back
                        : share < lines.bellyLine ? Materials::belly
                                                  : Materials::flank;
    }
}

void applyPatch(Canvas& canvas, const Stroke& stroke, std::size_t pointIndex) {
    const RigPart& patch = *stroke.part;
    const RigPoint& point = patch.points[pointIndex];
    const BoneFrame& frame = canvas.figure.frameOf(stroke, pointIndex);
    const BoneSpace space(canvas, frame);
    const Mat3 untilt = Placement{.angles = {0, -patch.style().tilt, 0}}.axes();
    const Vec3 centre = space.of(stroke.points[pointIndex] - Vec3{0, 0, patch.style().depthBias});
    const std::optional<Bands>& stripes = patch.style().bands;
    const double reach = largest(point.radius) * frame.scale;

    forEachPixel(boxAround(stroke.points[pointIndex], {reach, reach}).clippedTo(canvas.filled),
                 [&](Pixel at) {
                     if (!canvas.isCoveredBy(at, patch))
                         return;
                     const Vec3 offset = untilt * (space.of(at) - centre);
                     const Vec3 inSphere = divided(offset, point.radius);
                     if (dot(inSphere, inSphere) > 1 ||
                         (stripes && fraction(offset.x / stripes->spacing) >= stripes->share))
                         return;
                     canvas.cells[at].material = stripes ? patch.bands : point.material;
                     canvas.claim(at, patch);
                     canvas.cells[at].isPainted = patch.style().shading == Shading::Flat;
                 });
}

} // namespace

void applyMarkings(Canvas& canvas) {
    const std::vector<Stroke>& strokes = canvas.figure.strokes;
    for (int i = 0; i < countOf(strokes); ++i) {
        const std::vector<RigPoint>& points = strokes[i].part->points;
        if (std::any_of(points.begin(), points.end(),
                        [](const RigPoint& point) { return point.material == Materials::countershaded; }))
            countershade(canvas, i);
    }
    for (const Pixel at : canvas.filledPixels) {
        const RigPart& part = *canvas.strokeAt(at).part;
        canvas.claim(at, part);
        const std::optional<Bands>& bands = part.style().bands;
        if (bands &&
            fraction(canvas.cells[at].along / (bands->spacing * canvas.rig.scale)) > 1 - bands->share)
            canvas.cells[at].material = part.bands;
    }
    for (const Stroke& stroke : strokes)
        if (stroke.part->style().shape == Shape::Patch)
            for (std::size_t point = 0; point < stroke.points.size(); ++point)
                applyPatch(canvas, stroke, point);

    for (const RigPattern& pattern : canvas.rig.patterns)
        applyPattern(canvas, pattern);
}

} // namespace fauna
