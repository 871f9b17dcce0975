#include "formats/ink_jobs.h"

#include <limits>

namespace fauna {
namespace {

constexpr std::size_t jobs = inkNames.size();

/// Björn Ottosson's Oklab: x is lightness, and distances are roughly as people see them.
Vec3 toOklab(Colour colour) {
    const auto linear = [](double channel) {
        const double share = channel / 255;
        return share <= 0.04045 ? share / 12.92 : power((share + 0.055) / 1.055, 2.4);
    };
    const auto cubeRoot = [](double value) { return value > 0 ? power(value, 1 / 3.0) : 0; };
    constexpr Mat3 toCones{{0.4122214708, 0.2119034982, 0.0883024619},
                           {0.5363325363, 0.6806995451, 0.2817188376},
                           {0.0514459929, 0.1073969566, 0.6299787005}};
    constexpr Mat3 toLab{{0.2104542553, 1.9779984951, 0.0259040371},
                         {0.7936177850, -2.4285922050, 0.7827717662},
                         {-0.0040720468, 0.4505937099, -0.8086757660}};
    const Vec3 cones = toCones * Vec3{linear(colour.red()), linear(colour.green()), linear(colour.blue())};
    return toLab * Vec3{cubeRoot(cones.x), cubeRoot(cones.y), cubeRoot(cones.z)};
}

/// How ill each colour suits each job. The default inks are first stretched to the palette's range of
/// lightness.
std::vector<std::array<double, jobs>> misfits(const std::vector<Colour>& colours) {
    std::vector<Vec3> seen(colours.size());
    std::transform(colours.begin(), colours.end(), seen.begin(), toOklab);
    const auto [darkest, lightest] =
        std::minmax_element(seen.begin(), seen.end(), [](Vec3 a, Vec3 b) { return a.x < b.x; });
    const Inks ideal;
    const double idealDark = toOklab(ideal.outline).x, idealLight = toOklab(ideal.white).x;

    std::vector<std::array<double, jobs>> table(colours.size());
    for (std::size_t job = 0; job < jobs; ++job) {
        Vec3 wanted = toOklab(ideal.*inkMembers[job]);
        wanted.x = mix(darkest->x, lightest->x, (wanted.x - idealDark) / (idealLight - idealDark));
        // Outlines and whites carry the drawing, so they choose first.
        const double priority =
            static_cast<Ink>(job) == Ink::Outline || static_cast<Ink>(job) == Ink::White ? 6 : 1;
        for (std::size_t i = 0; i < seen.size(); ++i) {
            const Vec3 gap = seen[i] - wanted;
            table[i][job] = priority * (gap.x * gap.x + 3 * (gap.y * gap.y + gap.z * gap.z) / priority);
        }
    }
    return table;
}

} // namespace

Inks proposeInks(const std::vector<Colour>& colours) {
    struct Assignment {
        double misfit = std::numeric_limits<double>::infinity();
        Inks inks;
    };
    const std::vector<std::array<double, jobs>> table = misfits(colours);
    // best[set] is the best way found to fill that set of jobs. A later round reuses colours, at a price.
    std::vector<Assignment> best(std::size_t{1} << jobs);
    best[0].misfit = 0;
    for (std::size_t turn = 0;
         turn < colours.size() || (colours.size() < jobs && turn < jobs * colours.size()); ++turn) {
        const std::size_t colour = turn % colours.size();
        const double price = turn < colours.size() ? 0 : 1;
        for (std::size_t set = best.size() - 1; set > 0; --set)
            for (std::size_t job = 0; job < jobs; ++job) {
                const Assignment& without = best[set & ~(std::size_t{1} << job)];
                const double misfit = without.misfit + table[colour][job] + price;
                if ((set >> job & 1) != 0 && misfit < best[set].misfit) {
                    best[set] = {misfit, without.inks};
                    best[set].inks.*inkMembers[job] = colours[colour];
                }
            }
    }
    return best.back().inks;
}

} // namespace fauna
