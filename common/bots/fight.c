#include "common/bots/fight.h"

#include <stdlib.h>

#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "common/level/sight.h"

enum {
    GHOST_RANGE = 5 * TILE,
    LOYALTY = TILE, // The present foe counts as this much nearer.
    ELBOW_ROOM = 3 * TILE / 2,
    WAYS_TRIED = 9,
    WARY_RANGE = 3 * TILE, // From a foe who cannot be hurt.
    DANGER_WIDTH = TILE,
    ARROW_TICKS_MAX = 40,
    DODGE_TICKS = 6, // A dash any sooner would be over before the blow.
    WEAVE_RANGE = 2 * TILE,
    DASH_IN_RANGE = 4 * TILE,
    CIRCLE_TICKS = 30, // On average, between changes of side.
    // An orb charges a hunter that is nearly ahead, if it has a run at it.
    RUN_UP_SPEED = 18,
    RAM_CONE = ANGLE_STEPS / 16,
    CHARGE_SPEED = 48,
};

static const Tactics *const TACTICS[WEAPON_COUNT] = {
    [WEAPON_SWORD] = &SWORD_TACTICS,
    [WEAPON_SHIELD] = &SHIELD_TACTICS,
    [WEAPON_BOW] = &BOW_TACTICS,
};

// A weapon with no tactics of its own borrows those of the one that it is most like.
static const Tactics *tactics_for(int id)
{
    const Weapon *weapon = weapon_at(id);
    int likeness = weapon->guard ? WEAPON_SHIELD : weapon->reach ? WEAPON_SWORD : WEAPON_BOW;
    return TACTICS[TACTICS[id] ? id : likeness];
}

void fight_move(Turn *turn, int angle)
{
    Vec at = turn->avatar->at;
    int side = turn->bot->circling / 3;
    // Straight on first, and then ever wider to each side in turn.
    for (int i = 0; i < WAYS_TRIED; i++) {
        int tried = angle + (i + 1) / 2 * (i % 2 ? side : -side);
        if (sight_is_clear(turn->bot->level, at, vec_add(at, vec_from_angle(tried, ELBOW_ROOM)))) {
            angle = tried;
            break;
        }
    }
    turn->command.move = vec_from_angle(angle, MOVE_MAX);
}

void fight_dash(Turn *turn)
{
    turn->command.buttons |= turn->bot->foe.will_dash ? BUTTON_DASH : 0;
}

bool fight_can_strike(const Turn *turn, const Foe *foe, int ticks)
{
    const Weapon *weapon = weapon_at(turn->avatar->weapon);
    int half = weapon->strike_ticks / 2;
    Vec theirs = vec_add(foe->entity->at, vec_scale(foe->entity->velocity, ticks + half, 1));
    Vec ours = vec_add(turn->avatar->at, vec_scale(turn->avatar->velocity, ticks, 1));
    int distance = min_int(vec_length(vec_sub(theirs, ours)) + turn->bot->foe.range_error,
                           foe->distance + TILE);
    if (foe->entity->type == ENTITY_GHOST) {
        distance -= max_int(ghost_kind_at(foe->entity->variant)->radius - GHOST_RADIUS, 0);
    }
    return distance <= weapon->reach + weapon->lunge_speed * half;
}

void fight_close_in(Turn *turn, const Foe *foe)
{
    bool is_archer = fight_is_archer(foe);
    bool is_far = foe->distance > WEAVE_RANGE;
    fight_move(turn, foe->angle + (is_archer && is_far ? turn->bot->circling / 2 : 0));
    if (is_archer && is_far && foe->distance < DASH_IN_RANGE &&
        turn->avatar->action.state == AVATAR_READY && !(foe->entity->flags & FLAG_GRACE)) {
        fight_dash(turn);
    }
}

bool fight_is_archer(const Foe *foe)
{
    return weapon_at(foe->entity->variant)->reach == 0;
}

