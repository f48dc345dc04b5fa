#include "common/bots/danger.h"

#include "common/defs/hazard_kind.h"
#include "common/view/ray.h"

enum {
    MARGIN = TILE / 5,
    NEARBY = 6 * TILE,
    BOLT_TICKS = 20,    // Of its flight, that the bot keeps out of.
    OVERSIGHT_ODDS = 8, // It overlooks one hazard in (so many seconds / its reaction time).
};

static int age_of(const EntityState *hazard)
{
    return hazard->progress * hazard_kind_at(hazard->variant)->warning_ticks / PROGRESS_FULL;
}

static bool is_noticed(const Turn *turn, const EntityState *hazard)
{
    const Bot *bot = turn->bot;
    int subject = (hazard->slot * ENTITY_GENERATIONS + hazard->generation) * HAZARD_KIND_COUNT +
                  hazard->variant;
    return age_of(hazard) >= bot->skill->reaction_ticks &&
           bot_taste(bot, subject, OVERSIGHT_ODDS * TICK_RATE) >= bot->skill->reaction_ticks;
}

static bool danger_of(const Turn *turn, const EntityState *entity, Danger *danger)
{
    *danger = (Danger){.from = entity->at, .way = vec_from_angle(entity->aim, TILE)};
    if (entity->type == ENTITY_GHOST) {
        danger->length = ghost_kind_at(entity->variant)->lunge_speed * GHOST_LUNGE_TICKS;
        danger->radius = BOSS_RADIUS + AVATAR_RADIUS;
        return entity->state == GHOST_WARNING || entity->state == GHOST_LUNGING;
    }
    if (!is_noticed(turn, entity)) {
        return false;
    }
    const HazardKind *kind = hazard_kind_at(entity->variant);
    if (entity->state == HAZARD_WARNING) {
        danger->delay = kind->warning_ticks - age_of(entity);
    }
    danger->radius = kind->radius;
    danger->length = kind->speed * BOLT_TICKS;
    if (kind->shape != SHAPE_RAY) {
        return vec_within(entity->at, turn->avatar->at, NEARBY);
    }
    const EntityState *lantern = entity->link ? view_find(turn->view, entity->link) : NULL;
    danger->length = lantern ? ray_offset(entity->at, entity->aim, lantern->at).x - 3 * TILE / 2
                             : RAY_LENGTH_MAX;
    return true;
}

void dangers_notice(const Turn *turn, Dangers *dangers)
{
    dangers->count = 0;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        dangers->count += (entity->type == ENTITY_HAZARD || entity_is_boss(entity)) &&
                          dangers->count < DANGERS_MAX &&
                          danger_of(turn, entity, &dangers->all[dangers->count]);
    }
}

int danger_depth(const Danger *danger, Vec point)
{
    Vec gap = vec_sub(point, danger->from);
    Vec offset = {(int)(vec_dot(gap, danger->way) / TILE),
                  (int)(vec_dot(gap, (Vec){-danger->way.y, danger->way.x}) / TILE)};
    offset.x -= clamp_int(offset.x, 0, max_int(danger->length, 0));
    int reach = danger->radius + MARGIN;
    return vec_within(offset, (Vec){0}, reach) ? reach - vec_length(offset) + MARGIN : 0;
}
