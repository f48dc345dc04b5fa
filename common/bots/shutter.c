#include "common/bots/shutter.h"

#include "common/defs/ghost_kind.h"
#include "common/defs/weapon.h"

enum {
    LOOK_TICKS = 6,
    THREAT_RANGE = 6 * TILE,
    SURE_RANGE = FLASH_RADIUS - TILE, // A ghost this near will not slip out of a flash.
    DARK_TICKS_MAX = MS_TO_TICKS(5000),
    RETHINK_TICKS = MS_TO_TICKS(500),
};

static int count_hunters(const Turn *turn, int range)
{
    int count = 0;
    FOR_EACH_ACTOR(entity, turn->view)
    {
        count += entity->type == ENTITY_GHOST && ghost_state_is_solid(entity->state) &&
                 entity->state != GHOST_STUNNED && entity->state != GHOST_FLEEING &&
                 vec_within(turn->avatar->at, entity->at, range) &&
                 sight_is_clear(turn->bot->level, turn->avatar->at, entity->at);
    }
    return count;
}

// One ghost is a matter for the sword, unless the bot is in no state to meet it.
static bool is_outmatched(const Turn *turn)
{
    bool is_weak = turn->avatar->has_flame || turn->self->flags & FLAG_HUNTED ||
                   turn->self->hearts == 1 || turn->avatar->weapon != WEAPON_SWORD;
    return turn->bot->threats >= (is_weak ? 1 : 2);
}

static void consider_closing(const Turn *turn)
{
    Bot *bot = turn->bot;
    if (bot->dropped_habits & HABIT_SHUTTER || bot->ticks < bot->shutter_at ||
        turn->avatar->flash_wait > 0 || !is_outmatched(turn)) {
        return;
    }
    bot->shutter_at = bot->ticks + RETHINK_TICKS;
    if (rng_percent(&bot->rng, bot->skill->shutter_percent)) {
        bot->open_at = bot->ticks + DARK_TICKS_MAX;
    }
}

void shutter_work(Turn *turn, bool has_noticed_ghost)
{
    Bot *bot = turn->bot;
    if (bot->ticks % LOOK_TICKS == 0) {
        bot->threats = count_hunters(turn, THREAT_RANGE);
        if (turn->avatar->shutter == SHUTTER_CHARGE_TICKS && has_noticed_ghost &&
            count_hunters(turn, SURE_RANGE) > 0) {
            bot->open_at = bot->ticks;
        } else if (!turn->avatar->shutter && has_noticed_ghost) {
            consider_closing(turn);
        }
    }
    turn->command.buttons |= bot->ticks < bot->open_at ? BUTTON_SHUTTER : 0;
}
