// The camera, the frame, and the pictures that a game can draw for itself.
#include "capi/item_arrays.h"

using namespace fauna;
using namespace fauna::capi;

static_assert(FK_ITEM_ANIMAL == static_cast<int>(DrawItem::Kind::Animal) &&
              FK_ITEM_CARCASS == static_cast<int>(DrawItem::Kind::Carcass) &&
              FK_ITEM_SCENERY == static_cast<int>(DrawItem::Kind::Scenery));

int32_t fk_world_camera(fk_world* world, double x, double y) {
    return attempt(world, [&] {
        const std::optional<Place> place = placeFrom(x, y);
        if (!place)
            return badPlace;
        World& state = world->scene.world();
        state.setFocus(*place, state.environment().player);
        state.followFocus();
        return "";
    });
}

int32_t fk_world_resize(fk_world* world, int32_t width, int32_t height) {
    return attempt(world, [&] {
        if (!Viewport{width, height}.isValid())
            return badView;
        world->scene.resize(width, height);
        return "";
    });
}

int32_t fk_world_view_size(fk_world* world, fk_pixel* size) {
    return attempt(world, [&] {
        if (size == nullptr)
            return "the size is null";
        *size = {world->scene.renderer().viewport().width, world->scene.renderer().viewport().height};
        return "";
    });
}

int32_t fk_world_draw(fk_world* world, uint8_t* rgba, uint32_t capacity) {
    return fk_world_draw_layers(world, FK_LAYER_GROUND | FK_LAYER_SPRITES, rgba, capacity);
}

int32_t fk_world_draw_layers(fk_world* world, int32_t layers, uint8_t* rgba, uint32_t capacity) {
    return attempt(world, [&]() -> std::string {
        const Viewport& view = world->scene.renderer().viewport();
        if (rgba == nullptr || capacity / 4 < static_cast<uint32_t>(view.width * view.height))
            return "the buffer must hold " + std::to_string(view.width) + " x " +
                   std::to_string(view.height) + " x 4 bytes";
        const Image& frame =
            world->scene.draw({(layers & FK_LAYER_GROUND) != 0, (layers & FK_LAYER_SPRITES) != 0});
        writeRgba(frame, world->scene.colours(), rgba);
        return "";
    });
}

int32_t fk_world_draw_list(fk_world* world, fk_draw_item* items, uint32_t capacity) {
    // This much less depth puts every shadow, even a flier's, behind every sprite.
    constexpr double shadowDepth = -1e5;
    return fillArray(world, items, capacity, [&](ItemArray<fk_draw_item>& array) {
        Renderer& renderer = world->scene.renderer();
        world->pictureColours = world->scene.colours();
        world->pictures.clear();
        const auto add = [&](const DrawItem& item, int kind, const Image& picture, Pixel anchor,
                             double depth) {
            if (picture.box().moved(anchor).clippedTo(renderer.viewport().box()).isEmpty())
                return;
            const uint32_t key = keyOf(picture, world->pictureColours);
            world->pictures.try_emplace(key, picture);
            array.add({0, kind, depth, item.id, key, {anchor.x, anchor.y}});
        };
        const DrawList& list = renderer.layOut(world->scene.world());
        for (const DrawItem& item : list)
            add(item, FK_ITEM_SHADOW, shadowPictureOf(item, renderer.land()), item.shadowAt,
                item.depth + shadowDepth);
        for (const DrawItem& item : list)
            add(item, static_cast<int>(item.kind), spritePictureOf(item, renderer.land()), item.foot,
                item.depth);
        return "";
    });
}

int32_t fk_world_picture(fk_world* world, uint32_t key, fk_sprite* sprite, uint8_t* rgba, uint32_t capacity) {
    return attempt(world, [&] {
        const auto found = world->pictures.find(key);
        if (found == world->pictures.end() || sprite == nullptr)
            return sprite == nullptr ? "the sprite is null"
                                     : "the latest draw list has no picture with that key";
        describeSprite(found->second, world->pictureColours, *sprite, rgba, capacity);
        return "";
    });
}

uint32_t fk_world_pick(fk_world* world, int32_t x, int32_t y, int32_t slack) {
    constexpr int maxSlack = 64;
    uint32_t id = 0;
    attempt(world, [&] {
        if (slack < 0 || slack > maxSlack)
            return "the slack must be from 0 to 64 pixels";
        Renderer& renderer = world->scene.renderer();
        if (!renderer.viewport().box().contains({x, y}))
            return "";
        renderer.layOut(world->scene.world());
        if (const int index = renderer.animalAt({x, y}, slack); index >= 0)
            id = world->scene.world().animals()[index].id;
        return "";
    });
    return id;
}

uint32_t fk_world_screen_positions(const fk_world* world, fk_pixel* positions, uint32_t capacity) {
    if (world == nullptr)
        return 0;
    const std::vector<Animal>& animals = world->scene.world().animals();
    for (std::size_t i = 0; positions != nullptr && i < std::min<std::size_t>(capacity, animals.size());
         ++i) {
        const Pixel anchor = world->scene.anchorOf(animals[i]);
        positions[i] = {anchor.x, anchor.y};
    }
    return static_cast<std::uint32_t>(animals.size());
}

int32_t fk_world_attachment_points(fk_world* world, uint32_t id, fk_attachment_points* points) {
    return attempt(world, [&] {
        const Animal* animal = world->scene.world().find(id);
        if (animal == nullptr || !isWhole(points))
            return animal == nullptr ? "no living animal has that id" : badStruct;
        const FramePoints own = world->scene.renderer().pointsOf(world->scene.world(), *animal);
        const auto inFrame = [anchor = world->scene.anchorOf(*animal)](Pixel point) {
            return fk_pixel{anchor.x + point.x, anchor.y + point.y};
        };
        *points = {points->size, inFrame(own.mouth), inFrame(own.head), inFrame(own.back)};
        return "";
    });
}

int32_t fk_world_sprite(fk_world* world, uint32_t animal, fk_sprite* sprite, uint8_t* rgba,
                        uint32_t capacity) {
    return attempt(world, [&] {
        const Animal* found = world->scene.world().find(animal);
        if (found == nullptr || sprite == nullptr)
            return found == nullptr ? "no living animal has that id" : "the sprite is null";
        const InkColours colours = world->scene.colours();
        const Image& image = world->scene.spriteOf(*found).image;
        describeSprite(image, colours, *sprite, rgba, capacity);
        return "";
    });
}
