/* Faunakit's runtime: loads an exported pack and plays its worlds.
 *
 * No function throws or calls back. The caller owns every buffer. Use each handle from one thread at a time.
 * Set the member `size` of any struct that has one to its sizeof; in an array, that of the first item is
 * enough. Text is UTF-8. Functions that give text fill `buffer` as snprintf does, and return the whole
 * length.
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
/* Stands for the player wherever an animal's id could stand. */
#define FK_PLAYER 0xffffffffU

typedef struct fk_pack fk_pack;
typedef struct fk_world fk_world;

enum { FK_SPRING, FK_SUMMER, FK_AUTUMN, FK_WINTER };
enum { FK_SPECIES, FK_BIOMES, FK_MAPS, FK_TERRAINS };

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

enum { FK_SPAWNED, FK_KILLED, FK_LEFT, FK_HURT, FK_ATTACKED, FK_ARRIVED, FK_ATE, FK_ACTIVITY, FK_CLIP };

/* Its position is as an animal's. */
typedef struct fk_event {
    int32_t kind;
    int32_t species;
    uint32_t id, killer; /* Of animals; the killer is 0 unless it was killed. */
    float x, y;
    int32_t chunk_x, chunk_y;
} fk_event;

/* The anchor is the pixel that goes where fk_world_screen_positions says. Equal pictures have equal keys. */
typedef struct fk_sprite {
    int32_t width, height, anchor_x, anchor_y;
    uint32_t key;
} fk_sprite;

/* Which picture fk_pack_sprite draws. */
typedef struct fk_sprite_request {
    uint32_t size;
    uint32_t seed;
    int32_t facing; /* As an animal's. */
    int32_t frame;  /* From 0. */
    float scale;    /* From 0.1 to 4. Sheets are drawn at 1, and worlds at the pack's scene_scale. */
    const char* species;
    const char* clip;
} fk_sprite_request;

/* A point of the ground, in pixels from the origin. */
typedef struct fk_point {
    double x, y;
} fk_point;

enum { FK_TOP_DOWN, FK_ISOMETRIC };

/* A game's own tiles. Top-down, tile (column, row) covers x from column * tile_size and y from row *
 * tile_size. Isometric, its middle is at x = (column - row) * tile_size / 2, y = (column + row + 1) *
 * tile_size / 2. */
typedef struct fk_map {
    uint32_t size;
    int32_t projection;
    int32_t width, height; /* In tiles, up to 2048. */
    int32_t tile_size;     /* A tile's width, from 8 to 128 pixels. */
    uint32_t terrain_count;
    const char* const* terrains; /* Ids, such as "grass" and "water". */
    /* Each of these has width x height items, row by row. */
    const uint16_t* tiles;  /* Indices into `terrains`. */
    const uint8_t* blocked; /* Not 0 where nothing may walk, swim or land. It may be null. */
    const uint8_t* levels;  /* Terraces above the ground, from 0 to 4. Water ignores it. It may be null. */
    int32_t no_fences;      /* Not 0 to draw blocked tiles as plain ground. */
} fk_map;

/* How one of a pack's maps lies on the ground. The members mean what they do in fk_map. */
typedef struct fk_map_shape {
    uint32_t size;
    int32_t projection;
    int32_t width, height;
    int32_t tile_size;
} fk_map_shape;

/* Members that are 0 or null take their defaults, apart from `seed`, `hour` and `season`. */
typedef struct fk_world_def {
    uint32_t size;
    uint32_t seed;
    float hour;
    int32_t season;
    int32_t spawning; /* 1 or -1 for on or off. It is on by default. */
    int32_t director; /* The same. It draws herds towards the view, by default only on generated land. */
    int32_t view_width, view_height; /* Up to 1920 x 1080, either way up. */
    const char* biome;               /* As for fk_world_create. A map takes only one. */
    const fk_map* map;               /* It is copied. The camera starts at its middle, with no player. */
    const char* map_id; /* One of the pack's maps, in place of `map`. `biome` then rules outside its zones. */
} fk_world_def;

typedef struct fk_ground {
    uint32_t size;
    int32_t blocked; /* 0 or 1. All beyond a map is blocked. */
    int32_t z;
    const char* terrain; /* Its id, which lasts as long as the world. */
} fk_ground;

enum { FK_COMMAND_GO_TO, FK_COMMAND_FOLLOW, FK_COMMAND_ATTACK, FK_COMMAND_STEER, FK_COMMAND_PLAY };

typedef struct fk_command {
    uint32_t size;
    int32_t kind;
    fk_point point;  /* The place for FK_COMMAND_GO_TO. The way for FK_COMMAND_STEER, whose length from 0 to 1
                        sets the speed. */
    uint32_t target; /* An animal's id or FK_PLAYER, for FK_COMMAND_FOLLOW and FK_COMMAND_ATTACK. */
    const char* clip; /* For FK_COMMAND_PLAY. */
} fk_command;

