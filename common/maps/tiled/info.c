#include "common/maps/tiled/info.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/maps/tiled/layers.h"
#include "common/maps/tiled/properties.h"

static void read_name(TiledSource *source, LevelInfo *info)
{
    const char *file = path_name(source->path.text);
    const char *dot = strrchr(file, '.');
    char stem[NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)(dot ? (size_t)(dot - file) : strlen(file)), file);
    text_copy_chars(info->name, stem, NAME_CHARS_MAX);
    if (strlen(info->name) < strlen(stem)) {
        tiled_warn(source, "the level is called \"%s\", as a name has at most %d characters",
                   info->name, NAME_CHARS_MAX);
    }
}

static bool read_text(const cJSON *map, const char *name, char *text, size_t size, Error *error)
{
    return tiled_value_text(tiled_property(map, name), name, text, size, error);
}

static bool read_title(const cJSON *map, TiledSource *source, LevelInfo *info, Error *error)
{
    char title[CHAT_SIZE];
    if (!read_text(map, "title", title, sizeof title, error)) {
        return false;
    }
    text_copy_chars(info->title, title, NAME_CHARS_MAX);
    if (strcmp(info->title, title) != 0) {
        tiled_warn(source, "property \"title\": cut to the limit of %d characters", NAME_CHARS_MAX);
    }
    return true;
}

static bool read_theme(const cJSON *map, TiledSource *source, LevelInfo *info, Error *error)
{
    char name[CHAT_SIZE];
    if (!read_text(map, "theme", name, sizeof name, error)) {
        return false;
    }
    int theme = level_theme_find(name);
    TEXT_COPY(info->theme, level_theme_name(max_int(theme, 0)));
    if (theme < 0 && name[0]) {
        tiled_warn(source, "property \"theme\": there is no theme called \"%s\"; drawn as %s", name,
                   info->theme);
    }
    return true;
}

static bool read_seconds(const cJSON *map, const char *name, int *seconds, Error *error)
{
    char text[LEVEL_LIST_SIZE];
    if (!read_text(map, name, text, sizeof text, error)) {
        return false;
    }
    return !text[0] || text_to_int(text, 0, LEVEL_CLOCK_MAX, seconds) ||
           error_set(error, "property \"%s\": expected whole seconds from 0 to %d, not \"%s\"",
                     name, LEVEL_CLOCK_MAX, text);
}

// Earlier releases ignored the property, so a map that has another use for it must still load.
static void read_wind(const cJSON *map, TiledSource *source, LevelInfo *info)
{
    char text[LEVEL_LIST_SIZE];
    if (!read_text(map, "wind", text, sizeof text, &(Error){""}) ||
        (text[0] && !text_to_int(text, 0, LEVEL_GUSTS_MAX, &info->gusts))) {
        tiled_warn(source, "property \"wind\" is ignored; expected gusts a minute, from 0 to %d",
                   LEVEL_GUSTS_MAX);
    }
}

// `layer` is NULL for the map's own.
static void warn_of_strays_in(const cJSON *json, const char *layer, TiledSource *source)
{
    for (const cJSON *property = property_first(json); property; property = property->next) {
        StrayProperty stray = property_stray(property, layer ? "layer" : "map");
        if (stray.typed && layer) {
            tiled_warn(source, "layer \"%.64s\": %s", layer, property_explain(stray).text);
        } else if (stray.typed) {
            tiled_warn(source, "%s", property_explain(stray).text);
        }
    }
}

static void warn_of_strays(const cJSON *map, TiledSource *source)
{
    warn_of_strays_in(map, NULL, source);
    LayerWalk walk;
    layer_walk_start(&walk, map);
    for (TiledLayer layer; layer_walk_next(&walk, NULL, &layer);) {
        warn_of_strays_in(layer.json, tiled_text(layer.json, "name"), source);
    }
}

bool tiled_read_info(const cJSON *map, TiledSource *source, LevelInfo *info, Error *error)
{
    *info = (LevelInfo){0};
    read_name(source, info);
    read_wind(map, source, info);
    warn_of_strays(map, source);
    return read_title(map, source, info, error) && read_theme(map, source, info, error) &&
           read_seconds(map, "clock", &info->clock_seconds, error) &&
           read_seconds(map, "par", &info->par_seconds, error) &&
           read_text(map, "hint", info->hint, sizeof info->hint, error) &&
           read_text(map, "modes", info->modes, sizeof info->modes, error) &&
           tiled_value_flag(tiled_property(map, "lit"), "lit", &info->is_lit, error);
}
