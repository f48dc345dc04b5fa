#include "common/maps/tiled/walls.h"

#include "common/maps/tiled/cells.h"

typedef struct {
    Plan *plan;
    TileTypeId type;
} Painter;

// The prefix keeps a layer that is only scenery for the editor from becoming ground.
ShortText tiled_layer_name(TileTypeId type)
{
    return type == TILE_WALL ? short_text("walls") : short_text("ground:%s", TILE_TYPES[type].art);
}

TileTypeId tiled_layer_type(const char *name)
{
    for (TileTypeId type = TILE_WALL; type < TILE_TYPE_COUNT; type++) {
        if (text_same_name(name, tiled_layer_name(type).text)) {
            return type;
        }
    }
    return TILE_FLOOR;
}

static bool paint(void *context, Vec tile, uint32_t gid __attribute__((unused)), Error *error)
{
    const Painter *painter = context;
    return plan_add_tile(painter->plan, tile, painter->type, error);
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

static bool find_origin(const cJSON *map, TileGrid *grid, Error *error)
{
    LayerWalk walk;
    layer_walk_start(&walk, map);
    for (TiledLayer layer; layer_walk_next(&walk, "tilelayer", &layer);) {
        if (tiled_layer_type(tiled_text(layer.json, "name")) == TILE_WALL) {
            grid->origin = layer.offset;
            return true;
        }
    }
    return fail_without_walls(map, error);
}

bool tiled_read_walls(const cJSON *map, TileGrid *grid, Plan *plan, Error *error)
{
    if (!find_origin(map, grid, error)) {
        return false;
    }
    Painter painter = {.plan = plan};
    CellReader reader = {grid, plan, CELLS_MAX, paint, .context = &painter};
    LayerWalk walk;
    layer_walk_start(&walk, map);
    for (TiledLayer layer; layer_walk_next(&walk, "tilelayer", &layer);) {
        painter.type = tiled_layer_type(tiled_text(layer.json, "name"));
        if (painter.type != TILE_FLOOR && !cells_read(&reader, &layer, error)) {
            return error_wrap(error, "layer \"%s\"", tiled_layer_name(painter.type).text);
        }
    }
    return true;
}
