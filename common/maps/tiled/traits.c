#include "common/maps/tiled/traits.h"

#include <math.h>

#include "common/base/text.h"
#include "common/maps/tiled/properties.h"

// Tiled 1.9 wrote "class"; the releases before and after it write "type".
static const cJSON *find_class(const cJSON *json)
{
    static const char *const KEYS[] = {"class", "type"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (!text_same_name(tiled_text(json, KEYS[i]), "")) {
            return cJSON_GetObjectItem(json, KEYS[i]);
        }
    }
    return NULL;
}

static Pixels middle_of(const cJSON *points)
{
    Pixels low = tiled_pixels(points->child, "x", "y");
    Pixels high = low;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, points) {
        Pixels point = tiled_pixels(item, "x", "y");
        low = (Pixels){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = (Pixels){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    return (Pixels){(low.x + high.x) / 2, (low.y + high.y) / 2};
}

Traits traits_read(const cJSON *json)
{
    Traits traits = {.values =
                         {
                             [TRAIT_CLASS] = find_class(json),
                             [TRAIT_NAME] = cJSON_GetObjectItem(json, "name"),
                             [TRAIT_GID] = cJSON_GetObjectItem(json, "gid"),
                             [TRAIT_WIDTH] = cJSON_GetObjectItem(json, "width"),
                             [TRAIT_HEIGHT] = cJSON_GetObjectItem(json, "height"),
                             [TRAIT_ROTATION] = cJSON_GetObjectItem(json, "rotation"),
                             [TRAIT_TEAM] = tiled_property(json, "team"),
                             [TRAIT_GHOSTS] = tiled_property(json, "ghosts"),
                             [TRAIT_LOCKED] = tiled_property(json, "locked"),
                             [TRAIT_TWIN] = tiled_property(json, "twin"),
                             [TRAIT_GREAT] = tiled_property(json, "great"),
                             [TRAIT_LOOK] = tiled_property(json, "look"),
                             [TRAIT_FACING] = tiled_property(json, "facing"),
                             [TRAIT_GROUND] = tiled_property(json, "ground"),
                         },
                     .properties = {property_first(json)},
                     .source_count = 1};
    // As in Tiled, a size of nothing is left to the template or the tile.
    for (Trait side = TRAIT_WIDTH; side <= TRAIT_HEIGHT; side++) {
        traits.values[side] = tiled_number(traits.values[side]) == 0 ? NULL : traits.values[side];
    }
    const cJSON *polygon = tiled_array(json, "polygon");
    const cJSON *points = polygon ? polygon : tiled_array(json, "polyline");
    if (points) {
        traits.has_points = true;
        traits.points_middle = middle_of(points);
    }
    return traits;
}

void traits_inherit(Traits *traits, const Traits *parent)
{
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!traits->values[trait]) {
            traits->values[trait] = parent->values[trait];
        }
    }
    traits->properties[traits->source_count++] = parent->properties[0];
    if (!traits->has_points) {
        traits->has_points = parent->has_points;
        traits->points_middle = parent->points_middle;
    }
}
