#include "common/maps/tiled/objects.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/text.h"
#include "common/defs/entity_type.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/weapon.h"
#include "common/level/name_list.h"
#include "common/maps/tiled/near_miss.h"
#include "common/maps/tiled/properties.h"

enum { WARNINGS_MAX = 32, PROPERTIES_LOOKED_AT = 64 };

typedef struct {
    TiledSource *source;
    const TileGrid *grid;
    Library *library;
    Plan *plan;
    uint64_t warned_of[WARNINGS_MAX]; // Hashes of words, so that each draws one warning.
    int warning_count;
} ObjectReader;

// Cut short, so that a long word in a template is not read again for every object.
static ListedName word_of(const TiledObject *object, Trait trait)
{
    const char *text = cJSON_GetStringValue(object->traits.values[trait]);
    ListedName word;
    snprintf(word.text, sizeof word.text, "%.*s", (int)sizeof word.text - 1, text ? text : "");
    return word;
}

// False unless `text` is one class that the factory makes.
static bool read_kind(const char *text, char kind[LEVEL_WORD_SIZE])
{
    ListedName name;
    const char *rest = text;
    if (!name_list_next(&rest, &name) || !text_same_name(name.text, text) ||
        !is_level_class(name.text)) {
        return false;
    }
    text_copy(kind, LEVEL_WORD_SIZE, name.text);
    return true;
}

// Tiled turns an object clockwise about the point that its x and y name.
static Pixels find_centre(const TiledObject *object, Pixels at)
{
    const Traits *traits = &object->traits;
    Pixels middle = object->middle;
    double turn = tiled_number(traits->values[TRAIT_ROTATION]) * M_PI / 180;
    return (Pixels){at.x + middle.x * cos(turn) - middle.y * sin(turn),
                    at.y + middle.x * sin(turn) + middle.y * cos(turn)};
}

static bool read_team(const Traits *traits, Placement *placement, Error *error)
{
    static const char *const NAMES[TEAM_COUNT] = {
        [TEAM_NONE] = "any", [TEAM_SUN] = "sun", [TEAM_MOON] = "moon"};
    char text[LEVEL_LIST_SIZE];
    if (!tiled_value_text(traits->values[TRAIT_TEAM], "team", text, sizeof text, error)) {
        return false;
    }
    for (int team = 0; team < TEAM_COUNT; team++) {
        if (text_same_name(text, NAMES[team])) {
            placement->team = (Team)team;
            return true;
        }
    }
    return !text[0] ||
           error_set(error, "property \"team\": expected sun, moon or any, not \"%s\"", text);
}

static bool read_ghosts(const Traits *traits, Placement *placement, Error *error)
{
    return tiled_value_text(traits->values[TRAIT_GHOSTS], "ghosts", placement->detail,
                            sizeof placement->detail, error);
}

static bool read_lock(const Traits *traits, Placement *placement, Error *error)
{
    bool is_locked = false;
    bool is_read = tiled_value_flag(traits->values[TRAIT_LOCKED], "locked", &is_locked, error);
    TEXT_COPY(placement->detail, is_locked ? "locked" : "");
    return is_read;
}

static bool read_lantern(const Traits *traits, Placement *placement, Error *error)
{
    bool is_great = false;
    char twin[LEVEL_LIST_SIZE / 2];
    if (!tiled_value_flag(traits->values[TRAIT_GREAT], "great", &is_great, error) ||
        !tiled_value_text(traits->values[TRAIT_TWIN], "twin", twin, sizeof twin, error)) {
        return false;
    }
    bool is_twin = !text_same_name(twin, "");
    if (is_twin) {
        snprintf(placement->detail, sizeof placement->detail, "twin,%s", twin);
    } else if (is_great) {
        TEXT_COPY(placement->detail, "great");
    }
    return !(is_twin && is_great) || error_set(error, "it cannot be both a twin and great");
}

static bool read_look(const Traits *traits, Placement *placement, Error *error)
{
    return tiled_value_text(traits->values[TRAIT_LOOK], "look", placement->detail,
                            sizeof placement->detail, error);
}

static bool read_facing(const Traits *traits, Placement *placement, Error *error)
{
    return tiled_value_text(traits->values[TRAIT_FACING], "facing", placement->detail,
                            sizeof placement->detail, error);
}

static bool read_properties(const Traits *traits, Placement *placement, Error *error)
{
    static const struct {
        const char *kind;
        bool (*read)(const Traits *traits, Placement *placement, Error *error);
    } READERS[] = {{"spawn", read_team},      {"den", read_ghosts},    {"chest", read_lock},
                   {"lantern", read_lantern}, {"landmark", read_look}, {"mirror", read_facing}};
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        if (strcmp(placement->kind, READERS[i].kind) == 0) {
            return READERS[i].read(traits, placement, error);
        }
    }
    return true;
}

static bool is_first_mention(ObjectReader *reader, const char *word)
{
    uint64_t hash = hash_text(HASH_START, word);
    for (int i = 0; i < reader->warning_count; i++) {
        if (reader->warned_of[i] == hash) {
            return false;
        }
    }
    if (reader->warning_count == WARNINGS_MAX) {
        return false;
    }
    reader->warned_of[reader->warning_count++] = hash;
    return true;
}

