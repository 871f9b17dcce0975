#include "formats/sprite_sheets.h"

#include "creature/pace.h"
#include "formats/image_encoding.h"

#include <nlohmann/json.hpp>

namespace fauna {
namespace {

using Json = nlohmann::ordered_json;

constexpr int stillMilliseconds = 1000;

struct Animation {
    std::string name;
    std::vector<SpriteKey> shots;
    double millisecondsEach = stillMilliseconds;
};

std::vector<Animation> animationsOf(const SpeciesPlan& species, Facing facing) {
    std::vector<Animation> animations;
    const auto add = [&](const std::string& action) -> Animation& {
        std::string name = species.id + "-" + action + "-" + std::string(nameOf(facing));
        while (std::any_of(animations.begin(), animations.end(),
                           [&](const Animation& other) { return other.name == name; }))
            name += "+";
        return animations.emplace_back(Animation{name, {}});
    };
    add("stand").shots = {{.facing = facing}};
    for (int index = 0; index < countOf(species.gaits); ++index) {
        const Gait& gait = *species.gaits[index].gait;
        Animation& cycle = add(species.gaits[index].id);
        cycle.millisecondsEach = 1000 / (defaultPace(species, index).cadence * gait.frames);
        for (int frame = 0; frame < gait.frames; ++frame)
            cycle.shots.push_back(
                {.facing = facing, .gait = index, .cycle = static_cast<double>(frame) / gait.frames});
    }
    int pose = 0;
    for (const auto& entry : posesOf(*species.kit))
        add(entry.first).shots = {{.facing = facing, .pose = pose++}};
    return animations;
}

/// Every frame has the same size and ground anchor, so that turning causes no jump.
Json frameJson(Pixel corner, Box cell, int milliseconds) {
    const int width = cell.width(), height = cell.height();
    return {{"frame", {{"x", corner.x}, {"y", corner.y}, {"w", width}, {"h", height}}},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", {{"x", 0}, {"y", 0}, {"w", width}, {"h", height}}},
            {"sourceSize", {{"w", width}, {"h", height}}},
            {"duration", milliseconds},
            {"anchor", {{"x", -1.0 * cell.left / width}, {"y", -1.0 * cell.top / height}}}};
}

Failure clippedSprite(const SpeciesPlan& species, Seed seed) {
    return {{{.message = "seed " + std::to_string(seed) +
                         " is too large for a sprite and would be cut off, so no picture was made; lower the "
                         "species' size",
              .path = {"species", species.id, "size"}}}};
}

} // namespace

Result<SpriteSheet> makeSpriteSheet(SpriteSet& sprites, const std::string& imageName) {
    std::vector<Animation> animations;
    for (std::size_t facing = 0; facing < facingNames.size(); ++facing)
        for (Animation& animation : animationsOf(sprites.species(), static_cast<Facing>(facing)))
            animations.push_back(std::move(animation));
    Box cell{0, 0, 1, 1};
    int shots = 0;
    for (const Animation& animation : animations)
        for (const SpriteKey& shot : animation.shots) {
            cell = cell.unitedWith(sprites.sprite(shot).image.box());
            ++shots;
        }
    if (isClipped(cell))
        return clippedSprite(sprites.species(), sprites.specimen().seed);
    cell = cell.grown(1);

    const int columns = shots / countOf(facingNames);
    Image image({0, 0, columns * cell.width(), countOf(facingNames) * cell.height()}, clear);
    Json frames = Json::object(), tags = Json::array(), namedFrames = Json::object();
    int index = 0;
    for (const Animation& animation : animations) {
        tags.push_back({{"name", animation.name},
                        {"from", index},
                        {"to", index + countOf(animation.shots) - 1},
                        {"direction", "forward"}});
        for (int step = 0; step < countOf(animation.shots); ++step, ++index) {
            const Pixel corner{index % columns * cell.width(), index / columns * cell.height()};
            blit(image, sprites.sprite(animation.shots[step]).image, corner - Pixel{cell.left, cell.top});
            frames[std::to_string(index)] = frameJson(corner, cell, roundToInt(animation.millisecondsEach));
            namedFrames[animation.name].push_back(std::to_string(index));
        }
    }
    const Json json{{"frames", frames},
                    {"animations", namedFrames},
                    {"meta",
                     {{"app", "Faunakit"},
                      {"version", FAUNAKIT_VERSION},
                      {"image", imageName},
                      {"format", "I8"},
                      {"size", {{"w", image.box().width()}, {"h", image.box().height()}}},
                      {"scale", "1"},
                      {"frameTags", tags}}}};
    return {SpriteSheet{std::move(image), json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n"}};
}

Result<std::string> makeCycleGif(SpriteSet& sprites, int gait, Facing facing, int zoom,
                                 double framesPerSecond) {
    constexpr double fastest = 50;
    const SpeciesPlan& species = sprites.species();
    const int count = species.gaits[gait].gait->frames, altitude = displayAltitude(species);
    const auto spriteOf = [&](int frame) -> const Sprite& {
        return sprites.sprite({facing, gait, 1.0 * frame / count});
    };
    Box box{0, 0, 1, 1};
    for (int frame = 0; frame < count; ++frame) {
        if (isClipped(spriteOf(frame).image.box()))
            return clippedSprite(species, sprites.specimen().seed);
        box = box.unitedWith(boxWithShadow(spriteOf(frame), altitude));
    }

    std::vector<Image> frames;
    for (int frame = 0; frame < count; ++frame) {
        Image stage(box.grown(3), static_cast<std::uint8_t>(backdropOf(species)));
        drawWithShadow(stage, spriteOf(frame), {}, altitude);
        frames.push_back(std::move(stage));
    }
    const double rate =
        framesPerSecond > 0 ? framesPerSecond : std::min(defaultPace(species, gait).cadence * count, fastest);
    if (rate * longestGifFrameSeconds < 1)
        return failure("a GIF cannot show a frame for more than 655 seconds; raise --fps to 0.002 or more");
    return {encodeGif(frames, sprites.palette().coloursAt(Period::Day), 1 / rate, zoom)};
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
