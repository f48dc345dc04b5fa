#include "common/game/world/score.h"

#include "common/game/world/state.h"

typedef struct {
    int points;
    bool adds_value; // The event carries its own reward.
} Earning;

// A lantern that goes out takes its points with it, so nothing is gained by letting it.
static const Earning EARNINGS[EVENT_TYPE_COUNT] = {
    [EVENT_LANTERN_LIT] = {.points = POINTS_LANTERN},
    [EVENT_LANTERN_OUT] = {.points = -POINTS_LANTERN},
    [EVENT_MISSION_DONE] = {.points = POINTS_MISSION},
    [EVENT_BOSS_FELL] = {.points = POINTS_BOSS},
    [EVENT_GHOST_CAUGHT] = {.adds_value = true},
    [EVENT_CHEST_OPENED] = {.adds_value = true},
    [EVENT_FIELD_CLEARED] = {.adds_value = true},
};

static void add(int32_t *score, int points)
{
    *score = clamp_int(*score + points, 0, SCORE_MAX);
}

void score_add_to_team(World *world, Team team, int points)
{
    add(&world->status.scores[team], points);
}

void score_award(World *world, int slot, int points)
{
    if (world_avatar(world, slot)) {
        add(&world->players[slot].score, points);
    }
    if (!world->mode->has_sides) {
        score_add_to_team(world, TEAM_NONE, points);
    }
}

void score_observe(World *world, const Event *event)
{
    const Earning *earning = &EARNINGS[event->type];
    int points = earning->points + (earning->adds_value ? event->value : 0);
    if (event->type == EVENT_DOWN && event->value == ENTITY_PLAYER) {
        points = POINTS_FOE;
    } else if (event->type == EVENT_ENDED && event->value == OUTCOME_ALL_LIT) {
        points = world->status.seconds_left * POINTS_PER_SECOND_LEFT;
        world->status.time_bonus = points;
    }
    if (points != 0) {
        score_award(world, event->actor, points);
    }
}
