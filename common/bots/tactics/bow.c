// A bot with a bow keeps its distance, leads its target, and lights lanterns from afar.
#include "common/bots/fight.h"
#include "common/bots/goal.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/weapon.h"
#include "common/level/sight.h"

enum {
    ESCAPE_RANGE = 2 * TILE,
    RETREAT_RANGE = 5 * TILE,
    SNAP_RANGE = 3 * TILE, // This near, there is no time for a full draw.
    LANTERN_RANGE_LEAST = 6 * TILE,
    LANTERN_RANGE_MOST = 12 * TILE,
};

// Draws as far as `draw`, and then lets go.
static void shoot(Turn *turn, int draw)
{
    bool is_drawn =
        turn->avatar->action.state == AVATAR_WIND_UP && avatar_drawn(turn->avatar) >= draw;
    turn->command.buttons = is_drawn ? 0 : BUTTON_ATTACK;
}

static void shoot_ahead_of(Turn *turn, const Foe *foe, int draw)
{
    const EntityState *entity = foe->entity;
    const Weapon *bow = weapon_at(turn->avatar->weapon);
    draw = max_int(draw, bow->wind_up_ticks * PROGRESS_FULL / max_int(bow->draw_ticks, 1));
    int speed = ARROW_SPEED_LEAST + (ARROW_SPEED_MOST - ARROW_SPEED_LEAST) * draw / PROGRESS_FULL;
    Vec ahead = vec_add(entity->at, vec_scale(entity->velocity, foe->distance, speed));
    turn->command.aim = turn_angle(turn, ahead) + turn->bot->foe.aim_error;
    shoot(turn, draw);
}

static void meet_player(Turn *turn, const Foe *foe)
{
    bool can_block = weapon_at(foe->entity->variant)->guard > 0;
    shoot_ahead_of(turn, foe, foe->distance < SNAP_RANGE && !can_block ? 0 : PROGRESS_FULL);
    if (foe->entity->flags & FLAG_GRACE) {
        turn->command.buttons = BUTTON_ATTACK;
    }
    if (foe->distance < RETREAT_RANGE) {
        fight_move(turn, foe->angle + ANGLE_STEPS / 2 + turn->bot->circling / 3);
    }
    if (foe->distance < ESCAPE_RANGE) {
        fight_dash(turn);
    }
}

static void meet_ghost(Turn *turn, const Foe *foe)
{
    if (foe->entity->state != GHOST_STUNNED) {
        shoot_ahead_of(turn, foe, foe->distance < SNAP_RANGE ? 0 : PROGRESS_FULL / 2);
    }
}

static void light_from_afar(Turn *turn)
{
    const EntityState *goal = view_find(turn->view, turn->bot->errand.slot);
    if (!goal || turn->bot->errand.goal != &LIGHT_GOAL || goal->flags & FLAG_TWIN) {
        return;
    }
    int distance = turn_distance(turn, goal->at);
    bool is_worth_it =
        distance > LANTERN_RANGE_LEAST || turn->avatar->action.state == AVATAR_WIND_UP;
    if (is_worth_it && distance < LANTERN_RANGE_MOST &&
        sight_is_clear(turn->bot->level, turn->avatar->at, goal->at)) {
        turn->command.aim = turn_angle(turn, goal->at);
        shoot(turn, PROGRESS_FULL);
    }
}

const Tactics BOW_TACTICS = {.range = 9 * TILE,
                             .meet_player = meet_player,
                             .meet_ghost = meet_ghost,
                             .at_peace = light_from_afar};
