/* Faunakit's runtime: loads an exported pack and plays its worlds.
 *
 * No function throws or calls back. The caller owns every buffer. Use each handle from one thread at a time.
 * Text is UTF-8. Functions that give text fill `buffer` as snprintf does, and return the whole length.
 */
#ifndef FAUNAKIT_H
#define FAUNAKIT_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this header is C. */
#include <stdint.h>

#ifdef __GNUC__
#define FK_API __attribute__((visibility("default"), used))
#else
#define FK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define FK_API_VERSION 1
#define FK_FRAME_WIDTH 320
#define FK_FRAME_HEIGHT 180
#define FK_CHUNK_WIDTH 120
#define FK_CHUNK_DEPTH 180

typedef struct fk_pack fk_pack;
typedef struct fk_world fk_world;

enum { FK_SPRING, FK_SUMMER, FK_AUTUMN, FK_WINTER };
enum { FK_SPECIES, FK_BIOMES };

/* Positions are in pixels: x to the right, y towards the viewer and z up. A point shows in the frame at
 * (160 + x - focus x, 90 + (y - focus y) / 2 - z). A float is too coarse far from the origin, so x and y
 * run from the middle of a chunk, which is at (chunk_x * FK_CHUNK_WIDTH, chunk_y * FK_CHUNK_DEPTH). */
typedef struct fk_animal {
    int32_t species; /* For fk_pack_id with FK_SPECIES. */
    uint32_t seed;   /* Of its specimen. */
    float x, y, z;
    int32_t facing; /* Clockwise from 0 (east); 2 is towards the viewer. */
    int32_t moving; /* 0 or 1. */
    float cycle;    /* Its place in its gait, from 0 to 1. */
    int32_t chunk_x, chunk_y;
    uint32_t id; /* No other animal of its world has it. */
} fk_animal;

/* A pixel of the frame, from its top left. */
typedef struct fk_pixel {
    int32_t x, y;
} fk_pixel;

enum { FK_SPAWNED, FK_KILLED, FK_LEFT };

/* Its position is as an animal's. */
typedef struct fk_event {
    int32_t kind;
    int32_t species;
    uint32_t id, killer; /* Of animals; the killer is 0 unless it was killed. */
    float x, y;
    int32_t chunk_x, chunk_y;
} fk_event;

/* The anchor is the pixel that goes where fk_world_anchors says. Equal pictures have equal keys. */
typedef struct fk_sprite {
    int32_t width, height, anchor_x, anchor_y;
    uint32_t key;
} fk_sprite;

/* Which picture fk_pack_sprite draws. */
typedef struct fk_sprite_request {
    uint32_t size; /* sizeof(fk_sprite_request). */
    uint32_t seed;
    int32_t facing; /* As an animal's. */
    int32_t frame;  /* From 0. */
    float scale;    /* From 0.1 to 4. Sheets are drawn at 1, and worlds at the pack's scene_scale. */
    const char* species;
    const char* clip;
} fk_sprite_request;

FK_API int32_t fk_api_version(void);
/* Rises whenever a seed gives other pixels or motion. */
FK_API int32_t fk_simulation_version(void);

/* Reads an export. Gives a handle even for bad content, so that its problems can be read; null only if
 * memory runs out. */
FK_API fk_pack* fk_pack_load(const char* bytes, uint32_t size);
/* Worlds made from the pack stay usable. */
FK_API void fk_pack_free(fk_pack* pack);
/* 1 if the pack has no errors. */
FK_API int32_t fk_pack_ok(const fk_pack* pack);
/* A JSON array of {severity, file, line, column, message}. */
FK_API uint32_t fk_pack_problems(const fk_pack* pack, char* buffer, uint32_t capacity);
/* `kind` is FK_SPECIES or FK_BIOMES. Entities are in id order; an index out of range gives empty text. */
FK_API int32_t fk_pack_count(const fk_pack* pack, int32_t kind);
FK_API uint32_t fk_pack_id(const fk_pack* pack, int32_t kind, int32_t index, char* buffer, uint32_t capacity);
FK_API uint32_t fk_pack_name(const fk_pack* pack, int32_t kind, int32_t index, char* buffer,
                             uint32_t capacity);
/* The index of the biome that the pack opens on; -1 if it has none. */
FK_API int32_t fk_pack_first_biome(const fk_pack* pack);
/* A species' clips, as a JSON array of {id, frames, seconds, loops, events: [{name, frame}]}. 0 on failure.
 */
