#include "render/painter/canvas.h"

namespace fauna {
namespace {

/// Draws one stroke of dots or eyes.
class Stamper {
public:
    Stamper(Canvas& canvas, const Stroke& stroke)
        : m_canvas(canvas), m_stroke(stroke), m_part(*stroke.part), m_style(*stroke.style),
          m_aspect(canvas.figure.view.aspect) {}

    void draw() {
        for (std::size_t i = 0; i < m_stroke.points.size(); ++i) {
            const Vec3 anchor = m_stroke.points[i];
            if (!m_canvas.cells.box().grown(-Canvas::margin).contains(pixelAt(anchor)))
                continue;
            if (const std::optional<Pixel> at =
                    m_style.shape == Shape::Eye ? placeEye(anchor) : placeDot(anchor)) {
                if (m_canvas.figure.hasEyesShut && m_style.can(Capability::Eye))
                    shutEye(*at);
                else
                    stamp(*at, m_part.points[i].material);
                m_canvas.eyesPlaced +=
                    m_style.can(Capability::Eye) && std::exchange(m_changedInk, false) ? 1 : 0;
            }
        }
    }

private:
    [[nodiscard]] bool covers(Pixel at) const { return isCoveredBy(m_canvas.cells[at], m_part); }

    /// A dot shows unless it lies deep under the surface, or another group hides it.
    [[nodiscard]] std::optional<Pixel> placeDot(Vec3 anchor) const {
        const Pixel at = pixelAt(anchor);
        const Cell& cell = m_canvas.cells[at];
        const double allowance = covers(at) ? m_style.contourDepth() : 0;
        const bool shows = cell.isFilled() ? cell.depth <= anchor.z + allowance : m_style.protrudes;
        return shows && !isCrowded(at) ? std::optional(at) : std::nullopt;
    }

    /// Spots that a turn of the body has pushed together would clot, so a spot that would touch another
    /// is left out.
    [[nodiscard]] bool isCrowded(Pixel at) const {
        if (m_part.points.size() < 2 || m_style.protrudes)
            return false;
        const int height = isSmall() ? 1 : std::max(countOf(m_style.stamp), 1);
        const int width = isSmall() || m_style.stamp.empty() ? 1 : countOf(m_style.stamp.front());
        const Box around =
            Box{0, 0, width, height}.moved(at - Pixel{(width - 1) / 2, (height - 1) / 2}).grown(1);
        const auto isSpot = [&](std::int16_t part) {
            return part >= 0 && m_canvas.rig.parts[part].style().shape == Shape::Dots;
        };
        bool touches = false;
        forEachPixel(around.clippedTo(m_canvas.parts.box()),
                     [&](Pixel near) { touches = touches || isSpot(m_canvas.parts[near]); });
        return touches;
    }

    /// An eye moves to the nearest pixel of its own group that is clear of the outline, and of its own
    /// colour.
    [[nodiscard]] std::optional<Pixel> placeEye(Vec3 anchor) const {
        constexpr double topDownPitch = 40, lastEyeYaw = 40, edgeCost = 1.5, cornerCost = 0.8,
                         maxForFarEye = 1.4;
        const bool isFar = m_style.isMirrored() && m_stroke.side == Side::Left && m_aspect != Aspect::Front;
        const bool ifRoom = isFar && m_style.farEye != FarEye::Always;
        if (m_aspect == Aspect::Back && m_canvas.figure.view.pitch < topDownPitch &&
            m_canvas.rig.kit->source->camera.faceAway > lastEyeYaw)
            return std::nullopt;
        if (ifRoom && (m_style.farEye == FarEye::Front || m_aspect != Aspect::TurnedIn || isSmall()))
            return std::nullopt;

        const bool isInProfile = !isFar && m_aspect != Aspect::Front && m_style.farEye != FarEye::Always;
        std::optional<Pixel> best;
        double bestCost = ifRoom ? maxForFarEye : 1e9;
        forEachPixel(Box{-2, -2, 3, 3}.moved(pixelAt(anchor)), [&](Pixel at) {
            if (const Cell& cell = m_canvas.cells[at];
                !covers(at) ||
                (m_canvas.styleOf(cell).isMirrored() && m_canvas.strokeOf(cell).side != m_stroke.side))
                return;
            double cost = length(Vec2{at.x - anchor.x, at.y - anchor.y});
            if (cost >= bestCost)
                return;
            if (m_canvas.hasInk(at, m_canvas.paints.ramps[m_part.points.front().material].base))
                cost += 2 * edgeCost;
            const Ink outline = m_canvas.outlineInk();
            for (const Pixel step : edgeSteps)
                if (!m_canvas.cells[at + step].isFilled() ||
                    (m_canvas.hasInk(at + step, outline) && !m_canvas.hasInk(at, outline)))
                    cost += edgeCost;
            // In profile, an eye that meets the outline at a corner, or crowds the brow, is lost in it.
            if (cost < bestCost && isInProfile) {
                const int down = m_canvas.cells.down(), spot = m_canvas.cells.spotOf(at);
                for (const int step : {1 - down, 1 + down, -1 - down, 2})
                    cost += m_canvas.cells.isFilled(spot + step) ? 0 : cornerCost;
            }
            if (cost < bestCost) {
                bestCost = cost;
                best = at;
            }
        });
        return best;
    }

