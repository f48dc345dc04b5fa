#include "common/bots/hazards.h"

#include <stdlib.h>

#include "common/defs/hazard_kind.h"
#include "common/view/ray.h"

enum {
    NOTICED_MAX = 32,
    WAYS = 8,
    LOOKS = 3,
    LOOK_TICKS = 7,
    MARGIN = TILE / 5,
    NEARBY = 6 * TILE,
    BOLT_TICKS = 20, // Of its flight, that the bot keeps out of.
    PINNED_TICKS = 20 * TICK_RATE,
    HEEDLESS_TICKS = 2 * TICK_RATE,
    DANGER_COST = 8, // For each unit inside a danger, against 1 for each unit of its move given up.
    OVERSIGHT_ODDS = 8, // It overlooks one hazard in (so many seconds / its reaction time).
};

// A capsule.
typedef struct {
    Vec from;
    Vec way; // A tile long.
    int length, radius;
} Danger;

static bool is_noticed(const Turn *turn, const EntityState *hazard)
{
    const Bot *bot = turn->bot;
    int age = hazard->progress * hazard_kind_at(hazard->variant)->warning_ticks / PROGRESS_FULL;
    int subject = (hazard->slot * ENTITY_GENERATIONS + hazard->generation) * HAZARD_KIND_COUNT +
                  hazard->variant;
    return age >= bot->skill->reaction_ticks &&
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

static int depth_in(const Danger *danger, Vec point)
{
    Vec gap = vec_sub(point, danger->from);
    Vec offset = {(int)(vec_dot(gap, danger->way) / TILE),
                  (int)(vec_dot(gap, (Vec){-danger->way.y, danger->way.x}) / TILE)};
    offset.x -= clamp_int(offset.x, 0, max_int(danger->length, 0));
    int reach = danger->radius + MARGIN;
    return vec_within(offset, (Vec){0}, reach) ? reach - vec_length(offset) + MARGIN : 0;
}

static int cost_of(const Turn *turn, const Danger *dangers, int count, Vec move)
{
    int cost = vec_length(vec_sub(move, turn->command.move));
    Vec at = turn->avatar->at;
    for (int look = 1; look <= LOOKS; look++) {
        Vec next = vec_add(at, vec_scale(move, WALK_SPEED * LOOK_TICKS, MOVE_MAX));
        at = level_is_wall(turn->bot->level, tile_of(next)) ? at : next;
        for (int i = 0; i < count; i++) {
            cost += DANGER_COST * depth_in(&dangers[i], at);
        }
    }
    return cost;
}

// A safe spot amid endless hazards would hold it for ever, so in the end it runs for it.
static bool breaks_out(Turn *turn)
{
    Bot *bot = turn->bot;
    if (!vec_within(turn->avatar->at, bot->pinned_at, TILE)) {
        bot->pinned_at = turn->avatar->at;
        bot->pinned_since = bot->ticks;
    } else if (bot->ticks - bot->pinned_since > PINNED_TICKS &&
               !vec_equal(turn->command.move, (Vec){0})) {
        bot->heedless_until = bot->ticks + HEEDLESS_TICKS;
    }
    return bot->ticks < bot->heedless_until;
}

void hazards_avoid(Turn *turn)
{
    if (breaks_out(turn)) {
        return;
    }
    Danger dangers[NOTICED_MAX];
    int count = 0;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        count += (entity->type == ENTITY_HAZARD || entity_is_boss(entity)) && count < NOTICED_MAX &&
                 danger_of(turn, entity, &dangers[count]);
    }
    Vec best = turn->command.move;
    int least = cost_of(turn, dangers, count, best);
    if (least == 0) {
        return;
    }
    for (int way = 0; way <= WAYS; way++) {
        Vec move = vec_from_angle(way * ANGLE_STEPS / WAYS, way < WAYS ? MOVE_MAX : 0);
        int cost = cost_of(turn, dangers, count, move);
        best = cost < least ? move : best;
        least = min_int(cost, least);
    }
    turn->command.move = best;
    turn->command.buttons &= ~BUTTON_DASH;
}
