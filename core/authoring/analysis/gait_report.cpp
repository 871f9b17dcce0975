#include "analysis/gait_report.h"

#include "creature/footfall.h"
#include "raster/shapes.h"

namespace fauna {
namespace {

struct Foot {
    const RigPart* leg = nullptr;
    Side side = Side::Left;
    double phase = 0;
    int beats = 1;
};

std::vector<Foot> feetOf(const Gait& gait, const Rig& rig) {
    std::vector<Foot> feet;
    for (const RigPart& part : rig.parts)
        for (std::size_t side = 0; part.style().isFoot() && side < (part.style().isMirrored() ? 2U : 1U);
             ++side)
            feet.push_back({&part, static_cast<Side>(side),
                            footPhase(gait, part.foot[side], rig.feet, rig.leftFeet), beatsOf(part, gait)});
    return feet;
}

} // namespace

Contacts contactsOf(const Gait& gait, const Rig& rig) {
    constexpr int samples = 1200;
    const std::vector<Foot> feet = feetOf(gait, rig);
    const auto downAt = [&](int sample) {
        return static_cast<int>(std::count_if(feet.begin(), feet.end(), [&](const Foot& foot) {
            return isPlanted((sample + 0.5) / samples, foot.phase, gait.dutyFactor, foot.beats);
        }));
    };
    Contacts contacts{{rig.feet, 0}};
    for (int sample = 0; sample < samples; ++sample) {
        const int down = downAt(sample);
        contacts.feetDown = {std::min(contacts.feetDown.low, down), std::max(contacts.feetDown.high, down)};
        contacts.airborne += down == 0 ? 1.0 / samples : 0;
        contacts.flights += down == 0 && downAt(sample - 1) > 0 ? 1 : 0;
    }
    return contacts;
}

Interval<int> framesDown(const Gait& gait, const Rig& rig) {
    Interval<int> range{gait.frames, 0};
    for (const Foot& foot : feetOf(gait, rig)) {
        int down = 0;
        for (int frame = 0; frame < gait.frames; ++frame)
            down += isPlanted(1.0 * frame / gait.frames, foot.phase, gait.dutyFactor, foot.beats) ? 1 : 0;
        range = {std::min(range.low, down), std::max(range.high, down)};
    }
    return range;
}

int slipOf(const Gait& gait, const Rig& rig, double stride, Facing facing) {
    // A stride is seldom whole pixels, so the rounding differs from one cycle to the next.
    constexpr int cycles = 4;
    const View view = viewOf(rig.kit->source->camera, facing);
    std::vector<Figure> figures;
    figures.reserve(gait.frames);
    for (int frame = 0; frame < gait.frames; ++frame)
        figures.push_back(poseRig(rig, view, {&gait, 1.0 * frame / gait.frames, stride}));

    const Vec2 heading = headingOf(view.mirrored ? mirrorOf(facing) : facing);
    int slip = 0;
    for (const Foot& foot : feetOf(gait, rig)) {
        Box trodden;
        double lastPhase = 1;
        for (int frame = 0; frame < cycles * gait.frames; ++frame) {
            const double cycle = 1.0 * frame / gait.frames, phase = stepPhase(cycle, foot.phase, foot.beats);
            trodden = phase <= std::exchange(lastPhase, phase) ? Box{} : trodden;
            if (phase >= gait.dutyFactor)
                continue;
            const std::vector<Stroke>& strokes = figures[frame % gait.frames].strokes;
            const auto leg = std::find_if(strokes.begin(), strokes.end(), [&](const Stroke& stroke) {
                return stroke.part == foot.leg && stroke.side == foot.side;
            });
            const Vec2 travelled = heading * (cycle * strideLength(rig, stride));
            const Pixel at = pixelAt(leg->points.back()) + pixelAt({travelled.x, travelled.y / 2, 0});
            trodden = trodden.unitedWith({at.x, at.y, at.x + 1, at.y + 1});
            slip = std::max({slip, trodden.width() - 1, trodden.height() - 1});
        }
    }
    return slip;
}

} // namespace fauna