// "" if it is like none of ours.
static ShortText suggest_class(const char *typed)
{
    const char *names[ENTITY_TYPE_COUNT + WEAPON_COUNT + 2] = {"spawn", "landmark"};
    int count = 2;
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        names[count++] = entity_type_name(type);
    }
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        names[count++] = weapon_name(weapon);
    }
    for (int i = 0; i < count; i++) {
        if (is_level_class(names[i]) && is_near_miss(typed, names[i])) {
            return short_text("; did you mean \"%s\"?", names[i]);
        }
    }
    bool is_ghost = ghost_kind_find(typed) >= 0 || text_same_name(typed, "ghost");
    return short_text("%s", is_ghost ? "; ghosts are listed in a den's \"ghosts\"" : "");
}

// Notes and scenery have no class and pass in silence, unless they look like a slip.
static void warn_of_ignored(ObjectReader *reader, const TiledObject *object, Vec tile, int id)
{
    char kind[LEVEL_WORD_SIZE];
    ListedName class_name = word_of(object, TRAIT_CLASS);
    ListedName ground = word_of(object, TRAIT_GROUND);
    Error cause = {""};
    if (class_name.text[0]) {
        if (is_first_mention(reader, class_name.text)) {
            error_set(&cause, "unknown class \"%s\", so such objects are ignored%s",
                      class_name.text, suggest_class(class_name.text).text);
        }
    } else if (read_kind(word_of(object, TRAIT_NAME).text, kind) &&
               is_first_mention(reader, kind)) {
        error_set(&cause,
                  "named \"%s\" but ignored, as it has no class; in Tiled, set its Class (Type "
                  "before 1.9)",
                  kind);
    } else if (ground.text[0] && is_first_mention(reader, ground.text)) {
        error_set(&cause, "ignored, as its tile is for painting on a tile layer named \"%s\"",
                  ground.text);
    }
    if (cause.text[0]) {
        tiled_warn(reader->source, "object %d at tile %d, %d: %s", id, tile.x, tile.y, cause.text);
    }
}

static void warn_of_strays(ObjectReader *reader, const Traits *traits, const Placement *placement,
                           int id)
{
    for (int i = 0; i < traits->source_count; i++) {
        const cJSON *property = traits->properties[i];
        for (int count = 0; property && count < PROPERTIES_LOOKED_AT; count++) {
            StrayProperty stray = property_stray(property, placement->kind);
            if (stray.typed) {
                tiled_warn(reader->source, "%s: %s", plan_name_object(placement, id).text,
                           property_explain(stray).text);
            }
            property = property->next;
        }
    }
}

static bool read_position(const cJSON *json, const TiledLayer *layer, Pixels *at, Error *error)
{
    Pixels own = tiled_pixels(json, "x", "y");
    *at = (Pixels){layer->offset.x + own.x, layer->offset.y + own.y};
    return (cJSON_IsNumber(cJSON_GetObjectItem(json, "x")) &&
            cJSON_IsNumber(cJSON_GetObjectItem(json, "y"))) ||
           error_set(error, "expected numbers for x and y");
}

static bool read_object(ObjectReader *reader, const cJSON *json, const TiledLayer *layer, int id,
                        Error *error)
{
    Pixels at;
    TiledObject object;
    Placement placement = {0};
    Vec *tile = &placement.tile;
    if (!read_position(json, layer, &at, error) || !tile_grid_find(reader->grid, at, tile, error)) {
        return error_wrap(error, "object %d", id);
    }
    if (!library_resolve(reader->library, json, &object, error) ||
        !tile_grid_find(reader->grid, find_centre(&object, at), tile, error)) {
        error_wrap(error, "object %d near tile %d, %d", id, tile->x, tile->y);
        return tiled_blame(reader->source, *tile);
    }
    if (!read_kind(word_of(&object, TRAIT_CLASS).text, placement.kind)) {
        warn_of_ignored(reader, &object, *tile, id);
        return true;
    }
    if (!read_properties(&object.traits, &placement, error) ||
        !plan_add_object(reader->plan, &placement, id, error)) {
        error_wrap(error, "%s", plan_name_object(&placement, id).text);
        return tiled_blame(reader->source, *tile);
    }
    warn_of_strays(reader, &object.traits, &placement, id);
    return true;
}

static bool read_layer(ObjectReader *reader, const TiledLayer *layer, Error *error)
{
    const cJSON *objects = tiled_array(layer->json, "objects");
    const cJSON *json = NULL;
    cJSON_ArrayForEach (json, objects) {
        int64_t id = 0;
        json_to_int(cJSON_GetObjectItem(json, "id"), 0, INT32_MAX, &id);
        if (!read_object(reader, json, layer, (int)id, error)) {
            return false;
        }
    }
    return true;
}

bool tiled_read_objects(const cJSON *map, TiledSource *source, Library *library,
                        const TileGrid *grid, Plan *plan, Error *error)
{
    ObjectReader reader = {.source = source, .grid = grid, .library = library, .plan = plan};
    bool is_read = true;
    LayerWalk walk;
    layer_walk_start(&walk, map);
    for (TiledLayer layer; is_read && layer_walk_next(&walk, "objectgroup", &layer);) {
        is_read = read_layer(&reader, &layer, error);
    }
    return is_read;
}
