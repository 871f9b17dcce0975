#include "raster/sweeps/sweep_buffer.h"
#include "render/painter/canvas.h"

namespace fauna {
namespace {

/// Lines sit this far in front of their centres, as a thin solid's surface would.
constexpr double lineLift = 0.4;

/// Keeps the work bounded when a point lies far off the canvas.
Vec3 withinReach(Vec3 point) {
    constexpr double reach = 200;
    return {std::clamp(point.x, -reach, reach), std::clamp(point.y, -reach, reach),
            std::clamp(point.z, -reach, reach)};
}

/// Gives `cell` if the pen is nearer, and otherwise null.
[[gnu::noinline]] Cell* overdraw(Cell& cell, float depth, const Cell& pen) {
    const Cell old = cell;
    const bool isNearer = depth > old.depth;
    if (isNearer) {
        cell = pen;
        std::tie(cell.depth, cell.x, cell.y, cell.spot) = std::tie(depth, old.x, old.y, old.spot);
    }
    // Within a group, a line that runs over a mass is part of it.
    if (old.group == pen.group)
        cell.fill = std::max(old.fill, pen.fill);
    // Clean-up must not cut a line where it leaves a mass, or comes out from behind one.
    if (old.group == pen.group || old.fill == Fill::Line || pen.fill == Fill::Line)
        cell.isKept = old.isKept || pen.isKept;
    return isNearer ? &cell : nullptr;
}

/// Lines and polygons go straight into the cells. Balls and tubes go into a buffer, and join them at the end.
class SolidPen {
public:
    explicit SolidPen(Canvas& canvas)
        : m_canvas(canvas), m_clip(canvas.cells.box().grown(-Canvas::margin)), m_buffer(m_clip) {
        constexpr int usualPoints = 8, usualLine = 32;
        m_masses.reserve(2 * canvas.figure.strokes.size());
        m_points.reserve(usualPoints);
        m_line.reserve(usualLine);
    }

    void draw(int strokeIndex) {
        m_stroke = &m_canvas.figure.strokes[strokeIndex];
        m_pen = {.stroke = static_cast<std::int16_t>(strokeIndex),
                 .group =
                     static_cast<std::int16_t>(part().plan->group * 2 + static_cast<int>(m_stroke->side)),
                 .material = part().points.front().material,
                 .fill = Fill::Mass};
        if (style().shape == Shape::Ball)
            drawBalls();
        else if (style().shape == Shape::Polygon)
            drawPolygon();
        else
            drawTube();
    }

    [[gnu::flatten]] void finish() {
        m_canvas.drawn = m_canvas.drawn.unitedWith(m_buffer.bounds());
        m_buffer.forEachHit([&](const SweepBuffer::Hit& hit) {
            const Mass& mass = m_masses[hit.id];
            Cell* cell = put(hit.at, hit.depth, mass.pen);
            if (cell == nullptr)
                return;
            cell->along = mass.pen.along + mass.alongPerStep * static_cast<float>(hit.step);
            cell->joint = mass.pen.joint + mass.jointPerStep * static_cast<float>(hit.step);
            if (mass.isShaded) {
                const Vec3 normal = mass.sweep.normalAt(cell->point(), hit.step);
                const auto packed = [](double value) {
                    return static_cast<std::int8_t>(roundToInt(value * Cell::unitNormal));
                };
                cell->normal = {packed(normal.x), packed(normal.y), packed(normal.z)};
            }
        });
    }

private:
    /// A ball, or one stretch of a tube.
    struct Mass {
        Sweep sweep;
        Cell pen; ///< At its start.
        float alongPerStep, jointPerStep;
        bool isShaded;
    };

    [[nodiscard]] const RigPart& part() const { return *m_stroke->part; }
    [[nodiscard]] const Part& style() const { return *m_stroke->style; }

    /// Null if something nearer is there.
    [[gnu::always_inline]] Cell* put(Pixel at, float depth, const Cell& pen) {
        Cells& cells = m_canvas.cells;
        if (cells.isFilled(cells.spotOf(at)))
            return overdraw(cells[at], depth, pen);
        Cell& cell = cells.add(at, pen);
        cell.depth = depth;
        return &cell;
    }

