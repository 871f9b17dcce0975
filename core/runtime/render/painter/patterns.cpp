#include "base/noise.h"
#include "render/painter/canvas.h"

// A pattern is a function of where a pixel's surface lies on the resting body, so no gait can make it swim.
namespace fauna {
namespace {

class PatternPen {
public:
    PatternPen(Canvas& canvas, const RigPattern& pattern)
        : m_canvas(canvas), m_rig(canvas.rig), m_pattern(pattern.pattern), m_material(pattern.material),
          m_seed(keyed(m_rig.seed, nameOf(m_pattern.kind))) {
        for (const RigPart& part : m_rig.parts)
            if (part.style().can(Capability::Eye))
                m_eye = m_rig.restOf(part.points.front());
    }

    void draw() {
        if (m_pattern.kind == PatternKind::Spots)
            return drawSpots();
        for (Cell& cell : m_canvas.cells)
            if (covers(cell))
                cell.material = m_material;
    }

private:
    /// Both sides of the body are folded onto the left, so a mirrored sprite has the same marks.
    [[nodiscard]] Vec3 onBody(const Cell& cell) const {
        const Stroke& stroke = m_canvas.strokeOf(cell);
        const auto from = std::min(static_cast<std::size_t>(cell.joint), stroke.points.size() - 1),
                   to = std::min(from + 1, stroke.points.size() - 1);
        const double share = cell.joint - static_cast<double>(from);
        const std::vector<RigPoint>& points = stroke.part->points;
        const Vec3 offset = cell.point() - mix(stroke.points[from], stroke.points[to], share);
        const Vec3 rest =
            mix(m_rig.restOf(points[from], stroke.side), m_rig.restOf(points[to], stroke.side), share) +
            m_rig.bones[points.front().bone].rest[static_cast<std::size_t>(stroke.side)].axes *
                (inverted(m_canvas.figure.frameOf(stroke).axes) * offset);
        return {rest.x, std::abs(rest.y), rest.z};
    }

    /// Fixed colours, faces and one-pixel lines are left alone.
    [[nodiscard]] bool isCoat(const Cell& cell) const {
        return cell.material <= Materials::belly && !cell.isKept && !isOnHead(m_rig, m_canvas.strokeOf(cell));
    }

    [[nodiscard]] bool covers(const Cell& cell) const {
        const bool isLeg = m_canvas.styleOf(cell).isFoot();
        if (m_pattern.kind == PatternKind::Socks)
            return isLeg && cell.material <= Materials::belly &&
                   onBody(cell).z < m_pattern.share * m_rig.legLength;
        if (m_pattern.kind == PatternKind::Mask) {
            const Vec3 gap = divided(onBody(cell) - m_eye.value_or(Vec3{}),
                                     Vec3{0.7, 1, m_pattern.share} * m_pattern.size);
            return m_eye && !isLeg && dot(gap, gap) < 1;
        }
        if (!isCoat(cell))
            return false;
        // On a small animal the marks keep their pixels, and are fewer.
        const Vec3 place = onBody(cell) * (std::min(m_rig.scale, 1.0) / m_pattern.size);
        if (m_pattern.kind == PatternKind::Patches)
            return noise(m_seed, {place.x, place.z + place.y / 2}) < 1.4 * m_pattern.share - 0.7;
        if (m_pattern.kind == PatternKind::Bands)
            return fraction(place.x) < m_pattern.share;
        const double slant = 0.3 * place.z + 0.25 * noise(m_seed, {place.x, place.z / 2});
        const bool isBelly = cell.material == Materials::belly;
        return !isBelly && fraction(place.x + slant + unitOf(m_seed)) < 0.8 * m_pattern.share;
    }

    /// Painted as volumes, spots this small come out ragged. Each is stamped on the pixel nearest its centre.
    void drawSpots() {
        constexpr double jitter = 0.16, farthest = 0.5, largeFrom = 4.5;
        std::map<std::array<int, 3>, std::pair<double, Pixel>> nearest;
        for (const Cell& cell : m_canvas.cells) {
            if (!isCoat(cell))
                continue;
            Vec3 place = onBody(cell) * (std::min(m_rig.scale, 1.0) / m_pattern.size);
            place.x += floorToInt(place.z) / 2.0;
            const std::array block{floorToInt(place.x), floorToInt(place.y), floorToInt(place.z)};
            Random random(keyed(keyed(m_seed, block[0], block[2]), static_cast<Seed>(block[1])));
            if (!random.chance(2 * m_pattern.share))
                continue;
            const Vec3 centre{block[0] + 0.5 + random.between(-jitter, jitter), block[1] + 0.5,
                              block[2] + 0.5};
            const double gap = length(multiplied(place - centre, {1, 0.6, 1}));
            if (auto& best = nearest.try_emplace(block, farthest, cell.pixel()).first->second;
                gap < best.first)
                best = {gap, cell.pixel()};
        }
        const int width = m_pattern.size * m_rig.scale >= largeFrom ? 2 : 1;
        for (const auto& spot : nearest)
            forEachPixel(Box{0, 0, width, width}.moved(spot.second.second), [&](Pixel at) {
                if (Cell& cell = m_canvas.cells[at];
                    spot.second.first < farthest && cell.isFilled() && isCoat(cell)) {
                    cell.material = m_material;
                    cell.isKept = cell.isPainted = true;
                }
            });
    }

    Canvas& m_canvas;
    const Rig& m_rig;
    const Pattern& m_pattern;
    Material m_material;
    Seed m_seed;
    std::optional<Vec3> m_eye;
};

} // namespace

void applyPattern(Canvas& canvas, const RigPattern& pattern) {
    PatternPen(canvas, pattern).draw();
}

} // namespace fauna
