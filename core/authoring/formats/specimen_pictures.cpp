#include "formats/specimen_pictures.h"

#include "formats/sprite_sheets.h"

namespace fauna {

Result<Film> filmClip(SpriteSet& sprites, int clip, Facing facing, double framesPerSecond) {
    constexpr double maxFramesPerSecond = 50;
    const SpeciesPlan& species = sprites.species();
    const ClipPlan& plan = sprites.clips()[clip];
    const auto spriteOf = [&](int frame) -> const Sprite& {
        return sprites.sprite({.facing = facing, .clip = clip, .frame = frame});
    };
    Box box{0, 0, 1, 1};
    for (int frame = 0; frame < plan.frames; ++frame) {
        if (isClipped(spriteOf(frame).image.box()))
            return clippedSprite(species, sprites.specimen().seed);
        box = box.unitedWith(boxWithShadow(spriteOf(frame), displayAltitude(species, plan, frame)));
    }

    std::vector<Image> frames;
    for (int frame = 0; frame < plan.frames; ++frame) {
        Image& picture =
            frames.emplace_back(box.grown(3), static_cast<std::uint8_t>(backdropOf(species, plan)));
        drawWithShadow(picture, spriteOf(frame), {}, displayAltitude(species, plan, frame));
    }
    const double rate =
        framesPerSecond > 0 ? framesPerSecond : std::min(plan.frames / plan.seconds, maxFramesPerSecond);
    if (rate * longestGifFrameSeconds < 1)
        return failure("a GIF cannot show a frame for more than 655 seconds; raise --fps to 0.002 or more");
    return {Film{std::move(frames), sprites.palette().coloursAt(Period::Day), 1 / rate}};
}

Result<Image> makeContactSheet(const SpeciesPlan& species, const std::vector<Specimen>& specimens,
                               const PalettePlan& palette) {
    const int altitude = displayAltitude(species);
    std::vector<Sprite> sprites;
    Box cell{0, 0, 1, 1};
    for (const Specimen& specimen : specimens) {
        sprites.push_back(paintSprite(buildRig(species, specimen), Facing::East, {}, palette));
        if (isClipped(sprites.back().image.box()))
            return clippedSprite(species, specimen.seed);
        cell = cell.unitedWith(boxWithShadow(sprites.back(), altitude));
    }
    cell = cell.grown(3);

    const int count = countOf(sprites);
    const int columns = std::min(count, std::max(6, ceilToInt(std::sqrt(count))));
    const int rows = (count + columns - 1) / columns;
    Image image({0, 0, columns * cell.width(), rows * cell.height()},
                static_cast<std::uint8_t>(backdropOf(species)));
    for (int i = 0; i < count; ++i)
        drawWithShadow(image, sprites[i],
                       {i % columns * cell.width() - cell.left, i / columns * cell.height() - cell.top},
                       altitude);
    return {std::move(image)};
}

} // namespace fauna
