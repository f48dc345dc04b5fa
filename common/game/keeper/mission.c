#include "common/game/keeper/mission.h"

#include "common/game/world/equipment.h"
#include "common/game/world/state.h"

enum {
    CHESTS = 2,
    GUARDS_ALONE = 2,
    GUARDS_MAX = 6,
    PLAYERS_PER_EXTRA_GUARD = 2,
    OFFER_GAP_TICKS = 5 * TICK_RATE,
};

typedef struct {
    Line offer, start;
    Scenario scenario;
    // Returns how many deeds it takes.
    int (*begin)(World *world, Vec keeper_at);
    // Returns whether the event is one of them.
    bool (*advance)(World *world, const Event *event);
} Mission;

static bool hide_chest(World *world, Vec from)
{
    Vec at = ground_hiding_place(world, from);
    Object *chest = world_spawn(world, ENTITY_CHEST, at);
    keeper_mark(world, &world->keeper.mission_goal, chest);
    return chest != NULL;
}

static int begin_treasure(World *world, Vec keeper_at)
{
    return hide_chest(world, keeper_at) ? CHESTS : 0;
}

static bool advance_treasure(World *world, const Event *event)
{
    if (event->type != EVENT_CHEST_OPENED || event->target != world->keeper.mission_goal.slot) {
        return false;
    }
    if (world->status.mission_done + 1 < CHESTS) {
        hide_chest(world, event->at);
    }
    return true;
}

static int begin_battle(World *world, Vec keeper_at)
{
    static const GhostKindId GUARDS[] = {GHOST_CHASER, GHOST_AMBUSHER, GHOST_FLANKER};
    Object *den = world_nearest(world, ENTITY_DEN, keeper_at, NULL);
    int wanted =
        min_int(GUARDS_ALONE + world->setup.team_size / PLAYERS_PER_EXTRA_GUARD, GUARDS_MAX);
    int raised = 0;
    while (raised < wanted &&
           ghost_raise(world, den->at, GUARDS[raised % COUNT_OF(GUARDS)], ROLE_GUARD)) {
        raised++;
    }
    keeper_mark(world, &world->keeper.mission_goal, raised ? den : NULL);
    return raised;
}

static bool advance_battle(World *world, const Event *event)
{
    return keeper_dismiss_beaten(world, event, ROLE_GUARD);
}

static const Mission MISSIONS[MISSION_COUNT] = {
    [MISSION_TREASURE] = {LINE_OFFER_TREASURE, LINE_START_TREASURE, SCENARIO_TREASURE_HUNT,
                          begin_treasure, advance_treasure},
    [MISSION_BATTLE] = {LINE_OFFER_BATTLE, LINE_START_BATTLE, SCENARIO_BATTLE, begin_battle,
                        advance_battle},
};

void mission_offer(World *world)
{
    if (world_first(world, ENTITY_KEEPER)) {
        bool is_battle = world->setup.stage % 2 == 1 && world_first(world, ENTITY_DEN);
        world->status.mission = is_battle ? MISSION_BATTLE : MISSION_TREASURE;
        world->status.mission_stage = MISSION_OFFERED;
    }
}

static void accept(const Contact *contact, const Mission *mission)
{
    World *world = contact->world;
    world->status.mission_goal = mission->begin(world, contact->other->at);
    if (world->status.mission_goal > 0) {
        world->status.mission_stage = MISSION_UNDER_WAY;
        world_report(world, EVENT_MISSION_STARTED, contact->mover, contact->other,
                     world->status.mission);
        keeper_say(world, mission->start);
    }
}

bool mission_meet_keeper(const Contact *contact)
{
    World *world = contact->world;
    if (world->status.mission == MISSION_NONE || world->status.mission_stage != MISSION_OFFERED) {
        return false;
    }
    const Mission *mission = &MISSIONS[world->status.mission];
    if (world->players[contact->mover->slot].buttons & BUTTON_USE) {
        accept(contact, mission);
    } else if (contact->is_arrival && world->tick >= world->keeper.offer_again_at) {
        world->keeper.offer_again_at = world->tick + OFFER_GAP_TICKS;
        keeper_say_to(world, contact->mover->slot, mission->offer);
    }
    return false;
}

void mission_observe(World *world, const Event *event)
{
    Status *status = &world->status;
    const Mission *mission = &MISSIONS[status->mission];
    if (status->mission_stage != MISSION_UNDER_WAY || !mission->advance(world, event) ||
        ++status->mission_done < status->mission_goal) {
        return;
    }
    status->mission_stage = MISSION_PAID;
    keeper_mark(world, &world->keeper.mission_goal, NULL);
    equipment_pay(world, mission->scenario, event->at);
    world_emit(world, (Event){.type = EVENT_MISSION_DONE,
                              .actor = event->actor,
                              .target = NO_SLOT,
                              .at = event->at,
                              .value = status->mission});
    keeper_say(world, LINE_PAID);
}