enum { FK_WALK, FK_FLY, FK_SWIM };

/* All that is known of an animal. Its texts last as long as its world. */
typedef struct fk_animal_state {
    uint32_t size;
    uint32_t id;
    fk_point position;
    double health;   /* From 1 down to 0. */
    int32_t species; /* For fk_pack_id with FK_SPECIES. */
    uint32_t seed;
    float z, cycle;
    int32_t facing, moving; /* As in fk_animal. */
    int32_t mode;
    uint32_t target; /* The id of what it hunts, attacks, follows or eats, or FK_PLAYER; 0 for none. */
    fk_pixel screen; /* Where its sprite's anchor is drawn. */
    int32_t frame;   /* Of its clip. */
    const char* clip;
    const char* activity;
} fk_animal_state;

/* The pixels of the frame at which things go on an animal's present picture. */
typedef struct fk_attachment_points {
    uint32_t size;
    fk_pixel mouth, head;
    fk_pixel back; /* Where a rider or a load sits. */
} fk_attachment_points;

/* Any kind of event. Its texts last as long as its world. */
typedef struct fk_event_details {
    uint32_t size;
    int32_t kind;
    fk_point position;
    /* FK_HURT: the health lost. FK_ATTACKED: the attacker's bite. FK_ARRIVED: 1 if it got there, 0 if it
     * cannot. */
    double amount;
    int32_t species;
    uint32_t id;
    /* Who killed or hurt it, or what it attacked, followed or ate. It is an id or FK_PLAYER; 0 for none. */
    uint32_t other;
    const char* name; /* FK_ACTIVITY: the new activity. FK_CLIP: the clip's event, such as "footfall". */
    const char* clip; /* FK_CLIP: the clip. */
} fk_event_details;

enum { FK_ITEM_ANIMAL, FK_ITEM_CARCASS, FK_ITEM_SCENERY, FK_ITEM_SHADOW };

/* One picture of the frame. */
typedef struct fk_draw_item {
    uint32_t size;
    int32_t kind;
    double depth; /* For whatever stands on the ground, its y. Shadows have far less, and fliers far more. */
    uint32_t id;  /* Of the animal or the carcass, for its shadow too; 0 for scenery. */
    uint32_t key; /* For fk_world_picture. */
    fk_pixel screen; /* Where the picture's anchor goes in the frame. */
} fk_draw_item;

enum { FK_LAYER_GROUND = 1, FK_LAYER_SPRITES = 2 };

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
/* `kind` is FK_SPECIES, FK_BIOMES, FK_MAPS or FK_TERRAINS. Entities are in id order, after the standard
 * terrains; an index out of range gives empty text. */
FK_API int32_t fk_pack_count(const fk_pack* pack, int32_t kind);
FK_API uint32_t fk_pack_id(const fk_pack* pack, int32_t kind, int32_t index, char* buffer, uint32_t capacity);
FK_API uint32_t fk_pack_name(const fk_pack* pack, int32_t kind, int32_t index, char* buffer,
                             uint32_t capacity);
/* The name of the pack itself. It is empty if the pack has none. */
FK_API uint32_t fk_pack_title(const fk_pack* pack, char* buffer, uint32_t capacity);
/* Describes the pack's map with that id. Returns 1, or 0 on failure. */
FK_API int32_t fk_pack_map_shape(fk_pack* pack, const char* id, fk_map_shape* shape);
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
/* The same, with a choice of view, map and director. */
FK_API fk_world* fk_world_create_with(fk_pack* pack, const fk_world_def* definition);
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

/* Adds animals on suitable ground near the camera. */
FK_API int32_t fk_world_place(fk_world* world, const char* species, int32_t count);
/* The same, near a point. */
FK_API int32_t fk_world_place_near(fk_world* world, const char* species, int32_t count, double x, double y);
/* A tick is a sixtieth of a second. */
FK_API int32_t fk_world_step(fk_world* world, int32_t ticks);
/* Moves the player, and the frame with it. x and y may run past their chunk. */
FK_API int32_t fk_world_focus(fk_world* world, int32_t chunkX, int32_t chunkY, float x, float y);
/* Loads this many chunks to each side of the player's, from 2 (the default) to 8. Caps grow with the area. A
 * large view keeps as many as it needs. */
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
/* Fills `rgba` with the frame, row by row. `capacity` must be at least 4 bytes for each pixel of the view. */
FK_API int32_t fk_world_draw(fk_world* world, uint8_t* rgba, uint32_t capacity);
/* The same, for a sum of FK_LAYER values. What is left out is transparent. */
FK_API int32_t fk_world_draw_layers(fk_world* world, int32_t layers, uint8_t* rgba, uint32_t capacity);
/* As fk_world_sprite, for a key of the latest draw list. */
FK_API int32_t fk_world_picture(fk_world* world, uint32_t key, fk_sprite* sprite, uint8_t* rgba,
                                uint32_t capacity);