    void putFlat(Pixel at, double depth, Fill fill = Fill::Mass) {
        if (!m_clip.contains(at))
            return;
        Cell pen = m_pen;
        pen.isKept = true;
        pen.fill = fill;
        put(at, static_cast<float>(depth), pen);
        m_canvas.drawn = m_canvas.drawn.unitedWith({at.x, at.y, at.x + 1, at.y + 1});
    }

    void putMass(const Sweep& sweep, int firstStep, int lastStep, double span) {
        const float perStep = 1 / static_cast<float>(sweep.steps);
        m_buffer.draw(sweep, firstStep, lastStep, countOf(m_masses));
        const bool isShaded = style().shading != Shading::Flat && !hasCrescent(style());
        m_masses.push_back({sweep, m_pen, static_cast<float>(span) * perStep, perStep, isShaded});
    }

    void drawBalls() {
        const Mat3 tilt = style().tilt == 0 ? Mat3{} : Placement{.angles = {0, style().tilt, 0}}.axes();
        for (std::size_t i = 0; i < part().points.size(); ++i) {
            m_pen.material = part().points[i].material;
            m_pen.joint = static_cast<float>(i);
            const Ellipsoid ball = ellipsoidOf(
                stretched(m_canvas.figure.frameOf(*m_stroke, i).axes * tilt, part().points[i].radius));
            putMass({{m_stroke->points[i]}, ball, ball}, 0, 0, 0);
        }
    }

    /// Its edges are drawn too, so that it never vanishes edge-on.
    void drawPolygon() {
        std::vector<Vec3>& corners = m_points;
        corners.clear();
        for (const Vec3& point : m_stroke->points)
            corners.push_back(withinReach({1.0 * roundToInt(point.x), 1.0 * roundToInt(point.y), point.z}));
        for (std::size_t i = 1; i + 1 < corners.size(); ++i)
            scanTriangle(corners[0], corners[i], corners[i + 1], m_clip,
                         [&](Pixel at, double depth) { putFlat(at, depth); });
        for (std::size_t i = 0; i < corners.size(); ++i) {
            traceLine(std::array{corners[i], corners[(i + 1) % corners.size()]}, m_line);
            for (const LinePixel& pixel : m_line)
                putFlat(pixel.at, pixel.depth);
        }
    }

    [[nodiscard]] double scaleAt(std::size_t point) const {
        return m_canvas.figure.frameOf(*m_stroke, point).scale;
    }
    /// A point's largest radius, in pixels.
    [[nodiscard]] double girthAt(std::size_t point) const {
        return largest(part().points[point].radius) * scaleAt(point);
    }
    [[nodiscard]] bool isThin(std::size_t segment) const {
        return std::max(girthAt(segment), girthAt(segment + 1)) < thinRadius;
    }

    [[nodiscard]] bool continuesMass(std::size_t segment) const {
        return segment > 0 && !isThin(segment - 1);
    }

    [[nodiscard]] Fill lineFill() const {
        return std::array{Fill::Line, Fill::HalfLined, Fill::Mass}[indexOf(style().line)];
    }

    /// How many whole pixels wide a slender leg is at a joint below the hip; 0 for any other point.
    [[nodiscard]] int legWidthAt(std::size_t point) const {
        constexpr int widest = 4;
        if (style().shape != Shape::Leg || point == 0 || m_canvas.figure.view.isOrthographic)
            return 0;
        const int width = girthAt(point) < thinRadius ? 1 : roundToInt(2 * girthAt(point));
        return width <= widest ? width : 0;
    }

    /// Centres each joint on a pixel, or between two if its width is even, so that a leg is as thick in one
    /// frame as in the next, and its sole is flat.
    void snapLeg() {
        for (std::size_t i = 1; i < m_points.size(); ++i)
            if (const int width = legWidthAt(i); width > 0) {
                const double offset = width % 2 == 0 ? 0.5 : 0;
                m_points[i].x = roundToInt(m_points[i].x - offset) + offset;
                m_points[i].y = roundToInt(m_points[i].y - offset) + offset;
            }
    }

