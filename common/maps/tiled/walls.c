#include "common/maps/tiled/walls.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/maps/tiled/tile_data.h"

// A few bytes unpack to a whole layer, so the file's size alone does not bound the work.
enum { CELLS_MAX = 32 * LEVEL_SIDE_MAX * LEVEL_SIDE_MAX };

typedef struct {
    Plan *plan;
    const char *compression;
    TileTypeId type;
    int cells_left;
} WallReader;

// A block is a finite map's layer, or one chunk of an infinite map's.
static bool read_block(WallReader *reader, const cJSON *block, Vec corner, Vec size, Error *error)
{
    if ((int64_t)size.x * size.y > reader->cells_left) {
        return error_set(error, "holds far more tiles than the limit of %d x %d", LEVEL_SIDE_MAX,
                         LEVEL_SIDE_MAX);
    }
    int count = size.x * size.y;
    reader->cells_left -= count;
    uint32_t *gids = NEW_ARRAY(uint32_t, count);
    bool is_read =
        tile_data_read(cJSON_GetObjectItem(block, "data"), reader->compression, gids, count, error);
    for (int i = 0; is_read && i < count; i++) {
        if (gids[i] & TILED_GID_MASK) {
            Vec tile = vec_add(corner, (Vec){i % size.x, i / size.x});
            is_read = plan_add_tile(reader->plan, tile, reader->type, error);
        }
    }
    free(gids);
    return is_read;
}

static bool read_size(const cJSON *block, Vec *size, Error *error)
{
    return tiled_int(block, "width", 1, TILED_COORDINATE_MAX, &size->x, error) &&
           tiled_int(block, "height", 1, TILED_COORDINATE_MAX, &size->y, error);
}

static bool read_chunk(WallReader *reader, const cJSON *chunk, Vec shift, Error *error)
{
    Vec at = {0};
    Vec size = {0};
    if (!tiled_int(chunk, "x", -TILED_COORDINATE_MAX, TILED_COORDINATE_MAX, &at.x, error) ||
        !tiled_int(chunk, "y", -TILED_COORDINATE_MAX, TILED_COORDINATE_MAX, &at.y, error)) {
        return error_wrap(error, "chunk");
    }
    return (read_size(chunk, &size, error) &&
            read_block(reader, chunk, vec_add(at, shift), size, error)) ||
           error_wrap(error, "chunk at tile %d, %d", at.x, at.y);
}

static bool read_layer(WallReader *reader, const TiledLayer *layer, const TileGrid *grid,
                       Error *error)
{
    Pixels first_middle = {layer->offset.x + grid->tile_width / 2.0,
                           layer->offset.y + grid->tile_height / 2.0};
    Vec shift = {0};
    if (!tile_grid_find(grid, first_middle, &shift, error)) {
        return false;
    }
    reader->compression = tiled_text(layer->json, "compression");
    const cJSON *chunks = tiled_array(layer->json, "chunks");
    if (!chunks) {
        Vec size = reader->plan->size;
        bool has_maps_size = reader->plan->is_finite && !cJSON_HasObjectItem(layer->json, "width");
        return (has_maps_size || read_size(layer->json, &size, error)) &&
               read_block(reader, layer->json, shift, size, error);
    }
    const cJSON *chunk = NULL;
    cJSON_ArrayForEach (chunk, chunks) {
        if (!read_chunk(reader, chunk, shift, error)) {
            return false;
        }
    }
    return true;
}

static bool fail_without_walls(const cJSON *map, Error *error)
{
    LayerWalk walk;
    TiledLayer layer;
    layer_walk_start(&walk, map);
    if (layer_walk_next(&walk, "tilelayer", &layer)) {
        return error_set(error,
                         "no tile layer is named \"walls\"; in Tiled's Layers panel, rename the "
                         "one that holds the walls (the first is \"%.64s\")",
                         tiled_text(layer.json, "name"));
    }
    return error_set(error, "no tile layer is named \"walls\"; in Tiled, add one with Layer > New "
                            "> Tile Layer");
}

// The prefix keeps a layer that is only scenery for the editor from becoming ground.
static bool read_ground(WallReader *reader, const cJSON *map, const TileGrid *grid, Error *error)
{
    static const TileTypeId GROUNDS[] = {TILE_ICE, TILE_WATER, TILE_GATE, TILE_HEDGE};
    LayerWalk walk;
    layer_walk_start(&walk, map);
    for (TiledLayer layer; layer_walk_next(&walk, "tilelayer", &layer);) {
        for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
            ShortText name = short_text("ground:%s", TILE_TYPES[GROUNDS[i]].art);
            reader->type = GROUNDS[i];
            if (text_same_name(tiled_text(layer.json, "name"), name.text) &&
                !read_layer(reader, &layer, grid, error)) {
                return error_wrap(error, "layer \"%s\"", name.text);
            }
        }
    }
    return true;
}

bool tiled_read_walls(const cJSON *map, TileGrid *grid, Plan *plan, Error *error)
{
    WallReader reader = {.plan = plan, .type = TILE_WALL, .cells_left = CELLS_MAX};
    bool is_found = false;
    LayerWalk walk;
    layer_walk_start(&walk, map);
    for (TiledLayer layer; layer_walk_next(&walk, "tilelayer", &layer);) {
        if (!text_same_name(tiled_text(layer.json, "name"), "walls")) {
            continue;
        }
        if (!is_found) {
            grid->origin = layer.offset;
            is_found = true;
        }
        if (!read_layer(&reader, &layer, grid, error)) {
            return error_wrap(error, "layer \"walls\"");
        }
    }
    return is_found ? read_ground(&reader, map, grid, error) : fail_without_walls(map, error);
}
