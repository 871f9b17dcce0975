#include "formats/sprite_sheets.h"

#include "render/frame_points.h"

#include <nlohmann/json.hpp>

namespace fauna {
namespace {

using Json = nlohmann::ordered_json;

/// One clip in one facing.
struct Animation {
    std::string name;
    const ClipPlan* clip = nullptr;
    std::vector<SpriteKey> frames;
};

/// A clip to put on the sheet, with a key for its first frame facing east.
struct SheetClip {
    ClipPlan plan;
    SpriteKey key;
};

std::vector<SheetClip> allClipsOf(SpriteSet& sprites) {
    std::vector<SheetClip> all{{{.id = "stand"}, {}}};
    for (int clip = 0; clip < countOf(sprites.clips()); ++clip)
        all.push_back({sprites.clips()[clip], {.clip = clip}});
    // A pose that has the id of a gait is not among the clips, but has a place on the sheet.
    for (int pose = 0; pose < countOf(sprites.poses()); ++pose) {
        const std::string& id = (sprites.poses().begin() + pose)->first;
        if (std::ranges::any_of(sprites.species().gaits, [&](const GaitPlan& gait) { return gait.id == id; }))
            all.push_back({{.id = id}, {.pose = pose}});
    }
    return all;
}

Result<std::vector<SheetClip>> chosenClipsOf(SpriteSet& sprites, const Names& ids) {
    std::vector<SheetClip> clips = allClipsOf(sprites);
    if (ids.empty())
        return {std::move(clips)};
    for (const std::string& id : ids)
        if (id != "stand" && findClip(sprites.clips(), id) < 0)
            return failure(unknownClip(sprites.species(), sprites.clips(), id));
    std::erase_if(clips, [&](const SheetClip& clip) { return indexOf(ids, clip.plan.id) < 0; });
    return {std::move(clips)};
}

/// A name that is taken gets a `+`.
std::vector<Animation> animationsOf(const std::string& species, const std::vector<SheetClip>& clips) {
    std::vector<Animation> animations;
    for (std::size_t facing = 0; facing < facingNames.size(); ++facing)
        for (const SheetClip& clip : clips) {
            Animation animation{
                species + "-" + clip.plan.id + "-" + std::string(facingNames[facing]), &clip.plan, {}};
            while (std::ranges::find(animations, animation.name, &Animation::name) != animations.end())
                animation.name += "+";
            SpriteKey key = clip.key;
            key.facing = static_cast<Facing>(facing);
            for (key.frame = 0; key.frame < clip.plan.frames; ++key.frame)
                animation.frames.push_back(key);
            animations.push_back(std::move(animation));
        }
    return animations;
}

/// The different pictures among some frames, in the order of their first use.
class PictureList {
public:
    /// Gives the picture's position, adding it if it is new. The picture must outlive the list.
    int add(const Image& picture) {
        const Box box = picture.box();
        const auto [entry, isNew] =
            m_positions.try_emplace({box.left, box.top, box.right, picture.cells()}, countOf(m_pictures));
        if (isNew)
            m_pictures.push_back(&picture);
        return entry->second;
    }
    [[nodiscard]] const std::vector<const Image*>& pictures() const { return m_pictures; }

private:
    std::map<std::tuple<int, int, int, std::vector<std::uint8_t>>, int> m_positions;
    std::vector<const Image*> m_pictures;
};

/// Cells of one size, row by row.
struct CellLayout {
    Box cell; ///< Round the ground point.
    int columns = 1, rows = 1;

