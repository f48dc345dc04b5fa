#include "common/maps/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

#include "common/maps/tiled/info.h"
#include "common/maps/tiled/objects.h"
#include "common/maps/tiled/walls.h"
#include "common/platform/file.h"

static bool check_is_map(const cJSON *map, Error *error)
{
    if (!tiled_array(map, "layers")) {
        const char *type = tiled_text(map, "type");
        bool is_part = strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0;
        return is_part ? error_set(error, "a Tiled %s, not a map", type)
                       : error_set(error, "not a Tiled map: it has no list of layers");
    }
    const char *orientation = tiled_text(map, "orientation");
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0) {
        return error_set(error,
                         "the map is %.32s; in Tiled, set Orientation to Orthogonal under Map > "
                         "Map Properties",
                         orientation);
    }
    return true;
}

static bool read_dimensions(const cJSON *map, TileGrid *grid, Plan *plan, Error *error)
{
    if (!tiled_int(map, "tilewidth", 1, INT32_MAX, &grid->tile_width, error) ||
        !tiled_int(map, "tileheight", 1, INT32_MAX, &grid->tile_height, error)) {
        return false;
    }
    plan->is_finite = !cJSON_IsTrue(cJSON_GetObjectItem(map, "infinite"));
    if (!plan->is_finite) {
        return true;
    }
    Pixels size = tiled_pixels(map, "width", "height");
    if (size.x > LEVEL_SIDE_MAX || size.y > LEVEL_SIDE_MAX) {
        return error_set(error,
                         "the map is %.15g x %.15g tiles, past the limit of %d x %d; in Tiled, use "
                         "Map > Resize Map",
                         size.x, size.y, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    }
    return tiled_int(map, "width", 1, LEVEL_SIDE_MAX, &plan->size.x, error) &&
           tiled_int(map, "height", 1, LEVEL_SIDE_MAX, &plan->size.y, error);
}

static Level *read_map(const cJSON *map, const TiledSource *source, Error *error)
{
    LevelInfo info;
    TileGrid grid = {0};
    Plan *plan = NEW(Plan);
    bool is_read = check_is_map(map, error) && read_dimensions(map, &grid, plan, error) &&
                   tiled_read_info(map, source, &info, error) &&
                   tiled_read_walls(map, &grid, plan, error) &&
                   tiled_read_objects(map, source, &grid, plan, error);
    Level *level = is_read ? plan_build(plan, &info, error) : NULL;
    free(plan);
    return level;
}

static cJSON *parse(const char *text, size_t size, Error *error)
{
    if (tiled_is_xml(text)) {
        error_set(error, "XML (.tmx), which Gloam does not read; in Tiled, use File > Export As "
                         "and choose JSON map files (.tmj), or run tiled --export-map json");
        return NULL;
    }
    return json_parse(text, size, error);
}

Level *tiled_read(const char *text, size_t size, const char *path, Warnings warnings, Error *error)
{
    cJSON *map = parse(text, size, error);
    Level *level = map ? read_map(map, &(TiledSource){path, warnings}, error) : NULL;
    cJSON_Delete(map);
    if (!level) {
        error_wrap(error, "%s", path);
    }
    return level;
}

Level *tiled_load(const char *path, Warnings warnings, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, JSON_BYTES_MAX, &size, error);
    Level *level = text ? tiled_read(text, size, path, warnings, error) : NULL;
    free(text);
    return level;
}
