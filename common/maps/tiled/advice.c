#include "common/maps/tiled/advice.h"

#include <stdlib.h>
#include <string.h>

#include "common/defs/ghost_kind.h"
#include "common/defs/landmark.h"
#include "common/defs/mode.h"
#include "common/level/name_list.h"
#include "common/level/reachable.h"

// A ghost that wakes within so many tiles falls on a player before they can move.
enum { DEN_TOO_NEAR = 2 };

typedef struct {
    TiledSource *source;
    const Plan *plan;
    const Level *level;
    Reachable reach;
    TileMask taken; // The tiles of the objects looked at so far.
    int keys, locks, locks_seen, landmarks_seen;
} Review;

static bool is_kind(const Placement *placement, const char *kind)
{
    return strcmp(placement->kind, kind) == 0;
}

static bool is_locked(const Placement *placement)
{
    return is_kind(placement, "chest") && placement->detail[0];
}

static bool is_within(Vec a, Vec b, int tiles)
{
    return abs(a.x - b.x) <= tiles && abs(a.y - b.y) <= tiles;
}

// Each of these takes an object in the level's own coordinates, and gives what is amiss, or NULL.
typedef const char *Check(Review *review, const Placement *object);

static const char *check_way(Review *review, const Placement *object)
{
    // A mirror works from a distance.
    if (is_kind(object, "landmark") || is_kind(object, "mirror") ||
        reachable_has(&review->reach, object->tile)) {
        return NULL;
    }
    return is_kind(object, "den") ? "walled in: its ghosts can reach no player"
                                  : "walled in: no player can reach it";
}

static const char *check_overlap(Review *review, const Placement *object)
{
    if (is_kind(object, "spawn") || is_kind(object, "landmark")) {
        return NULL;
    }
    bool is_taken = mask_has(&review->taken, object->tile);
    mask_set(&review->taken, object->tile, true);
    return is_taken ? "shares its tile with another object" : NULL;
}

static const char *check_lock(Review *review, const Placement *object)
{
    if (is_kind(object, "key") && review->locks == 0) {
        return "no chest is locked, so it opens nothing";
    }
    if (!is_locked(object) || ++review->locks_seen <= review->keys) {
        return NULL;
    }
    return review->keys == 0 ? "locked, but there is no key that a player can reach"
                             : "locked, but there are fewer keys than locked chests";
}

static const char *check_lever(Review *review, const Placement *object)
{
    if (!is_kind(object, "lever")) {
        return NULL;
    }
    for (int y = -LEVER_REACH; y <= LEVER_REACH; y++) {
        for (int x = -LEVER_REACH; x <= LEVER_REACH; x++) {
            if (level_tile(review->level, vec_add(object->tile, (Vec){x, y})) == TILE_GATE) {
                return NULL;
            }
        }
    }
    return "no gate is near enough for it to open";
}

static const char *check_landmark(Review *review, const Placement *object)
{
    if (!is_kind(object, "landmark")) {
        return NULL;
    }
    if (landmark_find(object->detail) < 0) {
        return "not drawn, as its \"look\" names none of our pictures";
    }
    return ++review->landmarks_seen == LANDMARKS_MAX + 1 ? "there are more landmarks than are drawn"
                                                         : NULL;
}

static const char *check_den(Review *review, const Placement *object)
{
    if (!is_kind(object, "den")) {
        return NULL;
    }
    int bosses = 0;
    const char *list = object->detail;
    for (ListedName name; name_list_next(&list, &name);) {
        bosses += ghost_kind_at(ghost_kind_find(name.text))->is_boss;
    }
    if (bosses > 1) {
        return "only the first of its bosses appears";
    }
    if (level_tile(review->level, object->tile) == TILE_WATER) {
        return "stands in water, which ghosts will not cross";
    }
    for (int i = 0; i < review->level->placement_count; i++) {
        const Placement *spawn = &review->level->placements[i];
        if (is_within(spawn->tile, object->tile, DEN_TOO_NEAR) && is_kind(spawn, "spawn")) {
            return "right beside a spawn";
        }
    }
    return NULL;
}

static void review_objects(Review *review)
{
    static Check *const CHECKS[] = {check_way,   check_overlap,  check_lock,
                                    check_lever, check_landmark, check_den};
    for (int i = 0; i < review->plan->object_count; i++) {
        const PlannedObject *planned = &review->plan->objects[i];
        Placement object = planned->placement;
        object.tile = vec_sub(object.tile, review->plan->corner);
        for (int check = 0; check < COUNT_OF(CHECKS); check++) {
            const char *cause = CHECKS[check](review, &object);
            if (cause) {
                tiled_warn(review->source, "%s: %s",
                           plan_name_object(&planned->placement, planned->id).text, cause);
            }
        }
    }
}

// Names the first tile of that type.
static void warn_of_ground(Review *review, const Level *ground, TileTypeId type, const char *cause)
{
    const uint8_t *found = memchr(ground->walls, type, (size_t)ground->width * ground->height);
    if (found) {
        int index = (int)(found - ground->walls);
        Vec tile =
            vec_add(review->plan->corner, (Vec){index % ground->width, index / ground->width});
        tiled_warn(review->source, "%s at tile %d, %d: %s", TILE_TYPES[type].art, tile.x, tile.y,
                   cause);
    }
}

static void review_info(Review *review, const bool has_spawn[TEAM_COUNT])
{
    const Level *level = review->level;
    const LevelInfo *info = &level->info;
    if (info->clock_seconds > 0 && info->par_seconds >= info->clock_seconds) {
        tiled_warn(review->source,
                   "property \"par\": no less than the clock, so every clear beats it");
    }
    if (info->gusts > 0 && info->is_lit) {
        tiled_warn(review->source, "property \"wind\": lamps do not burn down in a lit level");
    }
    if (level_allows_mode(level, mode_name(MODE_NIGHT))) {
        tiled_warn(review->source, "property \"modes\": the Long Night makes its own stages");
    }
    if (has_spawn[TEAM_SUN] != has_spawn[TEAM_MOON] && !level_allows_mode(level, "versus")) {
        tiled_warn(review->source, "no spawn for team \"%s\", so it is not a versus level",
                   has_spawn[TEAM_SUN] ? "moon" : "sun");
    }
    if (!level_allows_mode(level, mode_name(MODE_TILT))) {
        warn_of_ground(review, level, TILE_PIT, "pits swallow only the orbs of tilt");
    }
}

void tiled_advise(TiledMap *map)
{
    const Level *level = map->level;
    Review *review = NEW(Review);
    *review = (Review){.source = &map->source, .plan = &map->plan, .level = level};
    reachable_init(&review->reach, level);
    bool has_spawn[TEAM_COUNT] = {false};
    Vec start = {0};
    for (int i = 0; i < level->placement_count; i++) {
        if (is_kind(&level->placements[i], "spawn")) {
            has_spawn[level->placements[i].team] = true;
            start = level->placements[i].tile;
        }
    }
    reachable_from(&review->reach, start);
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *object = &level->placements[i];
        review->keys += is_kind(object, "key") && reachable_has(&review->reach, object->tile);
        review->locks += is_locked(object);
    }
    review_objects(review);
    warn_of_ground(review, review->reach.ground, TILE_GATE,
                   "no lever that a player can reach is near enough to open it");
    review_info(review, has_spawn);
    reachable_free(&review->reach);
    free(review);
}
