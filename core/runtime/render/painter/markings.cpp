#include "render/painter/canvas.h"

// Markings are decided in the body's own coordinates, so they stay put as it moves.
namespace fauna {
namespace {

/// How far up a stroke a point of view space lies: 0 at its belly, and 1 at its back.
struct Height {
    Vec3 slope = {};
    double offset = 0;

    [[nodiscard]] double of(Vec3 point) const { return std::clamp(dot(slope, point) + offset, 0.0, 1.0); }
};

Height heightOn(const Figure& figure, const Stroke& stroke) {
    const Vec3 up = transposed(inverted(figure.frameOf(stroke).axes)).z;
    double bottom = 1e9, top = -1e9;
    for (std::size_t i = 0; i < stroke.points.size(); ++i) {
        const double height = dot(up, stroke.points[i]), radius = stroke.part->points[i].radius.z;
        bottom = std::min(bottom, height - radius);
        top = std::max(top, height + radius);
    }
    return {up * (1 / (top - bottom)), -bottom / (top - bottom)};
}

/// Gives each cell to its part, with that part's countershading and bands.
void applyCoats(Canvas& canvas) {
    struct Coating {
        std::int16_t part = -1; ///< Until its first cell is met.
        const Bands* bands = nullptr;
        std::optional<Height> height = {};
    };
    std::vector<Coating> coatings(canvas.figure.strokes.size());
    const Countershading lines = canvas.rig.countershading;
    for (Cell& cell : canvas.cells) {
        Coating& coating = coatings[cell.stroke];
        if (coating.part < 0) {
            const std::optional<Bands>& bands = canvas.styleOf(cell).bands;
            coating = {canvas.numberOf(*canvas.strokeOf(cell).part), bands ? &*bands : nullptr};
            canvas.isShown[coating.part] = true;
        }
        canvas.parts[cell.spot] = coating.part;
        if (const Bands* bands = coating.bands;
            bands != nullptr &&
            fraction(cell.along / (bands->spacing * canvas.rig.scale)) > 1 - bands->share) {
            cell.material = canvas.strokeOf(cell).part->bands;
        } else if (cell.material == Materials::countershaded) {
            if (!coating.height)
                coating.height = heightOn(canvas.figure, canvas.strokeOf(cell));
            const double height = coating.height->of(cell.point());
            // A row exactly on a line is always flank, or rounding would make it flicker as the body moves.
            constexpr double tie = 1e-5;
            if (height > lines.backLine + tie)
                cell.material = Materials::back;
            else
                cell.material = height < lines.bellyLine - tie ? Materials::belly : Materials::flank;
        }
    }
}

/// Stripes that are ruled on the screen, upright, level or at 45 degrees, and are whole pixels wide. Wrapped
/// round a body this small they would break into specks. A foreshortened body has fewer, not finer ones.
class RuledStripes {
public:
    /// `along` is where one unit across the stripes leads in view space.
    RuledStripes(const Bands& bands, Vec3 along, Vec3 centre) : m_origin(pixelAt(centre)) {
        constexpr double slantFrom = 0.7;
        const double across = std::abs(along.x), down = std::abs(along.y);
        const auto signOf = [](double value) { return value < 0 ? -1 : 1; };
        m_step = {across >= slantFrom * down ? signOf(along.x) : 0,
                  down > slantFrom * across ? signOf(along.y) : 0};
        // Slanting stripes one pixel wide would make a chequerboard.
        const int finest = m_step.x != 0 && m_step.y != 0 ? 2 : 1;
        const double spacing = bands.spacing * (along.x * m_step.x + along.y * m_step.y);
        m_period = std::max(roundToInt(spacing), 2 + finest);
        m_width = bands.share > 0 ? std::max(roundToInt(bands.share * m_period), finest) : 0;
        m_lowWidth = m_width > finest ? m_width - 1 : m_width;
    }

    /// Stripes are a pixel narrower in the lower half of their patch, if they can spare one.
    [[nodiscard]] bool covers(const Canvas& canvas, const Cell& cell, bool isLow) const {
        // A ruled stripe could run the length of a tail, so a slender tube is ringed instead.
        constexpr double slenderGirth = 1.5;
        constexpr int ringPeriod = 4;
        if (const Stroke& stroke = canvas.strokeOf(cell);
            stroke.style->shape == Shape::Tube && stroke.part->points.front().radius.z < slenderGirth &&
            stroke.part->points[1].radius.z < slenderGirth)
            return m_width > 0 && floorToInt(cell.along) % ringPeriod >= ringPeriod / 2;
        const int place = (cell.x - m_origin.x) * m_step.x + (cell.y - m_origin.y) * m_step.y;
        return place - floorDivide(place, m_period) * m_period < (isLow ? m_lowWidth : m_width);
    }

private:
    Pixel m_origin, m_step;
    int m_period = 0, m_width = 0, m_lowWidth = 0;
};

void applyPatch(Canvas& canvas, const Stroke& stroke, std::size_t pointIndex) {
    const RigPart& patch = *stroke.part;
    const Part& style = *stroke.style;
    const RigPoint& point = patch.points[pointIndex];
    const Mat3& bone = canvas.figure.frameOf(stroke, pointIndex).axes;
    const Mat3 axes = stretched(
        style.tilt == 0 ? bone : bone * Placement{.angles = {0, style.tilt, 0}}.axes(), point.radius);
    const Mat3 toSphere = inverted(axes), rows = transposed(axes);
    const Vec3 centre = stroke.points[pointIndex] - Vec3{0, 0, style.depthBias};
    std::optional<RuledStripes> stripes;
    if (style.bands)
        stripes.emplace(*style.bands, axes.x * (1 / point.radius.x), centre);
    const std::int16_t number = canvas.numberOf(patch);

    const Box box = boxAround(centre, {length(rows.x), length(rows.y)}).clippedTo(canvas.drawn);
    for (int y = box.top; y < box.bottom; ++y) {
        Vec3 level = toSphere * (Vec3{1.0 * box.left, 1.0 * y, 0} - centre);
        for (Spot at = canvas.cells.spotOf({box.left, y}), end = at + box.width(); at < end;
             ++at, level = level + toSphere.x) {
            Cell& cell = canvas.cells[at];
            const Vec3 inSphere = level + toSphere.z * cell.depth;
            if (anyHolds(!cell.isFilled(), dot(inSphere, inSphere) > 1) || !isCoveredBy(cell, patch) ||
                (stripes && !stripes->covers(canvas, cell, inSphere.z < 0)))
                continue;
            cell.material = stripes ? patch.bands : point.material;
            cell.isPainted = style.shading == Shading::Flat;
            canvas.parts[at] = number;
            canvas.isShown[number] = true;
        }
    }
}

} // namespace

void applyMarkings(Canvas& canvas) {
    applyCoats(canvas);
    for (const Stroke& stroke : canvas.figure.strokes)
        if (stroke.style->shape == Shape::Patch)
            for (std::size_t point = 0; point < stroke.points.size(); ++point)
                applyPatch(canvas, stroke, point);

    for (const RigPattern& pattern : canvas.rig.patterns)
        applyPattern(canvas, pattern);
}

} // namespace fauna