    void drawTube() {
        m_points.resize(m_stroke->points.size());
        std::transform(m_stroke->points.begin(), m_stroke->points.end(), m_points.begin(), withinReach);
        if (style().shape == Shape::Leg)
            snapLeg();
        for (std::size_t from = 0; from + 1 < m_points.size();) {
            std::size_t to = from + 1;
            if (isThin(from)) {
                while (to + 1 < m_points.size() && isThin(to))
                    ++to;
                drawLine(from, to);
            } else {
                drawStretch(from);
            }
            from = to;
        }
        if (style().toe && m_canvas.figure.view.aspect != Aspect::Back && m_canvas.rig.scale >= smallScale)
            putFlat(pixelAt(m_points.back()) + Pixel{1, 0}, m_points.back().z + lineLift, lineFill());
    }

    void drawLine(std::size_t from, std::size_t to) {
        const Fill fill = lineFill();
        traceLine(std::span(m_points).subspan(from, to - from + 1), m_line);
        for (const LinePixel& pixel : m_line) {
            m_pen.material = part().points[from + pixel.joint].material;
            m_pen.along += 1;
            m_pen.joint = static_cast<float>(from + pixel.joint);
            putFlat(pixel.at, pixel.depth + lineLift, fill);
        }
    }

    [[nodiscard]] Sweep sweepFrom(std::size_t from, int steps) const {
        const Vec3 a = m_points[from > 0 ? from - 1 : 0], b = m_points[from], c = m_points[from + 1];
        const Vec3 d = m_points[std::min(from + 2, m_points.size() - 1)];
        const bool isStraight = style().shape == Shape::Leg || m_points.size() == 2;
        const BoneFrame& frame = m_canvas.figure.frameOf(*m_stroke);
        const auto shapeAt = [&](std::size_t point) {
            // Just short of half its width, so that no pixel lies on its very edge. Any less than 0.75,
            // and a sweep could pass between pixels.
            if (const int width = legWidthAt(point); width > 0) {
                const auto radius = static_cast<float>(std::max(0.49 * width, 0.75));
                return Ellipsoid{radius, radius, radius, 0, 0, 0, radius};
            }
            return ellipsoidOf(
                stretched(frame.axes, part().points[point].radius * (scaleAt(point) / frame.scale)));
        };
        return {isStraight ? Curve{b, c - b} : curveThrough(a, b, c, d),
                continuesMass(from) ? m_masses.back().sweep.to : shapeAt(from), shapeAt(from + 1), steps};
    }

    void drawStretch(std::size_t from) {
        const double startGirth = girthAt(from), endGirth = girthAt(from + 1);
        const double spacing = std::max(std::clamp(std::min(startGirth, endGirth) * 0.4, 0.5, 1.2),
                                        std::max(startGirth, endGirth) / 6);
        const double span = length(m_points[from + 1] - m_points[from]), start = m_pen.along;
        const Sweep sweep = sweepFrom(from, std::clamp(ceilToInt(span / spacing) + 1, 1, Sweep::maxSteps));
        const auto movePen = [&](double share) {
            m_pen.along = static_cast<float>(start + span * share);
            m_pen.joint = static_cast<float>(static_cast<double>(from) + share);
        };
        // A taper keeps its centre pixel, so that ears and tails stay pointed.
        const auto drewTip = [&](int step) {
            const double share = static_cast<double>(step) / sweep.steps,
                         girth = mix(startGirth, endGirth, share);
            if (girth >= thinRadius)
                return false;
            const Vec3 centre = sweep.path.at(share);
            movePen(share);
            putFlat(pixelAt(centre), centre.z + girth);
            return true;
        };
        m_pen.material = part().points[from].material;
        // The stretch before has drawn the point that they share.
        int first = continuesMass(from) && startGirth >= thinRadius ? 1 : 0, last = sweep.steps;
        while (first < last && drewTip(first))
            ++first;
        while (first < last && drewTip(last))
            --last;
        movePen(0);
        putMass(sweep, first, last, span);
        movePen(1);
    }

    Canvas& m_canvas;
    Box m_clip;
    SweepBuffer m_buffer;
    std::vector<Mass> m_masses; ///< By their ids in the buffer.
    const Stroke* m_stroke = nullptr;
    Cell m_pen;
    std::vector<Vec3> m_points; ///< The stroke's, within reach.
    std::vector<LinePixel> m_line;
};

} // namespace

void drawSolids(Canvas& canvas) {
    SolidPen pen(canvas);
    for (int i = 0; i < countOf(canvas.figure.strokes); ++i)
        if (isSolid(canvas.figure.strokes[i].style->shape))
            pen.draw(i);
    pen.finish();
}

} // namespace fauna
