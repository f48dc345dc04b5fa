#include "common/maps/tiled/layer_slips.h"

#include "common/defs/entity_type.h"
#include "common/level/name_list.h"
#include "common/maps/tiled/cells.h"
#include "common/maps/tiled/near_miss.h"
#include "common/maps/tiled/walls.h"

enum { RECENT_TILES = 64 };

typedef struct {
    TiledSource *source;
    Library *library;
    const char *layer;
    TileTypeId type;
    uint32_t recent[RECENT_TILES]; // Each tile is looked up, and warned of, about once a layer.
} Painting;

static ListedName word_of(const cJSON *value)
{
    ListedName word;
    char text[LEVEL_LIST_SIZE];
    TEXT_COPY(text, cJSON_IsString(value) ? value->valuestring : "");
    name_list_next(&(const char *){text}, &word);
    return word;
}

static bool look_at_tile(void *context, Vec tile, uint32_t gid, Error *error)
{
    (void)error;
    Painting *painting = context;
    uint32_t *recent = &painting->recent[gid % RECENT_TILES];
    const Traits *traits = *recent == gid ? NULL : library_tile(painting->library, gid);
    *recent = gid;
    if (!traits) {
        return true;
    }
    ListedName kind = word_of(traits->values[TRAIT_CLASS]);
    TileTypeId pictured = tiled_layer_type(word_of(traits->values[TRAIT_GROUND]).text);
    static const char *const FATES[TILE_TYPE_COUNT] = {
        [TILE_FLOOR] = "ignored", [TILE_WALL] = "only a wall"};
    const char *fate = FATES[painting->type] ? FATES[painting->type] : "only that ground";
    if (is_level_class(kind.text)) {
        tiled_warn(painting->source,
                   "layer \"%.64s\", tile %d, %d: the %s painted here is %s; erase it, and place "
                   "it on an object layer with Insert Tile",
                   painting->layer, tile.x, tile.y, kind.text, fate);
    } else if (pictured != TILE_FLOOR && pictured != painting->type &&
               (pictured != TILE_WALL || painting->type == TILE_FLOOR)) {
        tiled_warn(
            painting->source,
            "layer \"%.64s\", tile %d, %d: the tile painted here is %s; it belongs on a tile "
            "layer named \"%s\"",
            painting->layer, tile.x, tile.y, fate, tiled_layer_name(pictured).text);
    }
    return true;
}

static TileTypeId find_meant(const char *name)
{
    for (TileTypeId type = TILE_WALL; type < TILE_TYPE_COUNT; type++) {
        const char *bare = TILE_TYPES[type].art;
        if (is_near_miss(name, tiled_layer_name(type).text) ||
            (bare ? is_near_miss(name, bare) : text_starts_with(name, "walls"))) {
            return type;
        }
    }
    return TILE_FLOOR;
}

// Returns whether it warned.
static bool warn_of_name(TiledSource *source, const char *name)
{
    TileTypeId meant = find_meant(name);
    if (meant != TILE_FLOOR) {
        tiled_warn(source, "layer \"%.64s\" is ignored; did you mean \"%s\"?", name,
                   tiled_layer_name(meant).text);
        return true;
    }
    bool is_ground = text_contains(name, "ground:");
    if (is_ground) {
        tiled_warn(source, "layer \"%.64s\" is ignored; there is no such ground", name);
    }
    return is_ground;
}

void tiled_warn_of_layers(const cJSON *map, TiledSource *source, Library *library,
                          const TileGrid *grid, const Plan *plan)
{
    Painting painting;
    CellReader reader = {grid, plan, CELLS_MAX, look_at_tile, .context = &painting};
    LayerWalk walk;
    layer_walk_start(&walk, map);
    for (TiledLayer layer; layer_walk_next(&walk, "tilelayer", &layer);) {
        const char *name = tiled_text(layer.json, "name");
        painting = (Painting){source, library, name, .type = tiled_layer_type(name)};
        if (painting.type != TILE_FLOOR || !warn_of_name(source, name)) {
            // What is wrong with a layer that is ignored does not matter.
            cells_read(&reader, &layer, &(Error){""});
        }
    }
    layer_walk_start(&walk, map);
    for (TiledLayer layer; layer_walk_next(&walk, "objectgroup", &layer);) {
        TileTypeId type = tiled_layer_type(tiled_text(layer.json, "name"));
        if (type != TILE_FLOOR) {
            tiled_warn(source, "layer \"%s\" makes no ground, as it is not a tile layer",
                       tiled_layer_name(type).text);
        }
    }
}
