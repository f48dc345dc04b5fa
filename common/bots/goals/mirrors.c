// The goal of turning a mirror until its beam lights a lantern.
#include "common/bots/company.h"
#include "common/bots/goal.h"
#include "common/defs/facing.h"
#include "common/level/sight.h"

enum { TURN_STEPS = 2, MIRRORS_FOLLOWED = 4 };

// The nearest mirror or dark lantern on which a beam would fall, or NULL.
static const EntityState *first_in_beam(const Turn *turn, Vec from, int facing)
{
    const EntityState *first = NULL;
    Vec step = facing_step(facing);
    int64_t least = (int64_t)PROGRESS_FULL * TILE + 1; // As far as a beam goes.
    FOR_EACH_ENTITY(entity, turn->view)
    {
        bool is_wanted = entity->type == ENTITY_LANTERN && entity->state == LANTERN_DARK &&
                         !(entity->flags & (FLAG_GREAT | FLAG_TWIN));
        Vec gap = vec_sub(entity->at, from);
        int64_t along = vec_dot(gap, step);
        if ((is_wanted || entity->type == ENTITY_MIRROR) && along > 0 && along < least &&
            vec_dot(gap, (Vec){step.y, step.x}) == 0) {
            first = entity;
            least = along;
        }
    }
    return first && sight_is_clear(turn->bot->level, from, first->at) ? first : NULL;
}

static bool would_light(const Turn *turn, const EntityState *mirror, int facing)
{
    const EntityState *met = first_in_beam(turn, mirror->at, facing);
    for (int i = 0; i < MIRRORS_FOLLOWED && met && met->type == ENTITY_MIRROR && met != mirror;
         i++) {
        met = first_in_beam(turn, met->at, met->state);
    }
    return met && met->type == ENTITY_LANTERN;
}

// It costs what a lantern would, so it is turned when that saves a walk.
static int price_mirror(const Turn *turn, const EntityState *mirror, int steps)
{
    const Status *status = &turn->view->status;
    bool is_last = status->lantern_total - status->lanterns[TEAM_NONE] <= 1;
    if (steps > NEARBY_STEPS || is_last || turn->avatar->has_flame ||
        !company_allows(turn, mirror->at) || company_nearer(turn, mirror->at, 0) > 0) {
        return UNREACHED;
    }
    for (int turns = 0; turns < FACING_COUNT; turns++) {
        if (would_light(turn, mirror, (mirror->state + turns) % FACING_COUNT)) {
            return turns > 0 ? steps + LANTERN_COST + (turns - 1) * TURN_STEPS : UNREACHED;
        }
    }
    return UNREACHED;
}

const Goal MIRROR_GOAL = {ENTITY_MIRROR, price_mirror, .patience = USUAL_PATIENCE,
                          .is_repeated = true};