FK_API uint32_t fk_pack_clips(fk_pack* pack, const char* species, char* buffer, uint32_t capacity);
/* Draws one frame of a clip with no world, in the day's colours of the pack's first biome. It describes the
 * picture, and fills `rgba` if that has room for width x height x 4 bytes. Returns 1, or 0 on failure. */
FK_API int32_t fk_pack_sprite(fk_pack* pack, const fk_sprite_request* request, fk_sprite* sprite,
                              uint8_t* rgba, uint32_t capacity);
/* Why the last failed call on this pack failed. */
FK_API uint32_t fk_pack_error(const fk_pack* pack, char* buffer, uint32_t capacity);

/* `biome` is an id, or several with commas between, to be placed by climate; null or empty for the pack's
 * first. `hour` runs from 0 to 24. Null on failure. */
FK_API fk_world* fk_world_create(fk_pack* pack, const char* biome, uint32_t seed, float hour, int32_t season,
                                 int32_t spawning);
/* Makes a world from the bytes of fk_world_save. With the same export it goes on with the same hashes. With a
 * later one it keeps what still fits. Null if the bytes are damaged; any bytes are safe to give it. */
FK_API fk_world* fk_world_restore(fk_pack* pack, const uint8_t* bytes, uint32_t size);
/* Fills `bytes` if they have room for the whole state, and returns its size. */
FK_API uint32_t fk_world_save(fk_world* world, uint8_t* bytes, uint32_t capacity);
/* What no longer fitted when the world was restored, in the form of fk_pack_problems. */
FK_API uint32_t fk_world_problems(const fk_world* world, char* buffer, uint32_t capacity);
FK_API void fk_world_free(fk_world* world);
/* Why the last failed call on this world failed. */
FK_API uint32_t fk_world_error(const fk_world* world, char* buffer, uint32_t capacity);

/* These return 1, or 0 on failure. */

/* Adds animals on suitable ground near the focus. */
FK_API int32_t fk_world_place(fk_world* world, const char* species, int32_t count);
/* A tick is a sixtieth of a second. */
FK_API int32_t fk_world_step(fk_world* world, int32_t ticks);
/* Moves the player, and the frame with it. x and y may run past their chunk. */
FK_API int32_t fk_world_focus(fk_world* world, int32_t chunkX, int32_t chunkY, float x, float y);
/* Loads this many chunks to each side of the player's, from 2 (the default) to 8. Caps grow with the area. */
FK_API int32_t fk_world_reach(fk_world* world, int32_t chunks);
/* Sets the clock. Animals whose time has passed leave once they are out of sight. */
FK_API int32_t fk_world_time(fk_world* world, float hour, int32_t season);
/* Moves populations on by up to 3,600,000 days, of which a year has 360. Play does so too, by a day in the
 * pack's day_seconds. */
FK_API int32_t fk_world_pass_days(fk_world* world, int32_t days);
/* Read and set a species' population in the player's region, in animals. Spawning follows it. They fail for
 * a species that is not in the food web there. */
FK_API int32_t fk_world_population(fk_world* world, const char* species, float* animals);
FK_API int32_t fk_world_set_population(fk_world* world, const char* species, float animals);
/* For games that draw for themselves: describes an animal's present picture, and fills `rgba` if it has room
 * for width x height x 4 bytes. */
FK_API int32_t fk_world_sprite(fk_world* world, uint32_t animal, fk_sprite* sprite, uint8_t* rgba,
                               uint32_t capacity);
/* Fills `rgba` with the frame, row by row. `capacity` must be at least 320 x 180 x 4 bytes. */
FK_API int32_t fk_world_draw(fk_world* world, uint8_t* rgba, uint32_t capacity);

/* A fingerprint of the state and the frame; the command line's `scene` gives the same. */
FK_API uint32_t fk_world_hash(fk_world* world, char* buffer, uint32_t capacity);
/* Fills up to `capacity` animals, and returns how many there are. */
FK_API uint32_t fk_world_animals(const fk_world* world, fk_animal* animals, uint32_t capacity);
/* The same, for the pixel on which each animal's sprite has its anchor. A walker is drawn up to a few pixels
 * behind its position, so that its planted feet hold still between the frames of its gait. */
FK_API uint32_t fk_world_anchors(const fk_world* world, fk_pixel* anchors, uint32_t capacity);
/* Moves up to `capacity` events out of the world, oldest first, and returns how many were waiting. It keeps
 * at least the latest 4,096. */
FK_API uint32_t fk_world_events(fk_world* world, fk_event* events, uint32_t capacity);
/* The days that populations have run. */
FK_API int32_t fk_world_day(const fk_world* world);
FK_API int32_t fk_world_season(const fk_world* world);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
