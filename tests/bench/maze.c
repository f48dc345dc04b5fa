#include "tests/bench/maze.h"

#include <stdlib.h>

#include "common/base/rng.h"
#include "common/level/level.h"
#include "tests/bench/bench.h"
#include "tests/support/scratch.h"

// Cells of open floor, with a wall along some of their top and left edges.
enum { CELL = 4, PIXELS = 32, WALL_PERCENT = 45, SPAWNS = 8 };

static cJSON *add_item(cJSON *array)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(array, item);
    return item;
}

static cJSON *add_layer(cJSON *layers, const char *name, const char *type)
{
    cJSON *layer = add_item(layers);
    cJSON_AddStringToObject(layer, "name", name);
    cJSON_AddStringToObject(layer, "type", type);
    return layer;
}

static void add_size(cJSON *object, int side)
{
    cJSON_AddNumberToObject(object, "width", side);
    cJSON_AddNumberToObject(object, "height", side);
}

// A cell walls only one of its two edges, so no part is ever shut off.
static void add_walls(cJSON *layers, int side, Rng *rng)
{
    int *tiles = NEW_ARRAY(int, side *side);
    for (int y = CELL; y + CELL < side; y += CELL) {
        for (int x = CELL; x + CELL < side; x += CELL) {
            int step = rng_percent(rng, 50) ? 1 : side;
            int length = rng_percent(rng, WALL_PERCENT) ? CELL : 1;
            for (int i = 0; i < length; i++) {
                tiles[y * side + x + i * step] = 1;
            }
        }
    }
    cJSON *layer = add_layer(layers, "walls", "tilelayer");
    add_size(layer, side);
    cJSON_AddItemToObject(layer, "data", cJSON_CreateIntArray(tiles, side * side));
    free(tiles);
}

// Spreads them evenly over the cells, each kind on its own tile of a cell.
static void add_objects(cJSON *objects, const char *kind, int count, int side, Vec within)
{
    int across = side / CELL;
    for (int i = 0; i < count; i++) {
        int cell = (2 * i + 1) * across * across / (2 * count);
        Vec tile = {cell % across * CELL + within.x, cell / across * CELL + within.y};
        cJSON *object = add_item(objects);
        cJSON_AddStringToObject(object, "type", kind);
        cJSON_AddNumberToObject(object, "x", tile.x * PIXELS);
        cJSON_AddNumberToObject(object, "y", tile.y * PIXELS);
        add_size(object, PIXELS);
    }
}

static void add_properties(cJSON *map)
{
    cJSON *properties = cJSON_AddArrayToObject(map, "properties");
    cJSON *modes = add_item(properties);
    cJSON_AddStringToObject(modes, "name", "modes");
    cJSON_AddStringToObject(modes, "value", "coop,versus");
    cJSON *clock = add_item(properties);
    cJSON_AddStringToObject(clock, "name", "clock");
    cJSON_AddNumberToObject(clock, "value", LEVEL_CLOCK_MAX);
}

Path maze_save(const Path *folder, const char *name, MazePlan plan)
{
    cJSON *map = cJSON_CreateObject();
    cJSON_AddStringToObject(map, "type", "map");
    cJSON_AddStringToObject(map, "orientation", "orthogonal");
    cJSON_AddNumberToObject(map, "tilewidth", PIXELS);
    cJSON_AddNumberToObject(map, "tileheight", PIXELS);
    add_size(map, plan.side);
    add_properties(map);

    cJSON *layers = cJSON_AddArrayToObject(map, "layers");
    add_walls(layers, plan.side, &(Rng){(uint64_t)plan.side});
    cJSON *objects = cJSON_AddArrayToObject(add_layer(layers, "things", "objectgroup"), "objects");
    add_objects(objects, "spawn", SPAWNS, plan.side, (Vec){1, 1});
    add_objects(objects, "lantern", plan.lanterns, plan.side, (Vec){2, 2});
    add_objects(objects, "den", plan.dens, plan.side, (Vec){3, 3});

    char *text = cJSON_Print(map);
    Path path = scratch_write(folder, short_text("%s.tmj", name).text, text);
    free(text);
    cJSON_Delete(map);
    return path;
}