bool fight_is_guarded(const Foe *foe)
{
    const EntityState *entity = foe->entity;
    return (entity->state == AVATAR_READY || entity->state == AVATAR_WIND_UP) &&
           abs(angle_turn(entity->aim, foe->angle + ANGLE_STEPS / 2)) <
               weapon_at(entity->variant)->guard;
}

// How near an entity must be to count as a foe; 0 if it is none.
static int foe_range(const Turn *turn, const Tactics *tactics, const EntityState *entity)
{
    if (entity->type == ENTITY_GHOST) {
        bool is_harmless = !ghost_state_is_solid(entity->state) || entity_is_boss(entity);
        int range = max_int(GHOST_RANGE, ghost_tactics(entity->variant)->range);
        return is_harmless ? 0 : entity->state == GHOST_STUNNED ? 2 * TILE : range;
    }
    bool is_rival = entity->type == ENTITY_PLAYER && entity->team != turn->self->team &&
                    entity->state != AVATAR_DOWN && !(entity->flags & FLAG_AWAY);
    return is_rival ? tactics->range : 0;
}

static const EntityState *nearest_foe(const Turn *turn, const Tactics *tactics)
{
    Vec at = turn->avatar->at;
    const EntityState *nearest = NULL;
    int least = max_int(tactics->range, GHOST_TACTICS_RANGE_MAX);
    FOR_EACH_ACTOR(entity, turn->view)
    {
        int range =
            vec_within(at, entity->at, least + LOYALTY) ? foe_range(turn, tactics, entity) : 0;
        int loyalty = entity->slot == turn->bot->foe.slot ? LOYALTY : 0;
        if (range > 0 && vec_within(at, entity->at, min_int(range, least) + loyalty) &&
            sight_is_clear(turn->bot->level, at, entity->at)) {
            nearest = entity;
            least = max_int(turn_distance(turn, entity->at) - loyalty, 0);
        }
    }
    return nearest;
}

// How far along a line from `from` the bot stands; -1 if it is behind or well to the side.
static int distance_along(const Turn *turn, Vec from, int angle)
{
    Vec gap = vec_sub(turn->avatar->at, from);
    int along = (int)(vec_dot(gap, vec_from_angle(angle, TILE)) / TILE);
    int aside = (int)(vec_dot(gap, vec_from_angle(angle + ANGLE_STEPS / 4, TILE)) / TILE);
    return along >= 0 && abs(aside) < DANGER_WIDTH ? along : -1;
}

static const EntityState *soonest_arrow(const Turn *turn, int *ticks)
{
    const EntityState *soonest = NULL;
    *ticks = ARROW_TICKS_MAX;
    if (!mode_at(turn->view->mode)->has_sides) {
        return NULL;
    }
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (entity->type != ENTITY_ARROW || entity->team == turn->self->team) {
            continue;
        }
        int along = distance_along(turn, entity->at, entity->aim);
        int away = along / max_int(vec_length(entity->velocity), 1);
        if (along >= 0 && away < *ticks) {
            soonest = entity;
            *ticks = away;
        }
    }
    return soonest;
}

// Steps out of the line along which `entity` aims, to the side that is nearer.
static void sidestep(Turn *turn, const EntityState *entity)
{
    bool is_left = angle_turn(entity->aim, turn_angle(turn, entity->at) + ANGLE_STEPS / 2) < 0;
    fight_move(turn, entity->aim + (is_left ? -ANGLE_STEPS : ANGLE_STEPS) / 4);
}

static bool is_in_line_of_lunge(const Turn *turn, const EntityState *ghost)
{
    int along = distance_along(turn, ghost->at, ghost->aim);
    return (ghost->state == GHOST_WARNING || ghost->state == GHOST_LUNGING) && along >= 0 &&
           along < ghost_kind_at(ghost->variant)->lunge_speed * GHOST_LUNGE_TICKS + TILE;
}

