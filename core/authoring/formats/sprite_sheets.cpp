#include "formats/sprite_sheets.h"

#include "render/frame_points.h"

namespace fauna {
namespace {

/// The frames of a SheetAnimation, before they have places.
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
    std::vector<SheetClip> all{{{.id = std::string(standingClip)}, {}}};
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
        if (id != standingClip && findClip(sprites.clips(), id) < 0)
            return failure(unknownClip(sprites.species(), sprites.clips(), id));
    std::erase_if(clips, [&](const SheetClip& clip) { return indexOf(ids, clip.plan.id) < 0; });
    return {std::move(clips)};
}

/// A name that is taken gets a `+`.
std::vector<Animation> animationsOf(const std::string& species, const std::vector<SheetClip>& clips,
                                    int facings) {
    assert(facings == 2 || facings == 4 || facings == 8);
    std::vector<Animation> animations;
    for (std::size_t facing = 0; facing < facingNames.size(); facing += facingNames.size() / facings)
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

/// Where the frames go, counted in cells.
struct CellPlaces {
    std::vector<std::vector<Pixel>> byAnimation;
    Pixel extent; ///< The columns and the rows in use.
};

/// As nearly square as `room` allows. `pictures` gives the position of each frame's picture, from 0 to
/// `count`.
std::optional<CellPlaces> placeInGrid(const std::vector<std::vector<int>>& pictures, int count, Box cell,
                                      Pixel room) {
    if (std::int64_t{room.x} * room.y < count)
        return std::nullopt;
    const int square = ceilToInt(std::sqrt(1.0 * count * cell.height() / cell.width()));
    const int columns = std::min({std::max(square, (count + room.y - 1) / room.y), room.x, count});
    CellPlaces places{{}, {columns, (count + columns - 1) / columns}};
    for (const std::vector<int>& frames : pictures) {
        std::vector<Pixel>& own = places.byAnimation.emplace_back();
        for (const int picture : frames)
            own.push_back({picture % columns, picture / columns});
    }
    return places;
}

/// One strip under another. Those that do not fit start again at the top, to the right of the rest.
std::optional<CellPlaces> placeInStrips(const std::vector<Animation>& animations, Pixel room) {
    CellPlaces places;
    Pixel start;
    for (const Animation& animation : animations) {
        if (start.y == room.y)
            start = {places.extent.x, 0};
        std::vector<Pixel>& own = places.byAnimation.emplace_back();
        for (int frame = 0; frame < countOf(animation.frames); ++frame)
            own.push_back(start + Pixel{frame, 0});
        ++start.y;
        places.extent = {std::max(places.extent.x, start.x + countOf(own)),
                         std::max(places.extent.y, start.y)};
    }
    return places.extent.x <= room.x && places.extent.y <= room.y ? std::optional(places) : std::nullopt;
}

Box timesScale(Box box, int scale) {
    return {box.left * scale, box.top * scale, box.right * scale, box.bottom * scale};
}

/// `cell` is the sheet's, and so is scaled already.
SheetFrame frameOf(const FramePoints& points, Pixel corner, Box cell, int scale) {
    const Pixel anchor{-cell.left, -cell.top};
    const auto inCell = [&](Pixel at) {
        return anchor + Pixel{at.x * scale + scale / 2, at.y * scale + scale / 2};
    };
    return {corner, timesScale(points.hitBox, scale).moved(anchor), inCell(points.mouth), inCell(points.head),
            inCell(points.back)};
}

} // namespace

Result<SpriteSheet> makeSpriteSheet(SpriteSet& sprites, const SheetOptions& options, int scale) {
    Result<std::vector<SheetClip>> clips = chosenClipsOf(sprites, options.clips);
    if (!clips)
        return Failure{std::move(clips.problems)};
    const std::vector<Animation> animations = animationsOf(sprites.species().id, *clips, options.facings);
    PictureList list;
    std::vector<std::vector<int>> pictures;
    Box covered{0, 0, 1, 1};
    for (const Animation& animation : animations) {
        pictures.emplace_back();
        for (const SpriteKey& key : animation.frames) {
            pictures.back().push_back(list.add(sprites.sprite(key).image));
            covered = covered.unitedWith(sprites.sprite(key).image.box());
        }
    }
    if (isClipped(covered))
        return clippedSprite(sprites.species(), sprites.specimen().seed);

    const Box cell = timesScale(covered.grown(1), scale);
    const Pixel pitch{cell.width() + options.padding, cell.height() + options.padding};
    const Pixel room{(options.maxSize - options.padding) / pitch.x,
                     (options.maxSize - options.padding) / pitch.y};
    const int count = countOf(list.pictures());
    const std::optional<CellPlaces> places = options.layout == SheetLayout::Grid
                                                 ? placeInGrid(pictures, count, cell, room)
                                                 : placeInStrips(animations, room);
    if (!places)
        return failure("the frames of " + inQuotes(sprites.species().id) + ", each " +
                       std::to_string(cell.width()) + " x " + std::to_string(cell.height()) +
                       " px, do not fit in " + std::to_string(options.maxSize) +
                       " px a side; raise --max-size, or choose fewer clips or facings, or a smaller scale");

    const auto cornerOf = [&](Pixel place) {
        return Pixel{options.padding + place.x * pitch.x, options.padding + place.y * pitch.y};
    };
    SpriteSheet sheet{Image({0, 0, cornerOf(places->extent).x, cornerOf(places->extent).y}, clear), cell, {}};
    for (std::size_t index = 0; index < animations.size(); ++index) {
        const ClipPlan& clip = *animations[index].clip;
        const double speed =
            clip.pace ? strideLength(sprites.rig(), clip.pace->stride) * clip.pace->cadence : 0;
        sheet.animations.push_back(
            {animations[index].name, {}, clip.seconds, clip.loops, clip.events, speed * scale});
        for (std::size_t frame = 0; frame < pictures[index].size(); ++frame) {
            const Pixel corner = cornerOf(places->byAnimation[index][frame]);
            const Image& picture = *list.pictures()[pictures[index][frame]];
            const Box covers = timesScale(picture.box(), scale);
            blit(sheet.image, enlarged(picture, scale),
                 corner + Pixel{covers.left - cell.left, covers.top - cell.top});
            sheet.animations.back().frames.push_back(
                frameOf(framePointsOf(sprites, animations[index].frames[frame]), corner, cell, scale));
        }
    }
    return {std::move(sheet)};
}

Failure clippedSprite(const SpeciesPlan& species, Seed seed) {
    return {{{.message = "seed " + std::to_string(seed) +
                         " is too large for a sprite and would be cut off, so no picture was made; lower the "
                         "species' size",
              .path = {"species", species.id, "size"}}}};
}

} // namespace fauna
