#include "client/play/context.h"

#include "common/bots/bot.h"

enum { USUAL_VERSUS_SIZE = 6, USUAL_HAUNT_SIZE = 4 };

Path context_key_path(const Context *context)
{
    return path_join(context->session.data_folder.text, KEY_RING_NAME);
}

static void load_keys(Context *context)
{
    Error error;
    if (!key_ring_load(context_key_path(context).text, &context->keys, &error)) {
        context->keys = (KeyRing){.secrets = {player_secret_new()}, .count = 1};
        error_wrap(&error, "Servers will take you for a stranger");
        notices_report(&context->notices, &error);
    }
}

void context_open(Context *context, const Launch *launch, Micros now)
{
    context->launch = *launch;
    context->now = now;
    context->searches_lan = true;
    context->couch = couch_new();
    context->audio = audio_new();
    context->session.data_folder = path_of_user_data();
    context->setup.bot_skill = SKILL_NORMAL;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        context->setup.fill_to[mode] = mode_at(mode)->has_sides ? USUAL_VERSUS_SIZE : 1;
    }
    context->setup.fill_to[MODE_HAUNT] = USUAL_HAUNT_SIZE;
    profile_sync_open(&context->profile_sync, &context->profile, &context->notices);
    load_keys(context);
    progress_open(&context->progress, context->session.data_folder.text, &context->notices);
}

void context_close(Context *context)
{
    progress_close(&context->progress);
    profile_sync_close(&context->profile_sync);
    client_session_end(&context->session);
    playfield_free(&context->playfield);
    for (int i = 0; i < CUTSCENE_COUNT; i++) {
        cutscene_free(context->cutscenes[i]);
    }
    catalogue_close(context->catalogue);
    level_watch_close(&context->level_watch);
    resources_free(&context->resources);
    audio_free(context->audio);
    input_close(&context->input);
}

void context_sync_profile(Context *context)
{
    context->profile_sync.is_wanted = true;
}

const char *context_player_name(const Context *context)
{
    return local_player_name(context, 0);
}

float context_screen_age(const Context *context)
{
    return (float)(context->now - context->screen.since) / SECOND;
}
