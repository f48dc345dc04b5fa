// A haunter in the world: snuffing, calling the pack, and being dazzled, banished and re-formed.
#include "common/game/ghosts/hunt.h"
#include "common/game/modes/haunt/state.h"
#include "common/game/world/lamp.h"
#include "common/game/world/lantern.h"
#include "common/game/world/score.h"

enum {
    HASTE_PERCENT = 10,
    SNUFF_TICKS = MS_TO_TICKS(1500),
    CALL_WAIT_TICKS = 15 * TICK_RATE,
    CALL_LASTS_TICKS = 6 * TICK_RATE,
    STRUCK_EXPOSED_TICKS = MS_TO_TICKS(500),
    HAUNTER_DAZZLE_TICKS = MS_TO_TICKS(1500),
    REFORM_RANGE = 6 * TILE, // From every lamplighter, at the least.
    LAIR_TRIES = 24,
    LAIR_RANGE = 14 * TILE,

    POINTS_SCRATCH = 100,
    POINTS_SNUFF = 150,
};

static Haunter *haunter_of(const World *world, int player)
{
    return &((Haunt *)world->mode_state)->haunters[player];
}

// Any dark place far from the lamplighters, since a spawn would tell them where to look.
static Vec find_lair(World *world)
{
    Vec lair;
    int range = LAIR_RANGE;
    int tries = LAIR_TRIES;
    do {
        lair = tile_centre(ground_any_tile(world));
        range -= LAIR_RANGE / (2 * LAIR_TRIES);
    } while (--tries > 0 && (players_within(world, player_is_active, lair, range) ||
                             vec_within(lair, tile_centre(world->ground.spawns[0]->tile), range) ||
                             world_is_lit(world, lair)));
    return lair;
}

// The waits start afresh, so that nobody shortens them by leaving and coming back.
void haunter_admit(World *world, Object *object)
{
    Avatar *avatar = &world->players[object->slot].avatar;
    avatar->movement = MOVEMENT_HAUNT;
    avatar->stats.speed = HASTE_PERCENT;
    world_place(world, object, find_lair(world));
    avatar->at = object->at;
    *haunter_of(world, object->slot) = (Haunter){
        .snuff_wait = world->tick > 0 ? haunt_handicap(world)->snuff_wait_ticks : 0,
        .call_wait = world->tick > 0 ? CALL_WAIT_TICKS : 0,
    };
}

static Object *lantern_to_snuff(const World *world, const Object *object)
{
    const Player *player = &world->players[object->slot];
    if (!(player->buttons & BUTTON_SHUTTER) || player->avatar.action.state != AVATAR_READY ||
        !player_is_standing(world, object->slot) || haunter_of(world, object->slot)->snuff_wait) {
        return NULL;
    }
    Object *lantern = world_nearest(world, ENTITY_LANTERN, object->at, lantern_is_lit);
    bool is_in_reach = lantern && vec_within(lantern->at, object->at, TEND_RADIUS) &&
                       sight_is_clear(world->level, lantern->at, object->at);
    return is_in_reach ? lantern : NULL;
}

// The lantern would give it away, so a haunter that snuffs is shown to everyone.
static void snuff(World *world, Object *object)
{
    Haunter *haunter = haunter_of(world, object->slot);
    Object *lantern = lantern_to_snuff(world, object);
    haunter->snuffed = lantern == world_find(world, haunter->snuffing) ? haunter->snuffed : 0;
    haunter->snuffing = object_id(lantern);
    if (!lantern) {
        return;
    }
    object->flags |= FLAG_MARKED;
    haunter->exposed_until = world->tick + STRUCK_EXPOSED_TICKS;
    if (haunter->snuffed++ == 0) {
        world_report(world, EVENT_SNUFFING, object, lantern, 0);
    }
    lantern->progress = haunter->snuffed * PROGRESS_FULL / SNUFF_TICKS;
    if (haunter->snuffed >= SNUFF_TICKS) {
        lantern->progress = 0;
        haunter->snuff_wait = haunt_handicap(world)->snuff_wait_ticks;
        // The score takes a lantern's points from whoever puts it out.
        score_award(world, object->slot, POINTS_SNUFF + POINTS_LANTERN);
        lantern_put_out(world, lantern, object);
    }
}

