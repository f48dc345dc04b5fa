#include "client/layers/world/prewarm.h"

#include "client/layers/world/entity_looks.h"
#include "common/defs/weapon.h"

// Enough to go through every pose within the countdown, and so again before the cache drops any.
enum { STAND_INS_A_FRAME = 5, SIDES = 2 };

static const struct {
    AvatarState state;
    int progress;
    bool is_flashing;
} ACTS[] = {
    {.state = AVATAR_READY},
    {.state = AVATAR_WIND_UP},
    {.state = AVATAR_WIND_UP, .progress = PROGRESS_FULL},
    {.state = AVATAR_STRIKE},
    {.state = AVATAR_RECOVER},
    {.state = AVATAR_DASH},
    {.state = AVATAR_STAGGER},
    {.state = AVATAR_STAGGER, .is_flashing = true},
};

// Each act is played with each weapon in each direction. A body has far fewer facings than that, so
// the sides and the steps of the walk can take turns meanwhile.
static Actor stand_in(unsigned turn)
{
    int act = (int)(turn / WEAPON_COUNT / STAMP_DIRECTIONS % COUNT_OF(ACTS));
    int aim = (int)(turn / WEAPON_COUNT % STAMP_DIRECTIONS) * ANGLE_STEPS / STAMP_DIRECTIONS;
    EntityState entity = {.slot = ROOM_PLAYERS_MAX,
                          .type = ENTITY_PLAYER,
                          .variant = (int)(turn % WEAPON_COUNT),
                          .state = ACTS[act].state,
                          .team = turn % SIDES ? TEAM_MOON : TEAM_SUN,
                          .velocity = vec_from_angle(aim, WALK_SPEED),
                          .aim = aim,
                          .progress = ACTS[act].progress};
    return (Actor){.entity = entity,
                   .at = {-CANVAS_WIDTH, -CANVAS_HEIGHT},
                   .opacity = 1,
                   .stride = ((float)(turn / SIDES % WALK_STEPS) + 0.5F) / WALK_STEPS_PER_TILE,
                   .flash = ACTS[act].is_flashing,
                   .is_facing_left = entity.velocity.x < 0};
}

// A few players each have their own colour, hat and weapon, so each has stand-ins of their own.
// Players come first in a view.
static Actor double_of_player(const Scene *scene, unsigned turn, unsigned players)
{
    enum { FACINGS = 8 };
    const EntityState *player = &scene->view.entities[turn % players];
    unsigned step = turn / players % WALK_STEPS;
    unsigned pose = turn / players / WALK_STEPS;
    unsigned direction = pose % FACINGS * (STAMP_DIRECTIONS / FACINGS) + step;
    unsigned act = pose / FACINGS % COUNT_OF(ACTS);
    Actor actor = stand_in((act * STAMP_DIRECTIONS + direction) * WEAPON_COUNT);
    actor.entity.slot = player->slot;
    actor.entity.variant = player->variant;
    actor.entity.team = player->team;
    actor.stride = ((float)step + 0.5F) / WALK_STEPS_PER_TILE;
    return actor;
}

static unsigned count_players(const View *view)
{
    int count = 0;
    while (count < view->entity_count && view->entities[count].type == ENTITY_PLAYER) {
        count++;
    }
    return (unsigned)count;
}

void prewarm_draw(const Scene *scene)
{
    unsigned players = scene->is_crowded ? 0 : count_players(&scene->view);
    for (unsigned i = 0; i < STAND_INS_A_FRAME; i++) {
        unsigned turn = scene->round.cast.frame * STAND_INS_A_FRAME + i;
        Actor actor = players ? double_of_player(scene, turn, players) : stand_in(turn);
        player_draw_body(scene, &actor);
    }
}
