#include "common/game/keeper/keeper.h"

#include "common/game/world/lamp.h"
#include "common/game/world/lantern.h"
#include "common/game/world/state.h"

enum { QUIET_TICKS = 5 * TICK_RATE, HURRY_SECONDS = 30 };

_Static_assert(LINE_COUNT <= 64, "`remarks_left` has a bit for each line");

typedef struct {
    EventType prompt;
    Line line;
    bool (*is_apt)(const World *world); // Optional.
} Remark;

// A twin is the only one left for no more than an instant, between its other's lighting and its
// own.
static bool is_one_left(const World *world)
{
    const Object *dark = world_nearest(world, ENTITY_LANTERN, (Vec){0}, lantern_is_dark);
    return lanterns_left_to_light(world) == 1 && dark && !(dark->flags & FLAG_TWIN);
}

static bool is_first_of_game(const World *world)
{
    return world->setup.stage == 0 && world->status.lanterns[TEAM_NONE] == 1 &&
           lanterns_left_to_light(world) > 0;
}

static bool has_no_lives(const World *world)
{
    return world->status.lives == 0;
}

static bool is_all_lit(const World *world)
{
    return world->status.outcome == OUTCOME_ALL_LIT;
}

static const Remark REMARKS[] = {
    {EVENT_LANTERN_LIT, LINE_LAST_LANTERN, is_one_left},
    {EVENT_LANTERN_LIT, LINE_FIRST_LIGHT, is_first_of_game},
    {EVENT_RESPAWN, LINE_LAST_LIFE, has_no_lives},
    {EVENT_ENDED, LINE_WELL_DONE, is_all_lit},
};

typedef enum { FOR_ACTOR, FOR_TARGET, FOR_EACH } Audience;

// Unlike a remark, a hint teaches, so each player needs it only once.
static const struct {
    EventType prompt;
    Line line;
    Audience audience;
} HINTS[] = {
    {EVENT_GHOST_CALL, LINE_PACK_CALLS, FOR_TARGET},
    {EVENT_SNUFFING, LINE_SNUFFING, FOR_EACH},
    {EVENT_FLARE, LINE_FLARE, FOR_EACH},
    {EVENT_CHEST_LOCKED, LINE_LOCKED, FOR_ACTOR},
    {EVENT_DOWN, LINE_FRIEND_DOWN, FOR_EACH},
    {EVENT_TWIN_KINDLED, LINE_TWIN, FOR_ACTOR},
};

void keeper_say_to(World *world, int player, Line line)
{
    world->keeper.hint_after[player] = world->tick + QUIET_TICKS;
    world_report(world, EVENT_KEEPER_SAYS, world_first(world, ENTITY_KEEPER),
                 world_object(world, player), line);
}

void keeper_hint(World *world, int player, Line line)
{
    Keeper *keeper = &world->keeper;
    if (keeper->remarks_left && player_is_active(world, player) &&
        !(keeper->hints_heard[player] >> line & 1) &&
        world->tick >= max_int(keeper->quiet_until, keeper->hint_after[player])) {
        keeper->hints_heard[player] |= UINT64_C(1) << line;
        keeper_say_to(world, player, line);
    }
}

static void hint_audience(World *world, const Event *event, Line line, Audience audience)
{
    int concerned = audience == FOR_ACTOR ? event->actor : event->target;
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (audience == FOR_EACH || player->slot == concerned) {
            keeper_hint(world, player->slot, line);
        }
    }
}

void keeper_say(World *world, Line line)
{
    world->keeper.quiet_until = world->tick + QUIET_TICKS;
    world_report(world, EVENT_KEEPER_SAYS, world_first(world, ENTITY_KEEPER), NULL, line);
}

void keeper_start_remarking(World *world)
{
    world->keeper.remarks_left = UINT64_MAX;
}

static bool may_remark(const World *world, Line line)
{
    return world->keeper.remarks_left >> line & 1 && world->tick >= world->keeper.quiet_until;
}

static void remark(World *world, Line line)
{
    world->keeper.remarks_left &= ~(UINT64_C(1) << line);
    keeper_say(world, line);
}

void keeper_observe(World *world, const Event *event)
{
    for (int i = 0; i < COUNT_OF(REMARKS); i++) {
        const Remark *row = &REMARKS[i];
        if ((int)row->prompt == event->type && may_remark(world, row->line) &&
            (!row->is_apt || row->is_apt(world))) {
            remark(world, row->line);
        }
    }
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        if ((int)HINTS[i].prompt == event->type) {
            hint_audience(world, event, HINTS[i].line, HINTS[i].audience);
        }
    }
}

static void watch_player(World *world, const Object *object)
{
    const Player *player = &world->players[object->slot];
    const Object *rack = world_object_on(world, tile_of(object->at), ENTITY_WEAPON);
    if (rack && rack->variant != player->avatar.weapon) {
        keeper_hint(world, object->slot, LINE_WEAPON);
    } else if (player->burnt > LAMP_FUEL / 2) {
        keeper_hint(world, object->slot, LINE_LAMP_LOW);
    }
}

void keeper_watch(World *world)
{
    const Status *status = &world->status;
    bool is_late = status->seconds_left == HURRY_SECONDS && status->seconds_total > HURRY_SECONDS;
    if (is_late && may_remark(world, LINE_HURRY)) {
        remark(world, LINE_HURRY);
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        watch_player(world, player);
    }
}

void keeper_mark(World *world, ObjectId *goal, Object *object)
{
    Object *marked = world_find(world, *goal);
    if (marked) {
        marked->flags &= ~FLAG_MARKED;
    }
    if (object) {
        object->flags |= FLAG_MARKED;
    }
    *goal = object_id(object);
}

bool keeper_dismiss_beaten(World *world, const Event *event, GhostRole role)
{
    bool is_blow = event->type == EVENT_GHOST_SCATTERED || event->type == EVENT_GHOST_CAUGHT ||
                   event->type == EVENT_GHOST_STUNNED || event->type == EVENT_BASH;
    if (!is_blow) {
        return false;
    }
    // Not looked up as a living object, because a sword has already destroyed it.
    Object *target = world->pool.objects[event->target];
    if (target->type != ENTITY_GHOST || target->ghost.role != (int)role) {
        return false;
    }
    if (target->life == LIFE_ALIVE) {
        ghost_scatter(world, target);
    }
    return true;
}
