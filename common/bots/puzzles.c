#include "common/bots/puzzles.h"

#include "common/bots/company.h"
#include "common/bots/errand.h"
#include "common/bots/fight.h"
#include "common/bots/goal.h"
#include "common/bots/hazards.h"
#include "common/defs/weapon.h"

enum {
    THERE = TILE / 4,
    BUSY_RANGE = 3 * TILE, // A ghost this near has the bot's weapon.
    ARCHER_RANGE = 5 * TILE / 2,
    WARY_RANGE = 6 * TILE,
    CREEP_RANGE = FLASH_RADIUS - TILE,
    CROSSING_RANGE = 9 * TILE / 4,
    SHADE_RANGE = TILE,
    MIMIC_RANGE = 2 * TILE,
    LANTERN_TASTE = 5 * TILE, // So that a team spreads over the lanterns.
};

static void go_to(Turn *turn, Vec point)
{
    turn->command.move = (Vec){0};
    if (!vec_within(turn->avatar->at, point, THERE)) {
        travel_to(turn, point);
    }
}

// To `range` from the point, on the side that `angle` gives.
static void stand_off(Turn *turn, Vec point, int angle, int range)
{
    Vec spot = point;
    for (; range > 0 && vec_equal(spot, point); range -= TILE / 2) {
        Vec wanted = vec_add(point, vec_from_angle(angle, range));
        spot = sight_is_clear(turn->bot->level, point, wanted) ? wanted : point;
    }
    go_to(turn, spot);
}

static void keep_at(Turn *turn, Vec point, int range)
{
    stand_off(turn, point, turn_angle(turn, point) + ANGLE_STEPS / 2, range);
}

static const EntityState *lantern_near(const Turn *turn, Vec to, int state)
{
    const EntityState *nearest = NULL;
    int least = INT32_MAX;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (entity->type == ENTITY_LANTERN && entity->state == state &&
            vec_length(vec_sub(entity->at, to)) < least) {
            nearest = entity;
            least = vec_length(vec_sub(entity->at, to));
        }
    }
    return nearest;
}

// Near the bot and the boss, and in plain sight of the boss for choice.
static const EntityState *own_lantern(const Turn *turn, const EntityState *boss)
{
    const Bot *bot = turn->bot;
    const EntityState *best = NULL;
    int least = INT32_MAX;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (entity->type != ENTITY_LANTERN) {
            continue;
        }
        int cost = turn_distance(turn, entity->at) + vec_length(vec_sub(entity->at, boss->at)) / 2 +
                   (bot->company.standing ? bot_taste(bot, entity->slot, LANTERN_TASTE) : 0) +
                   (sight_is_clear(bot->level, entity->at, boss->at) ? 0 : LANTERN_TASTE);
        best = cost < least ? entity : best;
        least = min_int(cost, least);
    }
    return best;
}

static void strike_at(Turn *turn, const EntityState *target, int edge)
{
    const Weapon *weapon = weapon_at(turn->avatar->weapon);
    const Machine *action = &turn->avatar->action;
    bool is_in_reach = !weapon->reach || turn_distance(turn, target->at) <= weapon->reach + edge;
    bool is_ready = action->state == AVATAR_WIND_UP &&
                    action->age >= stat_apply(weapon->wind_up_ticks, turn->avatar->stats.wind_up);
    bool is_pressed = weapon->is_held ? !(is_ready && is_in_reach) : is_in_reach;
    turn->command.aim = turn_angle(turn, target->at);
    turn->command.buttons = is_pressed ? BUTTON_ATTACK : 0;
}

static void carry_flame(Turn *turn, const EntityState *boss)
{
    const EntityState *lantern = own_lantern(turn, boss);
    turn->command.buttons &= ~BUTTON_SHUTTER; // Or a hedge in the way would never burn.
    if (turn->avatar->has_flame || !lantern) {
        go_to(turn, boss->at);
        return;
    }
    go_to(turn, lantern->at);
    // A button acts as it goes down, so it is let up every other tick.
    if (turn->bot->ticks % 2 && vec_within(turn->avatar->at, lantern->at, TILE / 2)) {
        turn->command.buttons |= BUTTON_USE;
    }
}

static void creep_and_flash(Turn *turn, const EntityState *boss)
{
    keep_at(turn, boss->at, CREEP_RANGE - TILE / 2);
    bool is_time = turn->avatar->shutter == SHUTTER_CHARGE_TICKS &&
                   vec_within(turn->avatar->at, boss->at, CREEP_RANGE);
    turn->command.buttons =
        (turn->command.buttons & ~BUTTON_SHUTTER) | (is_time ? 0 : BUTTON_SHUTTER);
}

