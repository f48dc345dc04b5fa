#include "common/game/keeper/keeper.h"

#include "common/game/world/lantern.h"
#include "common/game/world/state.h"

enum { QUIET_TICKS = 5 * TICK_RATE, HURRY_SECONDS = 30 };

_Static_assert(LINE_COUNT <= 32, "`remarks_left` has a bit for each line");

typedef struct {
    EventType prompt;
    Line line;
    bool (*is_apt)(const World *world); // Optional.
} Remark;

static bool is_one_left(const World *world)
{
    return lanterns_left_to_light(world) == 1;
}

static bool is_first_of_game(const World *world)
{
    return world->setup.stage == 0 && world->status.lanterns[TEAM_NONE] == 1 &&
           lanterns_left_to_light(world) > 0;
}

static bool can_be_helped(const World *world)
{
    return player_any(world, player_is_active);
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
    {EVENT_GHOST_CALL, LINE_PACK_CALLS, NULL},
    {EVENT_SNUFFING, LINE_SNUFFING, NULL},
    {EVENT_FLARE, LINE_FLARE, NULL},
    {EVENT_CHEST_LOCKED, LINE_LOCKED, NULL},
    {EVENT_DOWN, LINE_FRIEND_DOWN, can_be_helped},
    {EVENT_RESPAWN, LINE_LAST_LIFE, has_no_lives},
    {EVENT_ENDED, LINE_WELL_DONE, is_all_lit},
};

void keeper_say(World *world, Line line)
{
    world->keeper.quiet_until = world->tick + QUIET_TICKS;
    world_report(world, EVENT_KEEPER_SAYS, world_first(world, ENTITY_KEEPER), NULL, line);
}

void keeper_start_remarking(World *world)
{
    world->keeper.remarks_left = UINT32_MAX;
}

static bool may_remark(const World *world, Line line)
{
    return world->keeper.remarks_left >> line & 1 && world->tick >= world->keeper.quiet_until;
}

static void remark(World *world, Line line)
{
    world->keeper.remarks_left &= ~(1U << line);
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
}

static bool is_anyone_on_another_weapon(const World *world)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        const Object *rack = world_object_on(world, tile_of(player->at), ENTITY_WEAPON);
        if (rack && rack->variant != world->players[player->slot].avatar.weapon) {
            return true;
        }
    }
    return false;
}

void keeper_watch(World *world)
{
    const Status *status = &world->status;
    bool is_late = status->seconds_left == HURRY_SECONDS && status->seconds_total > HURRY_SECONDS;
    if (is_late && may_remark(world, LINE_HURRY)) {
        remark(world, LINE_HURRY);
    }
    if (may_remark(world, LINE_WEAPON) && is_anyone_on_another_weapon(world)) {
        remark(world, LINE_WEAPON);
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
    Object *target = &world->pool.objects[event->target];
    if (target->type != ENTITY_GHOST || target->ghost.role != (int)role) {
        return false;
    }
    if (target->life == LIFE_ALIVE) {
        ghost_scatter(world, target);
    }
    return true;
}
