#include "common/maps/tiled/layers.h"

#include <math.h>
#include <string.h>

static void open_group(LayerWalk *walk, const cJSON *group, Pixels offset)
{
    const cJSON *layers = tiled_array(group, "layers");
    if (layers) {
        walk->open[walk->depth++] = (TiledLayer){layers->child, offset};
    }
}

void layer_walk_start(LayerWalk *walk, const cJSON *map)
{
    walk->depth = 0;
    open_group(walk, map, (Pixels){0});
}

bool layer_walk_next(LayerWalk *walk, const char *type, TiledLayer *layer)
{
    while (walk->depth > 0) {
        TiledLayer *next = &walk->open[walk->depth - 1];
        if (!next->json) {
            walk->depth--;
            continue;
        }
        Pixels own = tiled_pixels(next->json, "offsetx", "offsety");
        *layer = (TiledLayer){next->json, {next->offset.x + own.x, next->offset.y + own.y}};
        next->json = next->json->next;
        open_group(walk, layer->json, layer->offset);
        if (!type || strcmp(tiled_text(layer->json, "type"), type) == 0) {
            return true;
        }
    }
    return false;
}

bool tile_grid_find(const TileGrid *grid, Pixels point, Vec *tile, Error *error)
{
    // A point snapped to a grid line must not slip back a tile by an offset's rounding.
    const double nudge = 1e-6;
    double x = floor((point.x - grid->origin.x) / grid->tile_width + nudge);
    double y = floor((point.y - grid->origin.y) / grid->tile_height + nudge);
    if (!(fabs(x) <= TILED_COORDINATE_MAX && fabs(y) <= TILED_COORDINATE_MAX)) {
        return error_set(error, "lies far outside the map");
    }
    *tile = (Vec){(int32_t)x, (int32_t)y};
    return true;
}
