#include "capi/handles.h"
#include "catalog/compile.h"
#include "creature/specimen.h"
#include "load/pack_source.h"

#include "base/number.h"

using namespace fauna;
using namespace fauna::capi;

namespace {

/// By FK_SPECIES and the constants that follow it.
constexpr std::array listedSections{Section::Species, Section::Biomes, Section::Maps, Section::Terrains};

/// The ids of one of the kinds that `fk_pack_count` takes; none for any other.
Names idsOfKind(const fk_pack* pack, std::int32_t kind) {
    const bool isKnown = fk_pack_ok(pack) != 0 && isIndex(kind, listedSections);
    return isKnown ? nameableIdsOf(pack->catalog->pack, listedSections[kind]) : Names{};
}

std::string clipAsJson(const ClipPlan& clip) {
    Names events;
    for (const FrameEvent& event : clip.events)
        events.push_back("{\"name\":" + asJson(event.name) + ",\"frame\":" + std::to_string(event.frame) +
                         "}");
    return "{\"id\":" + asJson(clip.id) + ",\"frames\":" + std::to_string(clip.frames) +
           ",\"seconds\":" + formatNumber(clip.seconds) + ",\"loops\":" + (clip.loops ? "true" : "false") +
           ",\"events\":[" + joined(events, ",") + "]}";
}

/// `use(species)` gives the reason for failing, or empty text.
template <class Use> std::int32_t withSpecies(fk_pack* pack, const char* id, Use&& use) {
    return attempt(pack, [&]() -> std::string {
        if (pack->catalog == nullptr)
            return "the pack has errors; read its problems";
        const SpeciesPlan* species = findPlan(pack->catalog->species, idFrom(id));
        return species != nullptr ? use(*species)
                                  : unknownEntity(pack->catalog->pack, Section::Species, idFrom(id)).message;
    });
}

/// Games ask for the frames of one specimen one after another, so the last set is kept.
SpriteSet& spritesFor(fk_pack& pack, const SpeciesPlan& species, Seed seed, double scale) {
    const PalettePlan& palette = defaultBiomePalette(*pack.catalog);
    const bool isSame = pack.sprites && pack.sprites->species().id == species.id &&
                        pack.sprites->specimen().seed == seed &&
                        pack.sprites->matches(species, palette, scale);
    if (!isSame)
        pack.sprites.emplace(species, drawSpecimen(species, seed), palette, scale, SpriteDetail::InksOnly);
    return *pack.sprites;
}

} // namespace

int32_t fk_api_version() {
    return FK_API_VERSION;
}

int32_t fk_simulation_version() {
    return simulationVersion;
}

fk_pack* fk_pack_load(const char* bytes, uint32_t size) {
    return guarded([&] {
        const std::size_t kept = std::min<std::size_t>(size, maxFileBytes + 1);
        const PackSource source = readExport({"pack.yaml", bytes != nullptr ? std::string(bytes, kept) : ""});
        const Result<CatalogPtr> compiled = compile(packOf(source));
        Diagnostics problems = locate(source, compiled.problems);
        return new fk_pack{compiled && !hasErrors(problems) ? *compiled : nullptr,
                           std::move(problems),
                           fingerprintOf(*source.files.at({})->bytes),
                           {}};
    });
}

void fk_pack_free(fk_pack* pack) {
    delete pack;
}

int32_t fk_pack_ok(const fk_pack* pack) {
    return pack != nullptr && pack->catalog != nullptr ? 1 : 0;
}

uint32_t fk_pack_problems(const fk_pack* pack, char* buffer, uint32_t capacity) {
    return guarded(
        [&] { return copyOut(pack != nullptr ? asJson(pack->problems) : "[]", buffer, capacity); });
}

int32_t fk_pack_count(const fk_pack* pack, int32_t kind) {
    return guarded([&] { return countOf(idsOfKind(pack, kind)); });
}

uint32_t fk_pack_id(const fk_pack* pack, int32_t kind, int32_t index, char* buffer, uint32_t capacity) {
    return guarded([&] {
        const Names ids = idsOfKind(pack, kind);
        return copyOut(isIndex(index, ids) ? ids[index] : "", buffer, capacity);
    });
}