    [[nodiscard]] Pixel cornerOf(int position) const {
        return {position % columns * cell.width(), position / columns * cell.height()};
    }
};

/// As nearly square as the limit allows; nothing if the pictures do not fit.
std::optional<CellLayout> layOut(Box cell, int count, int maxSize) {
    const int square = ceilToInt(std::sqrt(1.0 * count * cell.height() / cell.width()));
    const int maxColumns = maxSize / cell.width(), maxRows = maxSize / cell.height();
    if (std::int64_t{maxColumns} * maxRows < count)
        return std::nullopt;
    const int columns = std::min({std::max(square, (count + maxRows - 1) / maxRows), maxColumns, count});
    return CellLayout{cell, columns, (count + columns - 1) / columns};
}

/// Every frame has the same size and ground anchor, so that turning causes no jump.
Json frameJson(Pixel corner, Box cell, int milliseconds, const FramePoints& points) {
    const int width = cell.width(), height = cell.height();
    const auto inCell = [&](Pixel at) { return Json{{"x", at.x - cell.left}, {"y", at.y - cell.top}}; };
    Json hitBox = inCell({points.hitBox.left, points.hitBox.top});
    hitBox.update({{"w", points.hitBox.width()}, {"h", points.hitBox.height()}});
    return {
        {"frame", {{"x", corner.x}, {"y", corner.y}, {"w", width}, {"h", height}}},
        {"rotated", false},
        {"trimmed", false},
        {"spriteSourceSize", {{"x", 0}, {"y", 0}, {"w", width}, {"h", height}}},
        {"sourceSize", {{"w", width}, {"h", height}}},
        {"duration", milliseconds},
        {"anchor", {{"x", -1.0 * cell.left / width}, {"y", -1.0 * cell.top / height}}},
        {"hitBox", hitBox},
        {"points",
         {{"mouth", inCell(points.mouth)}, {"head", inCell(points.head)}, {"back", inCell(points.back)}}}};
}

Json clipJson(const ClipPlan& clip, const Rig& rig) {
    Json events = Json::array();
    for (const FrameEvent& event : clip.events)
        events.push_back({{"name", event.name}, {"frame", event.frame}});
    const double speed = clip.pace ? strideLength(rig, clip.pace->stride) * clip.pace->cadence : 0;
    return {{"loops", clip.loops}, {"events", events}, {"groundSpeed", std::round(100 * speed) / 100}};
}

} // namespace

Result<SpriteSheet> makeSpriteSheet(SpriteSet& sprites, const std::string& imageName,
                                    const SheetOptions& options) {
    Result<std::vector<SheetClip>> clips = chosenClipsOf(sprites, options.clips);
    if (!clips)
        return Failure{std::move(clips.problems)};
    const std::vector<Animation> animations = animationsOf(sprites.species().id, *clips);
    PictureList list;
    Box cell{0, 0, 1, 1};
    for (const Animation& animation : animations)
        for (const SpriteKey& key : animation.frames) {
            list.add(sprites.sprite(key).image);
            cell = cell.unitedWith(sprites.sprite(key).image.box());
        }
    if (isClipped(cell))
        return clippedSprite(sprites.species(), sprites.specimen().seed);
    cell = cell.grown(1);
    const int count = countOf(list.pictures());
    const std::optional<CellLayout> layout = layOut(cell, count, options.maxSize);
    if (!layout)
        return failure(std::to_string(count) + " frames of " + std::to_string(cell.width()) + " x " +
                       std::to_string(cell.height()) + " px do not fit in " +
                       std::to_string(options.maxSize) +
                       " px a side; raise --max-size, or choose fewer clips with --clips");

    Image image({0, 0, layout->columns * cell.width(), layout->rows * cell.height()}, clear);
    for (int position = 0; position < count; ++position)
        blit(image, *list.pictures()[position], layout->cornerOf(position) - Pixel{cell.left, cell.top});

    Json frames = Json::object(), tags = Json::array(), namedFrames = Json::object(),
         details = Json::object();
    int index = 0;
    for (const Animation& animation : animations) {
        const ClipPlan& clip = *animation.clip;
        tags.push_back({{"name", animation.name},
                        {"from", index},
                        {"to", index + clip.frames - 1},
                        {"direction", "forward"}});
        details[animation.name] = clipJson(clip, sprites.rig());
        for (const SpriteKey& key : animation.frames) {
            const std::string name = std::to_string(index++);
            frames[name] =
                frameJson(layout->cornerOf(list.add(sprites.sprite(key).image)), cell,
                          roundToInt(1000 * clip.seconds / clip.frames), framePointsOf(sprites, key));
            namedFrames[animation.name].push_back(name);
        }
    }
    const Json json{{"frames", frames},
                    {"animations", namedFrames},
                    {"clips", details},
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

Failure clippedSprite(const SpeciesPlan& species, Seed seed) {
    return {{{.message = "seed " + std::to_string(seed) +
                         " is too large for a sprite and would be cut off, so no picture was made; lower the "
                         "species' size",
              .path = {"species", species.id, "size"}}}};
}

} // namespace fauna
