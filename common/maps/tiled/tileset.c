#include "common/maps/tiled/tileset.h"

#include <math.h>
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

// In a collection of images, each tile is a whole image or a part of one.
static Pixels size_of(const cJSON *tile, Pixels usual)
{
    Pixels part = tiled_pixels(tile, "width", "height");
    Pixels image = tiled_pixels(tile, "imagewidth", "imageheight");
    if (part.x > 0 && part.y > 0) {
        return part;
    }
    return image.x > 0 && image.y > 0 ? image : usual;
}

bool tileset_read(Tileset *tileset, const cJSON *json, Budget *budget, Error *error)
{
    *tileset =
        (Tileset){.anchor = find_anchor(tiled_text(json, "objectalignment")),
                  .offset = tiled_pixels(cJSON_GetObjectItem(json, "tileoffset"), "x", "y"),
                  .tile_size = tiled_pixels(json, "tilewidth", "tileheight"),
                  .keeps_aspect = strcmp(tiled_text(json, "fillmode"), "preserve-aspect-fit") == 0};
    const cJSON *tiles = tiled_array(json, "tiles");
    int count = cJSON_GetArraySize(tiles);
    // Sorting takes two pointers for each.
    bool fits = count == 0 ||
                budget_spend(budget, count * (sizeof(TilesetTile) + 2 * sizeof(void *)), error);
    tileset->tiles = NEW_ARRAY(TilesetTile, fits ? count + 1 : 1);
    for (const cJSON *tile = fits && tiles ? tiles->child : NULL; tile; tile = tile->next) {
        int64_t id = 0;
        if (json_to_int(cJSON_GetObjectItem(tile, "id"), 0, TILED_GID_MASK, &id)) {
            Traits traits = traits_read(tile);
            traits.values[TRAIT_WIDTH] = traits.values[TRAIT_HEIGHT] = NULL;
            tileset->tiles[tileset->tile_count++] =
                (TilesetTile){id, size_of(tile, tileset->tile_size), traits};
        }
    }
    qsort(tileset->tiles, tileset->tile_count, sizeof(TilesetTile), compare_tiles);
    return fits;
}

void tileset_free(Tileset *tileset)
{
    free(tileset->tiles);
}

const TilesetTile *tileset_tile(const Tileset *tileset, int64_t id)
{
    return bsearch(&(TilesetTile){.id = id}, tileset->tiles, tileset->tile_count,
                   sizeof(TilesetTile), compare_tiles);
}

Pixels tileset_middle(const Tileset *tileset, const TilesetTile *tile, Pixels size)
{
    Pixels picture = tile ? tile->size : tileset->tile_size;
    size = (Pixels){size.x == 0 ? picture.x : size.x, size.y == 0 ? picture.y : size.y};
    Pixels scale = {0};
    if (picture.x > 0 && picture.y > 0) {
        scale = (Pixels){size.x / picture.x, size.y / picture.y};
    }
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    return (Pixels){size.x * (0.5 - tileset->anchor.x) + tileset->offset.x * scale.x,
                    size.y * (0.5 - tileset->anchor.y) + tileset->offset.y * scale.y};
}
