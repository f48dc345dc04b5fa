#include "common/match/match.h"

#include <stdlib.h>

#include "common/base/hash.h"
#include "common/defs/haunt.h"
#include "common/defs/mode.h"

enum { CAPTURE_TICKS = 2 };

static void capture(Match *match)
{
    world_capture(match->world, &match->whole);
    perception_update(match->perception, &match->whole);
    for (int player = 0; player < match->bot_count; player++) {
        perception_view(match->perception, player, &match->views[player]);
    }
}

static Team side_of(const WorldSetup *setup, int player)
{
    if (mode_at(setup->mode)->has_haunters) {
        return player < setup->team_size - haunters_among(setup->team_size) ? TEAM_NONE
                                                                            : TEAM_HAUNTERS;
    }
    return player % 2 ? TEAM_MOON : TEAM_SUN;
}

Match *match_new(const WorldSetup *setup, BotSkill skill)
{
    Match *match = NEW(Match);
    match->world = world_new(setup);
    match->perception = perception_new(setup->level);
    match->bot_count = setup->team_size;
    for (int player = 0; player < match->bot_count; player++) {
        world_join(match->world, player, side_of(setup, player));
        match->bots[player] = bot_new(setup->level, skill, hash_int(setup->seed, player));
    }
    capture(match);
    return match;
}

void match_free(Match *match)
{
    for (int player = 0; player < match->bot_count; player++) {
        bot_free(match->bots[player]);
        view_free(&match->views[player]);
    }
    view_free(&match->whole);
    perception_free(match->perception);
    world_free(match->world);
    free(match);
}

bool match_step(Match *match)
{
    World *world = match->world;
    for (int i = 0; i < match->bot_count; i++) {
        // Who acts first turns, so that no side wins every tie.
        int player = (i + world_tick(world)) % match->bot_count;
        View *view = &match->views[player];
        view->has_avatar = true;
        view->avatar = *world_avatar(world, player);
        if (!bits_has(&match->idle, player)) {
            world_command(world, player, bot_decide(match->bots[player], view), view->tick);
        }
    }
    world_step(world);

    bool is_on = world_status(world)->outcome == OUTCOME_NONE;
    match->whole.event_count = 0;
    if (!is_on || world_tick(world) % CAPTURE_TICKS == 0) {
        capture(match);
    }
    return is_on;
}
