#include "common/maps/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

#include "common/maps/tiled/advice.h"
#include "common/maps/tiled/info.h"
#include "common/maps/tiled/layer_slips.h"
#include "common/maps/tiled/objects.h"
#include "common/maps/tiled/parse.h"
#include "common/maps/tiled/walls.h"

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

static void read_map(TiledMap *map, const cJSON *json)
{
    TiledSource *source = &map->source;
    Error *error = &source->fault.error;
    Plan *plan = &map->plan;
    LevelInfo info;
    TileGrid grid = {0};
    bool has_walls = check_is_map(json, error) && read_dimensions(json, &grid, plan, error) &&
                     tiled_read_info(json, source, &info, error) &&
                     tiled_read_walls(json, &grid, plan, error);
    Library *library = has_walls ? library_open(json, source, error) : NULL;
    if (!library) {
        return;
    }
    if (tiled_read_objects(json, source, library, &grid, plan, error)) {
        map->level = plan_build(plan, &info, &source->fault);
    }
    // Last, so that the files it opens cannot put the level past a limit.
    if (source->warnings.warn) {
        tiled_warn_of_layers(json, source, library, &grid, plan);
    }
    library_close(library);
}

static TiledMap *new_map(const char *path, Warnings warnings)
{
    TiledMap *map = NEW(TiledMap);
    map->source.path = path_of(path);
    map->source.warnings = warnings;
    return map;
}

static void read_text(TiledMap *map, char *text, size_t size)
{
    TiledSource *source = &map->source;
    cJSON *json = tiled_parse(text, size, &source->budget, &source->fault.error);
    free(text);
    if (json) {
        read_map(map, json);
    }
    cJSON_Delete(json);
    if (!map->level) {
        error_wrap(&source->fault.error, "%s", source->path.text);
    }
}

TiledMap *tiled_open_text(char *text, size_t size, const char *path, Warnings warnings)
{
    TiledMap *map = new_map(path, warnings);
    read_text(map, text, size);
    return map;
}

TiledMap *tiled_open(const char *path, Warnings warnings)
{
    TiledMap *map = new_map(path, warnings);
    tiled_note_file(&map->source, path);
    size_t size = 0;
    char *text = file_read(path, JSON_BYTES_MAX, &size, &map->source.fault.error);
    if (text) {
        read_text(map, text, size);
    }
    if (map->level && warnings.warn) {
        tiled_advise(map);
    }
    return map;
}

void tiled_close(TiledMap *map)
{
    if (map) {
        level_release(map->level);
        free(map->source.files);
        free(map);
    }
}

Level *tiled_finish(TiledMap *map, Error *error)
{
    Level *level = map->level ? level_retain(map->level) : NULL;
    if (!level) {
        *error = map->source.fault.error;
    }
    tiled_close(map);
    return level;
}
