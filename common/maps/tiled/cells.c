#include "common/maps/tiled/cells.h"

#include <stdlib.h>

#include "common/maps/tiled/tile_data.h"

// A block is a finite map's layer, or one chunk of an infinite map's.
static bool read_block(CellReader *reader, const cJSON *block, Vec corner, Vec size, Error *error)
{
    if ((int64_t)size.x * size.y > reader->cells_left) {
        return error_set(error, "holds far more tiles than the limit of %d x %d", LEVEL_SIDE_MAX,
                         LEVEL_SIDE_MAX);
    }
    int count = size.x * size.y;
    reader->cells_left -= count;
    uint32_t *gids = NEW_ARRAY(uint32_t, count);
    bool is_read = tile_data_read(block, reader->compression, gids, count, error);
    for (int i = 0; is_read && i < count; i++) {
        if (gids[i] & TILED_GID_MASK) {
            Vec tile = vec_add(corner, (Vec){i % size.x, i / size.x});
            is_read = reader->visit(reader->context, tile, gids[i] & TILED_GID_MASK, error);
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

static bool read_chunk(CellReader *reader, const cJSON *chunk, Vec shift, Error *error)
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

bool cells_read(CellReader *reader, const TiledLayer *layer, Error *error)
{
    const TileGrid *grid = reader->grid;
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