/* Moves the middle of the view, and leaves the player. */
FK_API int32_t fk_world_camera(fk_world* world, double x, double y);
/* Moves the player, whom animals flee, follow or hunt; null for none. */
FK_API int32_t fk_world_player(fk_world* world, const fk_point* position);
FK_API int32_t fk_world_resize(fk_world* world, int32_t width, int32_t height);
FK_API int32_t fk_world_view_size(fk_world* world, fk_pixel* size);
FK_API int32_t fk_world_ground_at(fk_world* world, double x, double y, fk_ground* ground);
/* Changes a tile of the game's map. A null terrain, or a level or `blocked` of -1, stays as it is. An animal
 * that can no longer be there steps aside. */
FK_API int32_t fk_world_set_tile(fk_world* world, int32_t column, int32_t row, const char* terrain,
                                 int32_t level, int32_t blocked);

/* Takes away an animal, a carcass or a lure. */
FK_API int32_t fk_world_remove(fk_world* world, uint32_t id);
/* Takes `amount` off an animal's health. `from` is where the blow came from; null for the player. */
FK_API int32_t fk_world_hurt(fk_world* world, uint32_t id, double amount, const fk_point* from);
/* Makes the animals within the radius run away, unless they are under command. */
FK_API int32_t fk_world_scare(fk_world* world, double x, double y, double radius);
/* Has an animal do as it is told, and then wait. A null command gives it back its own will. */
FK_API int32_t fk_world_command(fk_world* world, uint32_t id, const fk_command* command);
/* Sets which kinds of event are reported from now on, besides the first three. It is a sum of 1 << kind. */
FK_API int32_t fk_world_listen(fk_world* world, uint32_t kinds);
/* Fails if no living animal has the id. */
FK_API int32_t fk_world_animal(fk_world* world, uint32_t id, fk_animal_state* state);
/* The same, for its attachment points. Each call paints a sprite, so ask only about a few animals. */
FK_API int32_t fk_world_attachment_points(fk_world* world, uint32_t id, fk_attachment_points* points);

/* These return an id, or 0 on failure. */

/* Adds one animal there, or beside any walker or trunk that is in the way. `seed` picks its look; null for
 * any. */
FK_API uint32_t fk_world_spawn(fk_world* world, const char* species, double x, double y,
                               const uint32_t* seed);
/* Puts down food. `species` is ids with commas between; null or empty for all. */
FK_API uint32_t fk_world_lure(fk_world* world, double x, double y, double radius, const char* species,
                              int32_t portions);
/* The front animal at a pixel of the frame, or else the nearest within `slack` pixels, up to 64. 0 also if
 * there is none. */
FK_API uint32_t fk_world_pick(fk_world* world, int32_t x, int32_t y, int32_t slack);

/* These fill up to `capacity` items, and return how many there are, or -1 on failure. */

FK_API int32_t fk_world_animal_states(fk_world* world, fk_animal_state* states, uint32_t capacity);
/* Nearest first. */
FK_API int32_t fk_world_animals_near(fk_world* world, double x, double y, double radius,
                                     fk_animal_state* states, uint32_t capacity);
/* From back to front. Its pictures, drawn in order over FK_LAYER_GROUND, give exactly the pixels of
 * fk_world_draw. */
FK_API int32_t fk_world_draw_list(fk_world* world, fk_draw_item* items, uint32_t capacity);
/* Moves the events that it fills out of the world, oldest first. */
FK_API int32_t fk_world_take_events(fk_world* world, fk_event_details* events, uint32_t capacity);

/* A fingerprint of the state and the frame; the command line's `scene` gives the same. */
FK_API uint32_t fk_world_hash(fk_world* world, char* buffer, uint32_t capacity);
/* Fills up to `capacity` animals, and returns how many there are. */
FK_API uint32_t fk_world_animals(const fk_world* world, fk_animal* animals, uint32_t capacity);
/* The same, for the pixel on which each animal's sprite has its anchor. A walker is drawn up to a few pixels
 * behind its position, so that its planted feet hold still between the frames of its gait. */
FK_API uint32_t fk_world_screen_positions(const fk_world* world, fk_pixel* positions, uint32_t capacity);
/* As fk_world_take_events, but it drops all kinds other than the first three. It moves up to `capacity`
 * events out of the world, oldest first, and returns how many were waiting. It keeps at least the latest
 * 4,096. */
FK_API uint32_t fk_world_events(fk_world* world, fk_event* events, uint32_t capacity);
/* The days that populations have run. */
FK_API int32_t fk_world_day(const fk_world* world);
FK_API int32_t fk_world_season(const fk_world* world);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