// With a wall behind the boss, friends go round to either side, and cross each other's light.
static int angle_with_room(const Turn *turn, Vec centre, int behind)
{
    int side = turn->bot->company.is_first_bot ? 1 : -1;
    for (int bend = 0; bend < CROSSING_ANGLE; bend += ANGLE_STEPS / 16) {
        Vec spot = vec_add(centre, vec_from_angle(behind + side * bend, CROSSING_RANGE));
        if (sight_is_clear(turn->bot->level, centre, spot)) {
            return behind + side * bend;
        }
    }
    return behind;
}

static void cross_lights(Turn *turn, const EntityState *boss)
{
    const EntityState *lit = lantern_near(turn, boss->at, LANTERN_LIT);
    const EntityState *dark = lantern_near(turn, boss->at, LANTERN_DARK);
    turn->command.buttons &= ~BUTTON_SHUTTER;
    if (lit && (!dark || vec_within(lit->at, boss->at, LANTERN_RADIUS + 2 * TILE))) {
        int spread = bot_taste(turn->bot, boss->slot, ANGLE_STEPS / 8) - ANGLE_STEPS / 16;
        int angle = vec_angle(vec_sub(boss->at, lit->at)) + spread;
        if (turn->bot->skill->lookahead_ticks) {
            angle = angle_with_room(turn, boss->at, angle);
        }
        stand_off(turn, boss->at, angle, CROSSING_RANGE);
    } else if (dark) {
        go_to(turn, dark->at);
    }
}

static void hide_behind_lantern(Turn *turn, const EntityState *boss)
{
    const EntityState *lantern = own_lantern(turn, boss);
    if (lantern) {
        stand_off(turn, lantern->at, vec_angle(vec_sub(lantern->at, boss->at)),
                  lantern->state == LANTERN_LIT ? SHADE_RANGE : 0);
    }
}

static void (*const SOLUTIONS[GHOST_KIND_COUNT])(Turn *turn, const EntityState *boss) = {
    [GHOST_THORNKING] = carry_flame,
    [GHOST_RIMEWRAITH] = creep_and_flash,
    [GHOST_GLUTTON] = cross_lights,
    [GHOST_LOOKINGGLASS] = hide_behind_lantern,
};

static void meet_boss(Turn *turn, const EntityState *boss)
{
    const EntityState *foe = view_find(turn->view, turn->bot->foe.slot);
    bool is_busy = foe && vec_within(turn->avatar->at, foe->at, BUSY_RANGE);
    if (!foe) {
        turn->command.buttons &= BUTTON_SHUTTER;
    }
    if (boss->state == BOSS_EXPOSED) {
        int reach = weapon_at(turn->avatar->weapon)->reach;
        keep_at(turn, boss->at, reach ? reach : ARCHER_RANGE);
        if (!is_busy) {
            strike_at(turn, boss, BOSS_RADIUS / 2);
        }
    } else if (boss_state_is_warded(boss->state) && SOLUTIONS[boss->variant]) {
        SOLUTIONS[boss->variant](turn, boss);
    } else if (!is_busy) {
        keep_at(turn, boss->at, WARY_RANGE);
    }
}

static void meet_mimic(Turn *turn, const EntityState *lantern)
{
    if (turn->bot->foe.slot == NO_SLOT && !turn->avatar->has_flame) {
        keep_at(turn, lantern->at, 3 * MIMIC_RANGE / 4);
        strike_at(turn, lantern, MIMIC_RANGE - weapon_at(turn->avatar->weapon)->reach);
    }
}

// One is enough. A whole team that gathers round the fallen is felled there in turn.
static bool is_rescuer(const Turn *turn)
{
    const Errand *errand = &turn->bot->errand;
    return errand->goal == &REVIVE_GOAL && company_nearer(turn, errand->at, turn->bot->people) == 0;
}

static const EntityState *find_boss(const View *view)
{
    FOR_EACH_ACTOR(entity, view)
    {
        if (entity_is_boss(entity) && ghost_state_is_solid(entity->state)) {
            return entity;
        }
    }
    return NULL;
}

void puzzles_work(Turn *turn)
{
    const EntityState *goal = view_find(turn->view, turn->bot->errand.slot);
    if (goal && goal->type == ENTITY_LANTERN && goal->flags & FLAG_HUNTED) {
        meet_mimic(turn, goal);
    }
    const EntityState *boss = turn->view->status.boss_health ? find_boss(turn->view) : NULL;
    if (!boss) {
        return;
    }
    if (!is_rescuer(turn)) {
        meet_boss(turn, boss);
    }
    hazards_avoid(turn);
}
