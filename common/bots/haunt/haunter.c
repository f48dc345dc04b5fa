// A haunter snuffs what is left unguarded, stalks the weak and the lonely, comes through walls at
// them, and slips back into the dark once it has struck.
#include "common/avatar/haunter.h"

#include <stdlib.h>

#include "common/bots/fight.h"
#include "common/bots/haunt/haunt.h"
#include "common/view/haunter.h"

enum {
    // In steps.
    GUARD_COST = 14,
    STALK_COST = 30,
    ESCORT_COST = 6,
    HEART_COST = 4,

    GUARD_RANGE = 7 * TILE,
    NOTICE_RANGE = 7 * TILE,
    POUNCE_RANGE = 7 * TILE / 2,
    LURK_RANGE = 6 * TILE,
    SHORT_CUT = 2 * TILE, // What a pass must gain.
};

static int lamplighters_near(const Turn *turn, Vec point, int range)
{
    int count = 0;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        count += entity_is_standing_lamplighter(entity) && vec_within(entity->at, point, range);
    }
    return count;
}

static bool is_banished(const Turn *turn)
{
    return turn->avatar->action.state == AVATAR_DOWN;
}

static int price_snuff(const Turn *turn, const EntityState *lantern, int steps)
{
    if (lantern->state != LANTERN_LIT || haunter_snuff_wait(turn->self) > 1 || is_banished(turn)) {
        return UNREACHED;
    }
    return steps + GUARD_COST * lamplighters_near(turn, lantern->at, GUARD_RANGE);
}

static int price_stalk(const Turn *turn, const EntityState *player, int steps)
{
    if (!entity_is_standing_lamplighter(player) || is_banished(turn)) {
        return UNREACHED;
    }
    return steps + STALK_COST + HEART_COST * player->hearts +
           ESCORT_COST * lamplighters_near(turn, player->at, LURK_RANGE);
}

// Somewhere dark, to re-form or to wait for a lamp to open.
static int price_lurk(const Turn *turn, const EntityState *place, int steps)
{
    bool is_dark = place->state != LANTERN_LIT && !lamplighters_near(turn, place->at, GUARD_RANGE);
    return is_dark ? steps + 4 * STALK_COST : UNREACHED;
}

static const Goal SNUFF_GOAL = {ENTITY_LANTERN, price_snuff, .range = TEND_RADIUS / 2,
                                .is_urgent = true};
static const Goal STALK_GOAL = {ENTITY_PLAYER, price_stalk, .is_urgent = true};
static const Goal LURK_GOAL = {ENTITY_LANTERN, price_lurk, .is_urgent = true};
static const Goal DEN_GOAL = {ENTITY_DEN, price_lurk, .is_urgent = true};

const Strategy HAUNTING_STRATEGY = {
    .goals = (const Goal *const[]){&SNUFF_GOAL, &STALK_GOAL, &LURK_GOAL, &DEN_GOAL, NULL},
};

static const EntityState *nearest_prey(const Turn *turn)
{
    const EntityState *nearest = NULL;
    int least = NOTICE_RANGE;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (entity_is_standing_lamplighter(entity) &&
            vec_within(turn->avatar->at, entity->at, least)) {
            nearest = entity;
            least = turn_distance(turn, entity->at);
        }
    }
    return nearest;
}

// Goes through the wall that lies towards `goal`, if that brings it well nearer.
static void pass_towards(Turn *turn, Vec goal)
{
    const Avatar *avatar = turn->avatar;
    Vec move = vec_from_angle(turn_angle(turn, goal), MOVE_MAX);
    int ticks = avatar->dash_wait ? 0 : pass_ticks(turn->view->level, avatar->at, vec_angle(move));
    Vec landing = vec_add(avatar->at, vec_from_angle(vec_angle(move), ticks * PASS_SPEED));
    if (ticks > 0 && vec_length(vec_sub(goal, landing)) + SHORT_CUT <= turn_distance(turn, goal)) {
        turn->command.move = move;
        turn->command.buttons |= BUTTON_DASH;
    }
}

static void meet_prey(Turn *turn, const EntityState *prey)
{
    const Attention *attention = &turn->bot->foe;
    Vec ahead = vec_add(prey->at, vec_scale(prey->velocity, CLAWS.strike_ticks / 2, 1));
    int angle = turn_angle(turn, ahead);
    int distance = turn_distance(turn, ahead) + attention->range_error;
    turn->command.aim = angle + attention->aim_error;
    if (haunter_call_wait(turn->self) == 0 && turn->bot->ticks % 2 &&
        abs(angle_turn(turn->bot->aim, angle)) < ANGLE_STEPS / 16) {
        turn->command.buttons |= BUTTON_PING;
    }
    if (!line_is_clear(turn->view->level, turn->avatar->at, prey->at, BLOCKS_WALKING)) {
        return;
    }
    bool is_spent = turn->avatar->action.state == AVATAR_RECOVER || prey->flags & FLAG_GRACE;
    if (is_spent && distance < LURK_RANGE) {
        fight_move(turn, angle + ANGLE_STEPS / 2);
        if (distance < POUNCE_RANGE) {
            fight_dash(turn);
        }
    } else if (!is_spent && distance <= POUNCE_RANGE) {
        turn->command.buttons |= BUTTON_ATTACK;
    }
}

void haunter_play(Turn *turn)
{
    Bot *bot = turn->bot;
    const Errand *errand = &bot->errand;
    errand_walk(turn);
    turn->command.buttons = 0;
    if (is_banished(turn)) {
        return;
    }
    if (errand->goal == &SNUFF_GOAL && vec_within(turn->avatar->at, errand->at, TEND_RADIUS)) {
        turn->command.buttons = BUTTON_SHUTTER;
    } else if (errand->goal) {
        pass_towards(turn, errand->at);
    }
    EntityState prey;
    if (attention_follow(&bot->foe, nearest_prey(turn), bot->skill, &bot->rng, &prey) &&
        !(turn->self->flags & FLAG_MARKED)) {
        meet_prey(turn, &prey);
    }
}
