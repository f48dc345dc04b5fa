#include "common/maps/tiled/tileset.h"

#include "common/base/text.h"
#include <stdlib.h>
#include <string.h>

static Pixels find_anchor(const char *alignment)
{
    static const struct {
        const char *name;
        Pixels anchor;
    } ANCHORS[] = {
        {"topleft", {0, 0}},    {"top", {0.5, 0}},   {"topright", {1, 0}}, {"left", {0, 0.5}},
        {"center", {0.5, 0.5}}, {"right", {1, 0.5}}, {"bottom", {0.5, 1}}, {"bottomright", {1, 1}},
    };
    for (int i = 0; i < COUNT_OF(ANCHORS); i++) {
        if (strcmp(alignment, ANCHORS[i].name) == 0) {
            return ANCHORS[i].anchor;
        }
    }
    return (Pixels){0, 1}; // Bottom left.
}

static int compare_tiles(const void *first, const void *second)
{
    const TilesetTile *a = first;
    const TilesetTile *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

Tileset tileset_read(const cJSON *json)
{
    Tileset tileset = {.anchor = find_anchor(tiled_text(json, "objectalignment"))};
    Pixels size = tiled_pixels(json, "tilewidth", "tileheight");
    if (size.x > 0 && size.y > 0) {
        Pixels offset = tiled_pixels(cJSON_GetObjectItem(json, "tileoffset"), "x", "y");
        tileset.shift = (Pixels){offset.x / size.x, offset.y / size.y};
    }
    const cJSON *tiles = tiled_array(json, "tiles");
    tileset.tiles = NEW_ARRAY(TilesetTile, cJSON_GetArraySize(tiles) + 1);
    const cJSON *tile = NULL;
    cJSON_ArrayForEach (tile, tiles) {
        int64_t id = 0;
        if (json_to_int(cJSON_GetObjectItem(tile, "id"), 0, TILED_GID_MASK, &id)) {
            Traits traits = traits_read(tile);
            // A tile's own size is that of its part of an image, which objects do not inherit.
            traits.values[TRAIT_WIDTH] = traits.values[TRAIT_HEIGHT] = NULL;
            tileset.tiles[tileset.tile_count++] = (TilesetTile){id, traits};
        }
    }
    qsort(tileset.tiles, tileset.tile_count, sizeof(TilesetTile), compare_tiles);
    return tileset;
}

void tileset_free(Tileset *tileset)
{
    free(tileset->tiles);
}

const Traits *tileset_tile(const Tileset *tileset, int64_t id)
{
    const TilesetTile *tile = bsearch(&(TilesetTile){.id = id}, tileset->tiles, tileset->tile_count,
                                      sizeof(TilesetTile), compare_tiles);
    return tile ? &tile->traits : NULL;
}

bool tileset_xml_affects_objects(const char *xml)
{
    static const char *const SIGNS[] = {"objectalignment=", "<tileoffset", "name=\"team\"",
                                        "name=\"ghosts\"", "name=\"locked\""};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (text_contains(xml, SIGNS[i])) {
            return true;
        }
    }
    return false;
}
