// Versus: two sides turn lanterns to their own colour, and score for each by the second.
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
        const Object *player = &world->pool.objects[slot];
        standing[player->team] = player;
    }
}

static void turn(World *world, Object *lantern, const Object *player)
{
    int32_t *turned = &lantern->lantern.turned;
    *turned = lantern->variant == player->team ? *turned + 1 : 1;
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
}

// Each side's hold starts afresh, even if the only lantern passes straight from one to the other.
static void observe(World *world, const Event *event)
{
    if (event->type == EVENT_LANTERN_LIT) {
        Versus *versus = world->mode_state;
        versus->held_ticks = 0;
    }
}

static void tend_fallen(World *world, Object *player, int ticks_down)
{
    if (ticks_down >= RESPAWN_TICKS) {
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
