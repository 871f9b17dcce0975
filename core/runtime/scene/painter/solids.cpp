#include "scene/painter/canvas.h"

namespace fauna {
namespace {

/// Anything thinner than twice this is drawn as a line: solids that thin clog or break.
constexpr double thinRadius = 0.8;
/// Lines sit this far in front of their centres, as a thin solid's surface would.
constexpr double lineLift = 0.4;
constexpr Vec3 towardsViewer{0, 0, 1};

/// Draws one stroke.
class SolidPen {
public:
    SolidPen(Canvas& canvas, int strokeIndex)
        : m_canvas(canvas), m_stroke(canvas.figure.strokes[strokeIndex]), m_part(*m_stroke.part),
          m_clip(canvas.cells.box().grown(-Canvas::margin)) {
        m_pen.stroke = static_cast<std::int16_t>(strokeIndex);
        m_pen.group = static_cast<std::int16_t>(m_part.plan->group * 2 + static_cast<int>(m_stroke.side));
        m_pen.material = m_part.points.front().material;
    }

    void draw() {
        if (m_part.style().shape == Shape::Ball)
            drawBalls();
        else if (m_part.style().shape == Shape::Polygon)
            drawPolygon();
        else
            drawTube();
    }

private:
    void put(Pixel at, Cell cell) {
        if (!m_clip.contains(at))
            return;
        Cell& old = m_canvas.cells[at];
        const bool sameGroup = old.group == cell.group;
        if (old.isFilled() && old.depth >= cell.depth) {
            old.isKept = old.isKept || (sameGroup && cell.isKept);
            return;
        }
        // A line that runs over its own group's mass is part of that mass.
        if (sameGroup && old.isMass())
            cell.isLine = cell.isHalfLined = false;
        // Clean-up must not cut a line where it leaves a solid.
        cell.isKept = cell.isKept || (sameGroup && old.isLine);
        old = cell;
        m_canvas.filled = m_canvas.filled.unitedWith({at.x, at.y, at.x + 1, at.y + 1});
    }

    void putFlat(Pixel at, double depth, LineWeight weight = LineWeight::Outlined) {
        Cell cell = m_pen;
        cell.depth = depth;
        cell.normal = towardsViewer;
        cell.isKept = true;
        cell.isLine = weight != LineWeight::Outlined;
        cell.isHalfLined = weight == LineWeight::Half;
        put(at, cell);
    }

    /// The hot loop: `put`, for a mass, without building a cell that may lose.
    void putEllipsoid(Vec3 centre, const Mat3& axes) {
        Box drawn{m_clip.right, m_clip.bottom, m_clip.left, m_clip.top};
        scanEllipsoid(centre, axes, m_clip, [&](Pixel at, double depth, const auto& normalOf) {
            Cell& cell = m_canvas.cells[at];
            if (cell.isFilled() && cell.depth >= depth)
                return;
            const bool leavesLine = cell.group == m_pen.group && cell.isLine;
            cell = m_pen;
            cell.depth = depth;
            cell.isKept = leavesLine;
            cell.normal = normalOf();
            drawn = {std::min(drawn.left, at.x), std::min(drawn.top, at.y), std::max(drawn.right, at.x + 1),
                     std::max(drawn.bottom, at.y + 1)};
        });
        m_canvas.filled = m_canvas.filled.unitedWith(drawn.isEmpty() ? Box{} : drawn);
    }

    void drawBalls() {
        const Mat3 tilt = Placement{.angles = {0, m_part.style().tilt, 0}}.axes();
        for (std::size_t i = 0; i < m_part.points.size(); ++i) {
            m_pen.material = m_part.points[i].material;
            m_pen.joint = static_cast<float>(i);
            putEllipsoid(m_stroke.points[i], stretched(m_canvas.figure.frameOf(m_stroke, i).axes * tilt,
                                                       m_part.points[i].radius));
        }
    }

    /// Its edges are drawn too, so that it never vanishes edge-on.
    void drawPolygon() {
        std::vector<Vec3> corners;
        for (const Vec3& point : m_stroke.points)
            corners.push_back(withinReach({1.0 * roundToInt(point.x), 1.0 * roundToInt(point.y), point.z}));
        for (std::size_t i = 1; i + 1 < corners.size(); ++i)
            scanTriangle(corners[0], corners[i], corners[i + 1], m_clip,
                         [&](Pixel at, double depth) { putFlat(at, depth); });
        for (std::size_t i = 0; i < corners.size(); ++i)
            for (const LinePixel& pixel :
                 traceLine(std::array{corners[i], corners[(i + 1) % corners.size()]}))
                putFlat(pixel.at, pixel.depth);
    }

