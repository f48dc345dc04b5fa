// Versus: two sides turn lanterns to their own colour, and score for each by the second.
#include <stdlib.h>

#include "common/game/modes/rules.h"
#include "common/game/world/factory.h"
#include "common/game/world/lantern.h"
#include "common/game/world/object_class.h"
#include "common/game/world/score.h"

enum {
    TURN_TICKS = MS_TO_TICKS(1500),
    UNTURN_RATE = 2, // How fast a half-turned lantern slips back once it is left.
    HOLD_TICKS = 5 * TICK_RATE,
    RESPAWN_TICKS = 4 * TICK_RATE,
    RESTOCK_TICKS = 30 * TICK_RATE,
    // A side that trails by what every lantern scores in so many seconds rallies: it turns
    // lanterns and respawns twice as fast, until it has halved that gap.
    RALLY_SECONDS = 12,
    RALLY_RATE = 2,
    LAST_SECONDS = 30,
};

typedef struct {
    int32_t held_ticks; // For which one side has owned every lantern.
} Versus;

static void begin(World *world)
{
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        lantern->radius = FIXTURE_RADIUS_MAX;
    }
    pack_populate(world);
}

static void touch_lantern(const Contact *contact)
{
    world_wake(contact->world, contact->other);
}

// Fills `standing` with one player of each side that is at the lantern.
static void find_standing(const World *world, const Object *lantern, const Object **standing)
{
    uint64_t visitors = lantern->visitors.tick == world->tick ? lantern->visitors.now : 0;
    FOR_EACH_BIT (slot, &visitors, 1) {
        const Object *player = world->pool.objects[slot];
        standing[player->team] = player;
    }
}

static int rate_of(const World *world, const Object *player)
{
    return player->team == world->status.rallying ? RALLY_RATE : 1;
}

static void turn(World *world, Object *lantern, const Object *player)
{
    int32_t *turned = &lantern->lantern.turned;
    *turned = (lantern->variant == player->team ? *turned : 0) + rate_of(world, player);
    lantern->variant = player->team;
    if (*turned >= TURN_TICKS) {
        *turned = 0;
        lantern_light(world, lantern, player, (Team)player->team);
    }
}

static void update_lantern(World *world, Object *lantern)
{
    const Object *standing[TEAM_COUNT] = {0};
    find_standing(world, lantern, standing);
    const Object *claimant = standing[TEAM_SUN] ? standing[TEAM_SUN] : standing[TEAM_MOON];
    int32_t *turned = &lantern->lantern.turned;
    bool is_contested = standing[TEAM_SUN] && standing[TEAM_MOON];
    if (!is_contested && claimant && claimant->team != lantern->team) {
        turn(world, lantern, claimant);
    } else if (!is_contested) {
        *turned = max_int(*turned - UNTURN_RATE, 0);
    }

    lantern->progress = *turned * PROGRESS_FULL / TURN_TICKS;
    if (*turned > 0) {
        world_wake(world, lantern);
    } else {
        lantern->variant = TEAM_NONE;
    }
}

static void restock(World *world)
{
    static const EntityType SUPPLIES[] = {ENTITY_ARMOUR, ENTITY_FLARE};
    for (int i = 0; i < world->level->placement_count; i++) {
        const Placement *placement = &world->level->placements[i];
        for (int supply = 0; supply < COUNT_OF(SUPPLIES); supply++) {
            if (strcmp(placement->kind, entity_type_name(SUPPLIES[supply])) == 0 &&
                !world_object_on(world, placement->tile, SUPPLIES[supply])) {
                factory_make(world, placement);
            }
        }
    }
}

static void count_down_hold(World *world)
{
    Versus *versus = world->mode_state;
    Status *status = &world->status;
    Team leader = status->lanterns[TEAM_SUN] ? TEAM_SUN : TEAM_MOON;
    bool owns_all = status->lanterns[leader] == status->lantern_total;
    versus->held_ticks = owns_all ? versus->held_ticks + 1 : 0;
    status->hold_seconds = owns_all ? whole_seconds(HOLD_TICKS - versus->held_ticks) : 0;
    if (versus->held_ticks >= HOLD_TICKS) {
        world_end(world, OUTCOME_WON, leader);
    }
}

// A round ends once the side behind could not catch up even with every lantern.
static void weigh_lead(World *world)
{
    Status *status = &world->status;
    int lead = abs(status->scores[TEAM_SUN] - status->scores[TEAM_MOON]);
    Team ahead = status->scores[TEAM_SUN] > status->scores[TEAM_MOON] ? TEAM_SUN : TEAM_MOON;
    Team behind = ahead == TEAM_SUN ? TEAM_MOON : TEAM_SUN;
    int gap = status->lantern_total * RALLY_SECONDS / (status->rallying == (int32_t)behind ? 2 : 1);
    status->rallying = lead > gap ? behind : TEAM_NONE;
    // A hold that is under way may still win it, and the last seconds are played out.
    if (lead > status->lantern_total * status->seconds_left && status->hold_seconds == 0 &&
        status->seconds_left > LAST_SECONDS) {
        world_end(world, OUTCOME_WON, ahead);
    }
}

static void step(World *world)
{
    if (world->tick % TICK_RATE == 0) {
        score_add_to_team(world, TEAM_SUN, world->status.lanterns[TEAM_SUN]);
        score_add_to_team(world, TEAM_MOON, world->status.lanterns[TEAM_MOON]);
    }
    if (world->tick % RESTOCK_TICKS == 0) {
        restock(world);
    }
    count_down_hold(world);
    weigh_lead(world);
}

static void count(int32_t *tally)
{
    *tally = min_int(*tally + 1, SIDE_COUNT_MAX);
}

static void observe(World *world, const Event *event)
{
    if (event->type == EVENT_LANTERN_LIT) {
        // Each side's hold starts afresh, even if the only lantern passes straight to the other.
        Versus *versus = world->mode_state;
        versus->held_ticks = 0;
        count(&world->status.captures[event->value]);
    } else if (event->type == EVENT_DOWN && event->value != ENTITY_GHOST) {
        bool is_sun = world_object(world, event->target)->team == TEAM_SUN;
        count(&world->status.downs[is_sun ? TEAM_MOON : TEAM_SUN]);
    }
}

static void tend_fallen(World *world, Object *player, int ticks_down)
{
    int ticks_left = RESPAWN_TICKS / rate_of(world, player) - ticks_down;
    player_count_down(world, player, max_int(ticks_left, 0));
    if (ticks_left <= 0) {
        player_respawn(world, player);
    }
}

const ModeRules VERSUS_RULES = {
    .clock_seconds = 240,
    .scenario = SCENARIO_BATTLE,
    .can_pick_weapon = true,
    .state_size = sizeof(Versus),
    .begin = begin,
    .step = step,
    .touch_lantern = touch_lantern,
    .update_lantern = update_lantern,
    .tend_fallen = tend_fallen,
    .observe = observe,
};
