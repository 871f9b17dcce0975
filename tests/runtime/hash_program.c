/* Usage: hash_program < EXPORT. Prints the hash of a crowded meadow after 2,400 ticks. */
#include "faunakit.h"

#include <stdio.h>

int main(void) {
    static char text[1 << 21];
    fk_pack* pack = fk_pack_load(text, (uint32_t)fread(text, 1, sizeof text, stdin));
    fk_world* world = fk_world_create(pack, "meadow", 7, 12, FK_SUMMER, 1);
    if (!fk_world_place(world, "deer", 26) || !fk_world_place(world, "starling", 170) ||
        !fk_world_place(world, "minnow", 70) || !fk_world_place(world, "wolf", 3) ||
        !fk_world_step(world, 2400))
        return 1;
    fk_world_hash(world, text, sizeof text);
    return puts(text) < 0;
}
