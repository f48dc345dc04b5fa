#include "common/game/world/special_lantern.h"

#include "common/defs/goal.h"
#include "common/game/world/lantern.h"
#include "common/game/world/state.h"

enum { TWIN_SPARE_TICKS = 3 * TICK_RATE, TWIN_MISSES_MAX = 10, FLAME_REACH = TILE };

static bool is_dark_great(const Object *lantern)
{
    return lantern->flags & FLAG_GREAT && lantern_is_dark(lantern);
}

static void count_flames_wanted(World *world)
{
    world->status.flames_wanted = 0;
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        world->status.flames_wanted += is_dark_great(lantern);
    }
}

void special_lanterns_open(World *world)
{
    const Level *level = world->level;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const Placement *twin = level_twin_of(level, placement);
        Object *lantern = world_object_on(world, placement->tile, ENTITY_LANTERN);
        if (twin) {
            lantern->flags |= FLAG_TWIN;
            lantern->lantern.twin = world_object_on(world, twin->tile, ENTITY_LANTERN)->slot;
        } else if (placement_is_great(placement)) {
            lantern->flags |= FLAG_GREAT;
        }
    }
    count_flames_wanted(world);
}

static int walk_ticks(const Level *level, Vec from, Vec to)
{
    Flood flood;
    flood_init(&flood, level);
    flood_begin(&flood, tile_of(from));
    while (flood_steps(&flood, tile_of(to)) == UNREACHED && flood_radius(&flood) < UNREACHED) {
        flood_spread(&flood, level->width);
    }
    int steps = min_int(flood_steps(&flood, tile_of(to)), level->width * level->height);
    flood_free(&flood);
    return steps * TILE / WALK_SPEED;
}

static int window_for(World *world, Object *lantern, const Object *twin, const Object *by)
{
    Lantern *own = &lantern->lantern;
    if (own->walk_ticks == 0) {
        own->walk_ticks = walk_ticks(world->level, lantern->at, twin->at);
    }
    int on_foot = own->walk_ticks * 3 / 2 + TWIN_SPARE_TICKS;
    int first = by && player_is_alone(world, by->slot) ? on_foot : TWIN_WINDOW_TICKS;
    int misses = min_int(own->misses + twin->lantern.misses, TWIN_MISSES_MAX);
    return min_int(first << misses, 2 * on_foot);
}

static void touch_twin(World *world, Object *lantern, const Object *by)
{
    Object *twin = world->pool.objects[lantern->lantern.twin];
    if (twin->lantern.ticks_left > 0 || !lantern_is_dark(twin)) {
        twin->lantern.ticks_left = twin->progress = 0;
        lantern_light(world, twin, world_object(world, twin->lantern.kindler), TEAM_NONE);
        lantern_light(world, lantern, by, TEAM_NONE);
        return;
    }
    Lantern *own = &lantern->lantern;
    bool is_fresh = own->ticks_left == 0;
    own->ticks_left = own->window = window_for(world, lantern, twin, by);
    own->kindler = by ? by->slot : NO_SLOT;
    world_wake(world, lantern);
    if (is_fresh) {
        world_report(world, EVENT_TWIN_KINDLED, by, lantern, 0);
    }
}

void twin_update(World *world, Object *lantern)
{
    Lantern *own = &lantern->lantern;
    if (own->ticks_left == 0) {
        return;
    }
    own->ticks_left--;
    lantern->progress = (own->ticks_left * PROGRESS_FULL + own->window - 1) / own->window;
    if (own->ticks_left > 0) {
        world_wake(world, lantern);
    } else {
        own->misses++;
        world_report(world, EVENT_TWIN_FADED, NULL, lantern, 0);
    }
}

void lantern_touch(World *world, Object *lantern, const Object *by, bool is_by_hand)
{
    if (!lantern_is_dark(lantern)) {
        return;
    }
    if (lantern->flags & FLAG_TWIN) {
        touch_twin(world, lantern, by);
    } else if (!(lantern->flags & FLAG_GREAT)) {
        lantern_light(world, lantern, by, TEAM_NONE);
    } else if (is_by_hand && world->players[by->slot].avatar.has_flame) {
        world->players[by->slot].avatar.has_flame = false;
        lantern_light(world, lantern, by, TEAM_NONE);
    }
}

static void lose_flame(World *world, const Object *player)
{
    Avatar *avatar = &world->players[player->slot].avatar;
    if (avatar->has_flame) {
        avatar->has_flame = false;
        world_report(world, EVENT_FLAME_LOST, player, NULL, 0);
    }
}

void flame_use(World *world, const Object *player)
{
    Avatar *avatar = &world->players[player->slot].avatar;
    if (avatar->has_flame || world->status.flames_wanted == 0) {
        lose_flame(world, player);
        return;
    }
    const Object *source = world_nearest(world, ENTITY_LANTERN, player->at, lantern_is_lit);
    if (source && vec_within(source->at, player->at, FLAME_REACH)) {
        avatar->has_flame = true;
        world_report(world, EVENT_FLAME_TAKEN, player, source, 0);
    }
}

void flames_review(World *world)
{
    count_flames_wanted(world);
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (world->status.flames_wanted == 0) {
            lose_flame(world, player);
        }
    }
}

void flame_observe(World *world, const Event *event)
{
    const Object *target = world_object(world, event->target);
    bool has_changed = event->type == EVENT_LANTERN_LIT || event->type == EVENT_LANTERN_OUT;
    if (has_changed && target && target->flags & FLAG_GREAT) {
        flames_review(world);
    }
    // One who has nobody to guard them keeps it through a hit, and so does one whose whole goal it
    // is.
    if (event->type == EVENT_HIT && target && !player_is_alone(world, target->slot) &&
        world->status.goal != GOAL_CARRY && world->status.goal != GOAL_BOSS) {
        lose_flame(world, target);
    }
}
