#include "analysis/colour_vision.h"

namespace fauna {
namespace {

constexpr Vec3 luminance{0.2126, 0.7152, 0.0722};

/// Rows that mix linear light, by Vision. Dichromacy is from Machado, Oliveira and Fernandes (2009), at
/// severity 1.
constexpr std::array<Mat3, visionNames.size()> mixes{
    Mat3{},
    Mat3{luminance, luminance, luminance},
    Mat3{},
    Mat3{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
    Mat3{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
    Mat3{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}};

} // namespace

InkColours seenWith(InkColours colours, Vision vision) {
    if (vision == Vision::Silhouette) {
        std::ranges::fill(colours, Colour{0xffffff});
        colours[indexOf(Ink::Outline)] = {};
    } else if (vision != Vision::Normal) {
        for (Colour& colour : colours)
            colour = fromLinear(transposed(mixes[indexOf(vision)]) * toLinear(colour));
    }
    return colours;
}

Image silhouetteOf(Image sprite) {
    forEachPixel(sprite.box(), [&](Pixel at) {
        sprite[at] = sprite[at] == clear ? clear : static_cast<std::uint8_t>(Ink::Outline);
    });
    return sprite;
}

double contrastOf(Colour a, Colour b) {
    return 100 * length(toOklab(a) - toOklab(b));
}

} // namespace fauna
