#include "formats/population_export.h"

#include "base/number.h"
#include "formats/csv.h"
#include "formats/image_encoding.h"
#include "formats/pixel_font.h"

namespace fauna {

std::string populationCsv(const Catalog& catalog, const FoodWeb& web, const History& history) {
    std::string text = "year";
    for (const Member& member : web.members)
        text += "," + asCsvCell(catalog.species[member.species].id);
    for (int sample = 0; sample < history.samples; ++sample) {
        text += "\n" + formatNumber(History::yearOf(sample));
        for (const std::vector<double>& curve : history.counts)
            text += "," + formatNumber(curve[sample]);
    }
    return text + "\n";
}

std::string populationPng(const Catalog& catalog, const FoodWeb& web, const History& history) {
    enum : std::uint8_t { Paper, Text, Grid, Fill, Line };
    const InkColours colours{{0xfcf8ee}, {0x211a2c}, {0xddd6c6}, {0xf0c8a0}, {0xb4541c}};
    constexpr int width = 480, margin = 8, stripHeight = 64, plotHeight = 48, divisions = 5;
    const int strips = countOf(web.members), last = history.samples - 1;
    Image image({-margin, -margin, width + margin, strips * stripHeight + margin}, Paper);
    for (int member = 0; member < strips; ++member) {
        const std::vector<double>& curve = history.counts[member];
        const double most = std::max(*std::max_element(curve.begin(), curve.end()), 1.0);
        const int top = member * stripHeight, base = top + margin + plotHeight;
        drawText(image, {0, top},
                 catalog.species[web.members[member].species].id + "   0 to " + roughly(most), Text);
        for (int x = 0; x <= width; ++x) {
            const auto [low, high] =
                std::minmax_element(curve.begin() + std::int64_t{std::max(x - 1, 0)} * last / width,
                                    curve.begin() + std::int64_t{x} * last / width + 1);
            for (int rise = 0; rise <= plotHeight; ++rise) {
                const bool isOnGrid = x % (width / divisions) == 0 || rise == plotHeight;
                std::uint8_t& pixel = image[{x, base - rise}];
                if (rise < roundToInt(*low / most * plotHeight))
                    pixel = Fill;
                else if (rise <= roundToInt(*high / most * plotHeight))
                    pixel = Line;
                else
                    pixel = isOnGrid ? Grid : Paper;
            }
        }
    }
    for (int division = 0; division <= divisions; ++division) {
        const std::string label =
            (division == 0 ? "year " : "") + roughly(History::yearOf(last) * division / divisions);
        drawText(image,
                 {std::clamp(division * width / divisions - letterWidth * countOf(label) / 2, 0,
                             width - letterWidth * countOf(label)),
                  strips * stripHeight - 4},
                 label, Text);
    }
    return encodePng(enlarged(image, 2), colours);
}

} // namespace fauna