uint32_t fk_pack_name(const fk_pack* pack, int32_t kind, int32_t index, char* buffer, uint32_t capacity) {
    return guarded([&] {
        const Names ids = idsOfKind(pack, kind);
        return copyOut(
            isIndex(index, ids) ? entityName(pack->catalog->pack, {listedSections[kind], ids[index]}) : "",
            buffer, capacity);
    });
}

uint32_t fk_pack_title(const fk_pack* pack, char* buffer, uint32_t capacity) {
    return copyOut(fk_pack_ok(pack) != 0 ? std::string_view(pack->catalog->pack.settings->name) : "", buffer,
                   capacity);
}

int32_t fk_pack_map_shape(fk_pack* pack, const char* id, fk_map_shape* shape) {
    return attempt(pack, [&]() -> std::string {
        if (pack->catalog == nullptr)
            return "the pack has errors; read its problems";
        if (!isWhole(shape))
            return badStruct;
        const MapPlan* plan = findPlan(pack->catalog->maps, idFrom(id));
        if (plan == nullptr)
            return unknownEntity(pack->catalog->pack, Section::Maps, idFrom(id)).message;
        const Map& map = *plan->source;
        const int projection = map.projection == MapProjection::Isometric ? FK_ISOMETRIC : FK_TOP_DOWN;
        *shape = {shape->size, projection, map.columns(), map.rows(), map.tileSize};
        return {};
    });
}

int32_t fk_pack_first_biome(const fk_pack* pack) {
    const BiomePlan* usual = fk_pack_ok(pack) != 0 ? defaultBiome(*pack->catalog) : nullptr;
    return usual != nullptr ? static_cast<int32_t>(usual - pack->catalog->biomes.data()) : -1;
}

uint32_t fk_pack_error(const fk_pack* pack, char* buffer, uint32_t capacity) {
    return copyOut(pack != nullptr ? std::string_view(pack->error) : "the pack is null", buffer, capacity);
}

uint32_t fk_pack_clips(fk_pack* pack, const char* species, char* buffer, uint32_t capacity) {
    std::uint32_t size = 0;
    withSpecies(pack, species, [&](const SpeciesPlan& plan) {
        Names clips;
        for (const ClipPlan& clip : clipsOf(plan))
            clips.push_back(clipAsJson(clip));
        size = copyOut("[" + joined(clips, ",") + "]", buffer, capacity);
        return std::string();
    });
    return size;
}

int32_t fk_pack_sprite(fk_pack* pack, const fk_sprite_request* request, fk_sprite* sprite, uint8_t* rgba,
                       uint32_t capacity) {
    if (request == nullptr || request->size < sizeof(fk_sprite_request) || sprite == nullptr)
        return attempt(pack, [] {
            return "the request and the sprite must not be null, and the request must give its size";
        });
    return withSpecies(pack, request->species, [&](const SpeciesPlan& species) -> std::string {
        if (!(request->scale >= 0.1F && request->scale <= 4))
            return "the scale must be a number from 0.1 to 4";
        if (!isIndex(request->facing, facingNames))
            return "the facing must be e, se, s, sw, w, nw, n or ne";
        SpriteSet& sprites = spritesFor(*pack, species, request->seed, request->scale);
        const int clip = findClip(sprites.clips(), idFrom(request->clip));
        if (clip < 0)
            return unknownClip(species, sprites.clips(), idFrom(request->clip));
        const int frames = sprites.clips()[clip].frames;
        if (request->frame < 0 || request->frame >= frames)
            return "the frame must be from 0 to " + std::to_string(frames - 1);
        const Image& image =
            sprites
                .sprite(
                    {.facing = static_cast<Facing>(request->facing), .clip = clip, .frame = request->frame})
                .image;
        if (isClipped(image.box()))
            return "the animal is too large for a sprite; lower the scale";
        describeSprite(image, sprites.palette().coloursAt(Period::Day), *sprite, rgba, capacity);
        return {};
    });
}