    [[nodiscard]] bool isSmall() const { return m_canvas.rig.scale < smallScale; }

    /// A lid is a dark dash, or where there is no room for one, a pixel of the coat's shade.
    void shutEye(Pixel at) {
        m_changedInk = true;
        const Ramp& coat = m_canvas.rampOf(m_canvas.cells[at]);
        const Pixel outer = at + Pixel{m_aspect == Aspect::Front && m_stroke.side == Side::Left ? 1 : -1, 0};
        if (!covers(outer) || coat.base == m_canvas.outlineInk()) {
            m_canvas.setInk(at, coat.shade != coat.base ? coat.shade : coat.light);
            return;
        }
        for (const Pixel lid : {at, outer})
            m_canvas.setInk(lid, m_canvas.outlineInk());
    }

    void stamp(Pixel at, Material own) {
        const bool headOn = m_aspect == Aspect::Front;
        const Picture* forFacing =
            m_style.facingStamps.find(drawnFacingNames[static_cast<std::size_t>(m_aspect)]);
        const Picture& rows = forFacing != nullptr && !forFacing->empty() ? *forFacing : m_style.stamp;
        // On a small animal a feature shrinks to one pixel; a taller stamp is a drawing, and stays.
        constexpr int tallestFeature = 3;
        if (rows.empty() || (isSmall() && countOf(rows) <= tallestFeature)) {
            plot(at, own);
            return;
        }
        // Seen head-on, the two stamps of a pair mirror each other.
        const int rightwards = headOn && m_stroke.side == Side::Right ? -1 : 1;
        for (int y = 0; y < countOf(rows); ++y)
            for (int x = 0; x < countOf(rows[y]); ++x) {
                const Pixel target =
                    at + Pixel{(x - (countOf(rows[y]) - 1) / 2) * rightwards, y - (countOf(rows) - 1) / 2};
                if (rows[y][x] == 'x')
                    plot(target, own);
                else if (const auto letter = m_canvas.rig.letters.find(rows[y][x]);
                         letter != m_canvas.rig.letters.end())
                    plot(target, letter->second);
            }
    }

    void plot(Pixel at, Material material) {
        if (!m_canvas.cells.box().contains(at) || !(m_style.protrudes || covers(at)))
            return;
        m_changedInk = m_changedInk || !m_canvas.hasInk(at, m_canvas.paints.ramps[material].base);
        m_canvas.setInk(at, m_canvas.paints.ramps[material].base);
        m_canvas.parts[at] = m_canvas.numberOf(m_part);
        m_canvas.isShown[m_canvas.parts[at]] = true;
        m_canvas.drawn = m_canvas.drawn.unitedWith({at.x, at.y, at.x + 1, at.y + 1});
    }

    Canvas& m_canvas;
    const Stroke& m_stroke;
    const RigPart& m_part;
    const Part& m_style;
    Aspect m_aspect;
    bool m_changedInk = false; ///< A dark eye on a dark coat is not there to see.
};

} // namespace

void drawStamps(Canvas& canvas) {
    const std::vector<Stroke>& strokes = canvas.figure.strokes;
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        const Part& style = *strokes[i].style;
        if (style.shape != Shape::Dots && style.shape != Shape::Eye)
            continue;
        // The near side of a pair is listed second, but its spots have the first claim to the room.
        if (style.shape == Shape::Dots && strokes[i].part->isMirrored) {
            Stamper(canvas, strokes[i + 1]).draw();
            Stamper(canvas, strokes[i++]).draw();
        } else {
            Stamper(canvas, strokes[i]).draw();
        }
    }
}

} // namespace fauna
