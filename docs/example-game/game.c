/* The smallest game that could use libwarren: it prints a new dungeon.
 *
 *   game FILE SEED           each floor as text
 *   game FILE SEED --json    the layout file
 */
#include <warren.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A real game would take the bytes from its own assets. */
static char* read_file(const char* name, size_t* size) {
    FILE* file = fopen(name, "rb");
    if (!file) {
        return nullptr;
    }
    const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char* bytes = length >= 0 ? malloc((size_t)length + 1) : nullptr;
    rewind(file);
    *size = bytes ? fread(bytes, 1, (size_t)length, file) : 0;
    fclose(file);
    return bytes;
}

static void print_floor(const WarrenDungeon* dungeon, uint32_t index) {
    const WarrenFloor* floor = warren_floor(dungeon, index);
    const WarrenBox box = floor->bounds;
    printf("Floor %s\n", floor->id);
    for (int32_t y = box.y; y < box.y + box.height; ++y) {
        for (int32_t x = box.x; x < box.x + box.width; ++x) {
            const WarrenCell cell = warren_cell(dungeon, index, x, y);
            putchar(cell.door == WARREN_NONE ? " #.~"[cell.tile] : "+SKX"[floor->doors[cell.door].kind]);
        }
        putchar('\n');
    }
    for (uint32_t each = 0; each < floor->fixture_count; ++each) {
        const WarrenFixture* fixture = &floor->fixtures[each];
        printf("%s at %d, %d in %s", fixture->item ? fixture->item->id : fixture->id, (int)fixture->at.x,
               (int)fixture->at.y, floor->rooms[fixture->room].id);
        if (fixture->door != WARREN_NONE) {
            printf(" works %s", floor->doors[fixture->door].id);
        }
        putchar('\n');
    }
}

int main(int argc, char** argv) {
    size_t size = 0;
    char* bytes = argc >= 3 ? read_file(argv[1], &size) : nullptr;
    if (!bytes) {
        fputs("usage: game FILE SEED [--json], where FILE is a project that can be read\n", stderr);
        return 2;
    }
    WarrenError error;
    WarrenProject* project = warren_project_load(bytes, size, &error);
    free(bytes);
    WarrenDungeon* dungeon = project ? warren_generate(project, strtoull(argv[2], nullptr, 10), nullptr, &error) : nullptr;
    warren_project_free(project);

    if (dungeon && argc > 3 && strcmp(argv[3], "--json") == 0) {
        const char* layout = warren_layout_json(dungeon, &error);
        fputs(layout ? layout : "", stdout);
    } else if (dungeon) {
        for (uint32_t floor = 0; floor < warren_floor_count(dungeon); ++floor) {
            print_floor(dungeon, floor);
        }
        puts(warren_verdict(dungeon) == WARREN_VERDICT_SAFE ? "It cannot be lost." : warren_remarks(dungeon));
    }
    warren_dungeon_free(dungeon);
    if (error.status != WARREN_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