    /// Keeps the work bounded when a point lies far off the canvas.
    [[nodiscard]] static Vec3 withinReach(Vec3 point) {
        constexpr double reach = 200;
        return {std::clamp(point.x, -reach, reach), std::clamp(point.y, -reach, reach),
                std::clamp(point.z, -reach, reach)};
    }

    [[nodiscard]] Vec3 radiusAt(std::size_t point) const {
        return m_part.points[point].radius * m_canvas.figure.frameOf(m_stroke, point).scale;
    }

    [[nodiscard]] bool isThin(std::size_t segment) const {
        return std::max(largest(radiusAt(segment)), largest(radiusAt(segment + 1))) < thinRadius;
    }

    /// Far limbs and small legs drop one weight.
    [[nodiscard]] LineWeight lineWeight() const {
        const Part& style = m_part.style();
        int weight = static_cast<int>(style.line);
        if (style.line == LineWeight::Outlined && style.shape == Shape::Leg &&
            m_canvas.rig.scale < smallScale)
            --weight;
        return static_cast<LineWeight>(std::max(weight - (m_stroke.isFar ? 1 : 0), 0));
    }

    void drawTube() {
        std::vector<Vec3> points;
        for (const Vec3& point : m_stroke.points)
            points.push_back(withinReach(point));
        for (std::size_t from = 0; from + 1 < points.size();) {
            std::size_t to = from + 1;
            if (isThin(from)) {
                while (to + 1 < points.size() && isThin(to))
                    ++to;
                drawLine(std::span(points).subspan(from, to - from + 1), from);
            } else {
                sweep(points, from);
            }
            from = to;
        }
        if (m_part.style().toe && m_canvas.figure.view.aspect != Aspect::Back &&
            m_canvas.rig.scale >= smallScale)
            putFlat(pixelAt(points.back()) + Pixel{1, 0}, points.back().z + lineLift, lineWeight());
    }

    void drawLine(std::span<const Vec3> joints, std::size_t firstPoint) {
        for (const LinePixel& pixel : traceLine(joints)) {
            // A far limb is one plain shadow.
            m_pen.material = m_part.points[m_stroke.isFar ? 0 : firstPoint + pixel.joint].material;
            m_pen.along += 1;
            m_pen.joint = static_cast<float>(firstPoint + pixel.joint);
            putFlat(pixel.at, pixel.depth + lineLift, lineWeight());
        }
    }

    void sweep(const std::vector<Vec3>& points, std::size_t from) {
        const Vec3 a = points[from > 0 ? from - 1 : 0], b = points[from], c = points[from + 1];
        const Vec3 d = points[std::min(from + 2, points.size() - 1)];
        const bool isStraight = m_part.style().shape == Shape::Leg || points.size() == 2;
        const BoneFrame& frame = m_canvas.figure.frameOf(m_stroke);
        const Vec3 startRadius = radiusAt(from), endRadius = radiusAt(from + 1);

        const double thinnest = std::min(largest(startRadius), largest(endRadius));
        const double thickest = std::max(largest(startRadius), largest(endRadius));
        const double spacing = std::max(std::clamp(thinnest * 0.4, 0.5, 1.2), thickest / 6);
        const double span = length(c - b), start = m_pen.along;
        const int steps = ceilToInt(span / spacing) + 1;
        m_pen.material = m_part.points[from].material;
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const Vec3 centre = isStraight ? mix(b, c, share) : curveThrough(a, b, c, d, share);
            const Vec3 radius = mix(startRadius, endRadius, share);
            m_pen.along = static_cast<float>(start + span * share);
            m_pen.joint = static_cast<float>(static_cast<double>(from) + share);
            // A taper keeps its centre pixel, so that ears and tails stay pointed.
            if (largest(radius) < thinRadius)
                putFlat(pixelAt(centre), centre.z + largest(radius));
            else
                putEllipsoid(centre, stretched(frame.axes, radius * (1 / frame.scale)));
        }
    }

    Canvas& m_canvas;
    const Stroke& m_stroke;
    const RigPart& m_part;
    Box m_clip;
    Cell m_pen;
};

} // namespace

void drawSolids(Canvas& canvas) {
    for (int i = 0; i < countOf(canvas.figure.strokes); ++i)
        if (isSolid(canvas.figure.strokes[i].part->style().shape))
            SolidPen(canvas, i).draw();
}

} // namespace fauna
