/* The C API, used from C. */
#include <faunakit.h>

#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(int holds, const char* what) {
    if (!holds)
        printf("failed: %s\n", what);
    failures += !holds;
}
#define CHECK(condition) check(condition, #condition)

static fk_pack* load(const char* text) {
    return fk_pack_load(text, (uint32_t)strlen(text));
}

int main(void) {
    static uint8_t frame[FK_FRAME_WIDTH * FK_FRAME_HEIGHT * 4];
    char text[400];
    fk_animal animals[2];

    fk_pack* bad = load("format: 1\nspecies:\n  blob: {kit: none}\n");
    CHECK(!fk_pack_ok(bad));
    CHECK(fk_pack_problems(bad, text, sizeof text) > 0 && strstr(text, "\"line\":3") != NULL);
    CHECK(fk_pack_problems(bad, text, 4) > 4 && strlen(text) == 3);
    CHECK(fk_world_create(bad, "field", 1, 12, FK_SUMMER, 1) == NULL);
    fk_pack_free(bad);

    fk_pack* pack = load("format: 1\nname: Blobs\nmaps: {yard: {projection: top_down, tile_size: 16, "
                         "terrain: {legend: {grass: g}, rows: [ggg, ggg]}}}\n"
                         "kits: {ball: {parts: {body: {points: [{radius: 4}]}}}}\n"
                         "species: {blob: {kit: ball}}\nbiomes: {field: {ecology: {species: {blob: {}}}}}\n");
    CHECK(fk_pack_ok(pack) && fk_pack_count(pack, FK_BIOMES) == 1);
    CHECK(fk_pack_id(pack, FK_SPECIES, 0, text, sizeof text) == 4 && strcmp(text, "blob") == 0);
    CHECK(fk_pack_title(pack, text, sizeof text) == 5 && strcmp(text, "Blobs") == 0);
    fk_map_shape shape = {.size = sizeof shape};
    CHECK(fk_pack_map_shape(pack, "yard", &shape) && shape.projection == FK_TOP_DOWN);
    CHECK(shape.width == 3 && shape.height == 2 && shape.tile_size == 16);
    CHECK(!fk_pack_map_shape(pack, "yurt", &shape) && !fk_pack_map_shape(pack, "yard", NULL));
    CHECK(fk_world_create(pack, "feild", 1, 12, FK_SUMMER, 1) == NULL);
    CHECK(fk_pack_error(pack, text, sizeof text) > 0 && strstr(text, "'field'") != NULL);

    fk_world* world = fk_world_create(pack, "field", 1, 12, FK_SUMMER, 1);
    fk_pack_free(pack);
    CHECK(fk_world_place(world, "blob", 3) && !fk_world_place(world, NULL, 1));
    CHECK(fk_world_step(world, 60) && !fk_world_step(world, -1) && !fk_world_step(NULL, 1));
    CHECK(fk_world_animals(world, animals, 2) == 3 && animals[1].species == 0);
    CHECK(!fk_world_draw(world, frame, 100) && fk_world_draw(world, frame, sizeof frame));
    CHECK(frame[sizeof frame - 1] == 255);
    fk_event events[2];
    float count = 0;
    CHECK(fk_world_events(world, events, 2) == 3 && events[1].kind == FK_SPAWNED &&
          fk_world_events(world, NULL, 0) == 1);
    CHECK(fk_world_population(world, "blob", &count) && count > 1000 &&
          !fk_world_population(world, "none", &count));
    CHECK(fk_world_set_population(world, "blob", 10) && fk_world_pass_days(world, 9) &&
          fk_world_day(world) == 9);
    CHECK(fk_world_population(world, "blob", &count) && count > 10 && count < 1000);
    CHECK(fk_world_hash(world, text, sizeof text) == 16);
    fk_world_free(world);
    return failures;
}
