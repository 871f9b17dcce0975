/* Usage: replay_program EXPORT. Makes the calls that standard input lists, one to a line, and prints for each
 * whether it succeeded. random_calls_test.mjs compares that, and the hashes, with WebAssembly's. The first
 * line gives the map's projection, width, height and tile size, and then each tile's terrain, level and
 * blocked flag. */
#include "faunakit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { maxTiles = 4096, maxWord = 64 };

static const char* nextWord(void) {
    static char word[maxWord];
    return scanf("%63s", word) == 1 ? word : "";
}

static double nextNumber(void) {
    return strtod(nextWord(), NULL);
}

static int32_t nextInt(void) {
    return (int32_t)nextNumber();
}

static uint32_t nextId(void) {
    return (uint32_t)nextNumber();
}

static fk_point nextPoint(void) {
    fk_point point;
    point.x = nextNumber();
    point.y = nextNumber();
    return point;
}

static fk_world* createWorld(fk_pack* pack) {
    static const char* const terrains[] = {"grass", "water", "forest"};
    static uint16_t tiles[maxTiles];
    static uint8_t levels[maxTiles], blocked[maxTiles];
    fk_map map = {sizeof map, 0, 0, 0, 0, 3, terrains, tiles, blocked, levels, 0};
    map.projection = nextInt();
    map.width = nextInt();
    map.height = nextInt();
    map.tile_size = nextInt();
    for (int i = 0; i < map.width * map.height && i < maxTiles; ++i) {
        tiles[i] = (uint16_t)nextInt();
        levels[i] = (uint8_t)nextInt();
        blocked[i] = (uint8_t)nextInt();
    }
    const fk_world_def definition = {
        .size = sizeof definition, .seed = 1, .hour = 12, .season = FK_SUMMER, .map = &map};
    return fk_world_create_with(pack, &definition);
}

static int32_t command(fk_world* world) {
    const uint32_t id = nextId();
    fk_command given = {.size = sizeof given, .kind = nextInt()};
    given.point = nextPoint();
    given.target = nextId();
    given.clip = nextWord();
    return fk_world_command(world, id, given.kind >= 0 ? &given : NULL);
}

/* For the calls that start with a point. */
static int32_t callAt(fk_world* world, const char* name) {
    const fk_point at = nextPoint();
    if (strcmp(name, "camera") == 0)
        return fk_world_camera(world, at.x, at.y);
    if (strcmp(name, "player") == 0)
        return fk_world_player(world, &at);
    if (strcmp(name, "resize") == 0)
        return fk_world_resize(world, (int32_t)at.x, (int32_t)at.y);
    const double number = nextNumber();
    if (strcmp(name, "scare") == 0)
        return fk_world_scare(world, at.x, at.y, number);
    if (strcmp(name, "lure") == 0)
        return fk_world_lure(world, at.x, at.y, number, NULL, 2) != 0;
    if (strcmp(name, "hurt") == 0)
        return fk_world_hurt(world, nextId(), number, &at);
    if (strcmp(name, "spawn") == 0) {
        const uint32_t seed = (uint32_t)number;
        return fk_world_spawn(world, nextWord(), at.x, at.y, &seed) != 0;
    }
    const int32_t isBlocked = nextInt();
    return fk_world_set_tile(world, (int32_t)at.x, (int32_t)at.y, nextWord(), (int32_t)number, isBlocked);
}

static int32_t call(fk_world* world, const char* name) {
    if (strcmp(name, "step") == 0)
        return fk_world_step(world, nextInt());
    if (strcmp(name, "remove") == 0)
        return fk_world_remove(world, nextId());
    return strcmp(name, "command") == 0 ? command(world) : callAt(world, name);
}

int main(int count, char** words) {
    static char text[1 << 20];
    FILE* file = count == 2 ? fopen(words[1], "rb") : NULL;
    if (file == NULL)
        return 2;
    fk_pack* pack = fk_pack_load(text, (uint32_t)fread(text, 1, sizeof text, file));
    fk_world* world = createWorld(pack);
    char name[maxWord];
    while (scanf("%63s", name) == 1) {
        if (strcmp(name, "hash") == 0) {
            fk_world_hash(world, name, sizeof name);
            puts(name);
        } else {
            puts(call(world, name) ? "done" : "refused");
        }
    }
    fk_world_free(world);
    fk_pack_free(pack);
    return fclose(file) == 0 ? 0 : 1;
}
