/* Usage: save_program EXPORT. Writes the save of one world to standard output, to compare between platforms.
 */
#include "faunakit.h"

#include <stdio.h>

int main(int count, char** words) {
    static char text[1 << 20];
    static uint8_t save[1 << 20];
    FILE* file = count == 2 ? fopen(words[1], "rb") : NULL;
    if (file == NULL)
        return 2;
    fk_pack* pack = fk_pack_load(text, (uint32_t)fread(text, 1, sizeof text, file));
    fk_world* world = fk_world_create(pack, "meadow", 7, 12, FK_SUMMER, 1);
    const uint32_t size = fk_world_step(world, 600) ? fk_world_save(world, save, sizeof save) : 0;
    const int isWritten = size > 0 && size <= sizeof save && fwrite(save, 1, size, stdout) == size;
    fk_world_free(world);
    fk_pack_free(pack);
    return fclose(file) == 0 && isWritten ? 0 : 1;
}