static void await_reforming(World *world, Object *object)
{
    int left =
        world->players[object->slot].fell_at + haunt_handicap(world)->banished_ticks - world->tick;
    player_count_down(world, object, left);
    if (left <= 0 && !players_within(world, player_is_active, object->at, REFORM_RANGE) &&
        !world_is_lantern_lit(world, object->at)) {
        player_rise(world, object, HEARTS_MAX);
        player_set_grace(world, object, 0);
    }
}

static int steps_of(int wait, int whole)
{
    return min_int((wait * WAIT_STEPS + whole - 1) / whole, WAIT_STEPS);
}

void haunter_update(World *world, Object *object)
{
    Haunter *haunter = haunter_of(world, object->slot);
    Player *player = &world->players[object->slot];
    haunter->snuff_wait = max_int(haunter->snuff_wait - 1, 0);
    haunter->call_wait = max_int(haunter->call_wait - 1, 0);
    object->flags &= ~(FLAG_MARKED | FLAG_SPOTTED);
    snuff(world, object);
    object->flags |= world->tick < haunter->exposed_until ? FLAG_SPOTTED : 0;
    if (player->hearts == 0) {
        await_reforming(world, object);
    }
    player->lamp = steps_of(haunter->snuff_wait, haunt_handicap(world)->snuff_wait_ticks);
    player->burnt = steps_of(haunter->call_wait, CALL_WAIT_TICKS) * (LAMP_FUEL / OIL_LEVELS);
}

// Those that are busy with a lamplighter, or beaten, do not answer.
static void call_pack(World *world, const Object *caller, Vec place)
{
    uint64_t there = players_within(world, player_is_active, place, TEND_RADIUS);
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        int state = ghost->ghost.machine.state;
        if (state != GHOST_RESTING && state != GHOST_PATROLLING && state != GHOST_INVESTIGATING) {
            continue;
        }
        ghost->ghost.lead = (Lead){.player = NO_PLAYER, .at = place, .tick = world->tick};
        ghost->ghost.spurred_until = world->tick + CALL_LASTS_TICKS;
        ghost_restart(world, ghost, GHOST_INVESTIGATING, 0);
        if (there) {
            hunt_fix(world, ghost, world_object(world, __builtin_ctzll(there)), CALL_LASTS_TICKS);
        }
    }
    haunter_of(world, caller->slot)->call_wait = CALL_WAIT_TICKS;
    world_emit(world, (Event){EVENT_PACK_CALLED, .actor = NO_SLOT, .target = NO_SLOT});
}

static void dazzle_near(World *world, Vec flash)
{
    FOR_EACH_OBJECT (object, world, ENTITY_PLAYER) {
        Avatar *avatar = &world->players[object->slot].avatar;
        if (avatar_is_haunter(avatar) && player_is_standing(world, object->slot) &&
            avatar->action.state != AVATAR_PASS && vec_within(flash, object->at, FLASH_RADIUS) &&
            sight_is_clear(world->level, flash, object->at)) {
            avatar_stagger(avatar, (Vec){0}, HAUNTER_DAZZLE_TICKS);
            haunter_of(world, object->slot)->exposed_until = world->tick + HAUNTER_DAZZLE_TICKS;
            world_report(world, EVENT_GHOST_STUNNED, NULL, object, 0);
        }
    }
}

void haunters_observe(World *world, const Event *event)
{
    bool is_by_haunter = player_is_haunter(world, event->actor);
    if (event->type == EVENT_FLASH) {
        dazzle_near(world, event->at);
    } else if (event->type == EVENT_HIT && is_by_haunter) {
        score_award(world, event->actor, POINTS_SCRATCH);
    } else if (event->type == EVENT_HIT && player_is_haunter(world, event->target)) {
        haunter_of(world, event->target)->exposed_until = world->tick + STRUCK_EXPOSED_TICKS;
    } else if (event->type == EVENT_PING && is_by_haunter &&
               !haunter_of(world, event->actor)->call_wait) {
        call_pack(world, world_object(world, event->actor), event->at);
    }
}
