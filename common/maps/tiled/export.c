#include "common/maps/tiled/export.h"

#include <stdlib.h>
#include <string.h>

#include "common/maps/tiled/walls.h"
#include "common/platform/file.h"

enum { TILE_PIXELS = 32 };

typedef struct {
    const Level *level;
    const cJSON *tiles; // Of the tileset.
    cJSON *layers;
} Exporter;

static cJSON *add_item(cJSON *list)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    return item;
}

static void add_property(cJSON *owner, const char *name, cJSON *value)
{
    cJSON *list = cJSON_GetObjectItem(owner, "properties");
    cJSON *property = add_item(list ? list : cJSON_AddArrayToObject(owner, "properties"));
    const char *other_type = cJSON_IsBool(value) ? "bool" : "int";
    cJSON_AddStringToObject(property, "name", name);
    cJSON_AddStringToObject(property, "type", cJSON_IsString(value) ? "string" : other_type);
    cJSON_AddItemToObject(property, "value", value);
}

static void add_size(cJSON *json, int width, int height)
{
    cJSON_AddNumberToObject(json, "width", width);
    cJSON_AddNumberToObject(json, "height", height);
}

// The tile of the same class that shares the most properties with `wanted`.
static int find_gid(const Exporter *exporter, const cJSON *wanted)
{
    int gid = 1;
    int best = INT32_MIN;
    const cJSON *tile = NULL;
    cJSON_ArrayForEach (tile, exporter->tiles) {
        int likeness = 0;
        const cJSON *properties = tiled_array(tile, "properties");
        const cJSON *property = NULL;
        cJSON_ArrayForEach (property, properties) {
            const cJSON *own = tiled_property(wanted, tiled_property_name(property));
            likeness += cJSON_Compare(own, cJSON_GetObjectItem(property, "value"), true) ? 1 : -1;
        }
        if (strcmp(tiled_text(tile, "type"), tiled_text(wanted, "type")) == 0 && likeness > best) {
            best = likeness;
            gid = 1 + (int)tiled_number(cJSON_GetObjectItem(tile, "id"));
        }
    }
    return gid;
}

static cJSON *add_layer(Exporter *exporter, const char *type, const char *name)
{
    cJSON *layer = add_item(exporter->layers);
    cJSON_AddNumberToObject(layer, "id", cJSON_GetArraySize(exporter->layers));
    cJSON_AddStringToObject(layer, "type", type);
    cJSON_AddStringToObject(layer, "name", name);
    cJSON_AddNumberToObject(layer, "opacity", 1);
    cJSON_AddTrueToObject(layer, "visible");
    return layer;
}

static void add_tiles(Exporter *exporter, TileTypeId type)
{
    const Level *level = exporter->level;
    int area = level->width * level->height;
    if (type != TILE_WALL && !memchr(level->walls, type, area)) {
        return;
    }
    cJSON *wanted = cJSON_CreateObject();
    add_property(wanted, "ground", cJSON_CreateString(tiled_layer_name(type).text));
    int gid = find_gid(exporter, wanted);
    cJSON_Delete(wanted);
    int *gids = NEW_ARRAY(int, area);
    for (int i = 0; i < area; i++) {
        gids[i] = level->walls[i] == type ? gid : 0;
    }
    cJSON *layer = add_layer(exporter, "tilelayer", tiled_layer_name(type).text);
    add_size(layer, level->width, level->height);
    cJSON_AddItemToObject(layer, "data", cJSON_CreateIntArray(gids, area));
    free(gids);
}

