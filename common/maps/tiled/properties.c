#include "common/maps/tiled/properties.h"

#include <string.h>

#include "common/base/text.h"
#include "common/level/name_list.h"
#include "common/maps/tiled/near_miss.h"

static const KnownProperty KNOWN[] = {
    {"title", "map", "name"},
    {"hint", "map", "description"},
    {"theme", "map", ""},
    {"clock", "map", "time,timer,seconds,time_limit,timelimit"},
    {"par", "map", "par_time"},
    {"modes", "map", "gamemode,game_mode"},
    {"lit", "map", "light,dark"},
    {"wind", "map", "gust,gusts,gale"},
    {"team", "spawn", "side"},
    {"ghosts", "den", "boss,enemies,kind"},
    {"locked", "chest", "lock"},
    {"twin", "lantern", "pair"},
    {"great", "lantern", ""},
    {"look", "landmark", "picture"},
    {"facing", "mirror", "face,direction"},
};

static bool belongs(const KnownProperty *known, const char *owner)
{
    return strcmp(known->owner, owner) == 0;
}

static const KnownProperty *find_meant(const char *typed, const char *owner)
{
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (text_same_name(typed, KNOWN[i].name)) {
            return belongs(&KNOWN[i], owner) ? NULL : &KNOWN[i];
        }
    }
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (belongs(&KNOWN[i], owner) &&
            (is_near_miss(typed, KNOWN[i].name) || name_list_has(KNOWN[i].aliases, typed))) {
            return &KNOWN[i];
        }
    }
    return NULL;
}

const cJSON *property_first(const cJSON *json)
{
    const cJSON *properties = cJSON_GetObjectItem(json, "properties");
    return properties ? properties->child : NULL;
}

StrayProperty property_stray(const cJSON *property, const char *owner)
{
    const char *typed = tiled_property_name(property);
    bool is_short = text_length_within(typed, LEVEL_LIST_SIZE) < LEVEL_LIST_SIZE;
    const KnownProperty *meant = is_short ? find_meant(typed, owner) : NULL;
    return (StrayProperty){meant ? typed : NULL, meant};
}

Error property_explain(StrayProperty stray)
{
    Error words;
    const KnownProperty *meant = stray.meant;
    if (!text_same_name(stray.typed, meant->name)) {
        error_set(&words, "did you mean \"%s\"?", meant->name);
    } else if (strcmp(meant->owner, "map") == 0) {
        error_set(&words, "set it under Map > Map Properties");
    } else {
        error_set(&words, "it belongs on a %s", meant->owner);
    }
    error_set(&words, "property \"%.32s\" is ignored; %s", stray.typed, words.text);
    return words;
}
