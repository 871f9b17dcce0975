#include "raster/shapes.h"

namespace fauna {

void traceLine(std::span<const Vec3> joints, std::vector<LinePixel>& line) {
    line.clear();
    const auto extend = [&](const LinePixel& next) {
        if (!line.empty() && line.back().at == next.at) {
            line.back().joint = next.joint;
            return;
        }
        if (line.size() > 1) {
            const Pixel skip = next.at - line[line.size() - 2].at;
            if (std::abs(skip.x) == 1 && std::abs(skip.y) == 1)
                line.pop_back();
        }
        line.push_back(next);
    };
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const Pixel from = pixelAt(joints[joint]);
        extend({from, joints[joint].z, joint});
        if (joint + 1 == joints.size())
            break;
        const Pixel span = pixelAt(joints[joint + 1]) - from;
        const int steps = std::max(std::abs(span.x), std::abs(span.y));
        for (int step = 1; step < steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            extend({from + Pixel{roundToInt(span.x * share), roundToInt(span.y * share)},
                    mix(joints[joint].z, joints[joint + 1].z, share), joint});
        }
    }
}

} // namespace fauna