// A property that a tile may have is always given, so that none is inherited.
static void add_details(cJSON *object, const Placement *placement)
{
    static const char *const LISTED[][2] = {
        {"den", "ghosts"}, {"landmark", "look"}, {"mirror", "facing"}};
    for (int i = 0; i < COUNT_OF(LISTED); i++) {
        if (strcmp(placement->kind, LISTED[i][0]) == 0) {
            add_property(object, LISTED[i][1], cJSON_CreateString(placement->detail));
        }
    }
    if (placement->team != TEAM_NONE) {
        add_property(object, "team",
                     cJSON_CreateString(placement->team == TEAM_SUN ? "sun" : "moon"));
    }
    if (placement_is_twin(placement)) {
        add_property(object, "twin", cJSON_CreateString(strchr(placement->detail, ',') + 1));
    } else if (placement_is_great(placement)) {
        add_property(object, "great", cJSON_CreateTrue());
    } else if (strcmp(placement->kind, "chest") == 0 && placement->detail[0]) {
        add_property(object, "locked", cJSON_CreateTrue());
    }
}

static void add_objects(Exporter *exporter)
{
    cJSON *objects =
        cJSON_AddArrayToObject(add_layer(exporter, "objectgroup", "objects"), "objects");
    for (int i = 0; i < exporter->level->placement_count; i++) {
        const Placement *placement = &exporter->level->placements[i];
        cJSON *object = add_item(objects);
        cJSON_AddNumberToObject(object, "id", i + 1);
        cJSON_AddStringToObject(object, "type", placement->kind);
        add_details(object, placement);
        cJSON_AddNumberToObject(object, "gid", find_gid(exporter, object));
        cJSON_AddNumberToObject(object, "x", placement->tile.x * TILE_PIXELS);
        cJSON_AddNumberToObject(object, "y", (placement->tile.y + 1) * TILE_PIXELS);
        add_size(object, TILE_PIXELS, TILE_PIXELS);
        cJSON_AddTrueToObject(object, "visible");
    }
}

// A page has no tileset, and no Tiled to need one.
static const cJSON *embed_tileset(cJSON *map, const char *path)
{
    cJSON *tileset = json_load(path, &(Error){""});
    tileset = tileset ? tileset : cJSON_CreateObject();
    Path image = path_resolve(path_beside(path, tiled_text(tileset, "image")).text);
    cJSON_DeleteItemFromObject(tileset, "image");
    cJSON_AddStringToObject(tileset, "image", image.text);
    cJSON_AddNumberToObject(tileset, "firstgid", 1);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(map, "tilesets"), tileset);
    return tiled_array(tileset, "tiles");
}

static void add_info(cJSON *map, const LevelInfo *info)
{
    add_property(map, "title", cJSON_CreateString(info->title));
    add_property(map, "hint", cJSON_CreateString(info->hint));
    add_property(map, "theme", cJSON_CreateString(info->theme));
    add_property(map, "modes", cJSON_CreateString(info->modes));
    add_property(map, "clock", cJSON_CreateNumber(info->clock_seconds));
    add_property(map, "par", cJSON_CreateNumber(info->par_seconds));
    add_property(map, "wind", cJSON_CreateNumber(info->gusts));
    add_property(map, "lit", cJSON_CreateBool(info->is_lit));
}

char *tiled_export(const Level *level, const char *tileset)
{
    cJSON *map = cJSON_CreateObject();
    cJSON_AddStringToObject(map, "type", "map");
    cJSON_AddStringToObject(map, "version", "1.8");
    cJSON_AddStringToObject(map, "orientation", "orthogonal");
    cJSON_AddStringToObject(map, "backgroundcolor", "#16142b");
    add_size(map, level->width, level->height);
    cJSON_AddNumberToObject(map, "tilewidth", TILE_PIXELS);
    cJSON_AddNumberToObject(map, "tileheight", TILE_PIXELS);
    add_info(map, &level->info);
    Exporter exporter = {.level = level, .tiles = embed_tileset(map, tileset)};
    exporter.layers = cJSON_AddArrayToObject(map, "layers");
    for (TileTypeId type = TILE_WALL; type < TILE_TYPE_COUNT; type++) {
        add_tiles(&exporter, type);
    }
    add_objects(&exporter);
    cJSON_AddNumberToObject(map, "nextlayerid", cJSON_GetArraySize(exporter.layers) + 1);
    cJSON_AddNumberToObject(map, "nextobjectid", level->placement_count + 1);
    char *text = cJSON_Print(map);
    cJSON_Delete(map);
    return text;
}
