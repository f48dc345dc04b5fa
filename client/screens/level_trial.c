#include "client/screens/level_trial.h"

#include "client/screens/game_form.h"
#include "common/base/text.h"

// The first of its modes that takes a level; -1 if none does.
static int find_mode(const Level *level)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (mode != MODE_NIGHT && level_allows_mode(level, mode_name(mode))) {
            return mode;
        }
    }
    return -1;
}

static void play_or_show_fault(Context *context)
{
    TiledMap *map = context->level_watch.map;
    int mode = map->level ? find_mode(map->level) : -1;
    if (mode < 0) {
        if (map->level) {
            error_set(&map->source.fault.error, "property \"modes\": none of them plays a level");
        }
        flow_signal(context, SIGNAL_LEVEL_FAULT);
        return;
    }
    JoinRequest join = game_form_request(context, mode);
    join.stage = 0;
    TEXT_COPY(join.level, map->level->info.name);
    game_form_start(context, join, false);
    if (context->session.solo) {
        solo_try_level(context->session.solo, map->level);
    }
}

void level_trial_begin(Context *context, const char *path)
{
    level_watch_read(&context->level_watch, path, &context->notices);
    play_or_show_fault(context);
}

// A save does not take the player out of some other game.
void level_trial_update(Context *context)
{
    const ClientSession *session = &context->session;
    bool is_free = session->plan.venue == VENUE_NONE || solo_is_trial(session->solo);
    if (is_free && level_watch_update(&context->level_watch, &context->notices, context->now)) {
        play_or_show_fault(context);
    }
}

bool level_trial_is_waiting(const Context *context)
{
    return solo_is_trial(context->session.solo) && context->input.is_away;
}