static void meet_ghost(Turn *turn, const Tactics *tactics, const Foe *foe)
{
    const GhostTactics *kind = ghost_tactics(foe->entity->variant);
    if (kind->meet) {
        kind->meet(turn, foe);
    }
    if (!turn->avatar->has_flame) {
        tactics->meet_ghost(turn, foe);
    }
    bool is_answered =
        turn->command.buttons & BUTTON_ATTACK && weapon_at(turn->avatar->weapon)->reach > 0;
    if (is_in_line_of_lunge(turn, foe->entity) && !is_answered) {
        sidestep(turn, foe->entity);
        fight_dash(turn);
    }
}

static void meet_foe(Turn *turn, const Tactics *tactics, const EntityState *entity)
{
    const Attention *attention = &turn->bot->foe;
    Foe foe = {.entity = entity,
               .distance = turn_distance(turn, entity->at) + attention->range_error,
               .angle = turn_angle(turn, entity->at)};
    turn->command.aim = foe.angle + attention->aim_error;
    if (entity->type == ENTITY_GHOST) {
        meet_ghost(turn, tactics, &foe);
        return;
    }
    tactics->meet_player(turn, &foe);
    if (entity->flags & FLAG_GRACE && !(turn->self->flags & FLAG_GRACE) && !fight_is_archer(&foe) &&
        foe.distance < WARY_RANGE) {
        fight_move(turn, foe.angle + ANGLE_STEPS / 2);
    }
}

static void meet_arrow(Turn *turn, const Tactics *tactics, const EntityState *arrow, int ticks)
{
    if (tactics->meet_arrow && tactics->meet_arrow(turn, arrow, ticks)) {
        turn->command.aim = turn_angle(turn, arrow->at);
        return;
    }
    sidestep(turn, arrow);
    if (ticks <= DODGE_TICKS && turn->bot->arrow.will_dash) {
        turn->command.buttons |= BUTTON_DASH;
    }
}

bool fight(Turn *turn)
{
    Bot *bot = turn->bot;
    const Tactics *tactics = tactics_for(turn->avatar->weapon);
    if (rng_below(&bot->rng, CIRCLE_TICKS) == 0) {
        bot->circling = -bot->circling;
    }

    EntityState foe;
    bool has_foe =
        attention_follow(&bot->foe, nearest_foe(turn, tactics), bot->skill, &bot->rng, &foe);
    if (has_foe) {
        bot->dawdle_until = bot->ticks;
        meet_foe(turn, tactics, &foe);
    } else if (tactics->at_peace) {
        tactics->at_peace(turn);
    }

    int ticks;
    EntityState arrow;
    if (attention_follow(&bot->arrow, soonest_arrow(turn, &ticks), bot->skill, &bot->rng, &arrow)) {
        meet_arrow(turn, tactics, &arrow, ticks + bot->arrow.range_error / ARROW_SPEED_MOST);
    }
    return has_foe && foe.type == ENTITY_GHOST;
}

Vec fight_as_orb(Turn *turn, Vec wanted)
{
    Bot *bot = turn->bot;
    EntityState ghost;
    if (!attention_follow(&bot->foe, nearest_foe(turn, &SWORD_TACTICS), bot->skill, &bot->rng,
                          &ghost) ||
        !bot->foe.will_dash) {
        return wanted;
    }
    Vec velocity = turn->avatar->velocity;
    int angle = turn_angle(turn, ghost.at);
    if (vec_length(velocity) >= RUN_UP_SPEED &&
        abs(angle_turn(vec_angle(velocity), angle)) < RAM_CONE) {
        return vec_from_angle(angle, CHARGE_SPEED);
    }
    if (is_in_line_of_lunge(turn, &ghost)) {
        sidestep(turn, &ghost);
        return vec_resize(turn->command.move, bot->skill->roll_speed);
    }
    return wanted;
}
