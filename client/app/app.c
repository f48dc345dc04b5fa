#include "client/app/app.h"

#include "client/screens/level_trial.h"
#include "common/platform/features.h"
#include <stdlib.h>

// With nothing to draw, the loop only listens.
#define IDLE_PERIOD (25 * MILLISECOND)
#define BUSY_PERIOD (2 * MILLISECOND)
#define TICK_PERIOD ticks_to_micros(1)
// After a stall, animations carry on from where they were.
#define STEP_MAX (100 * MILLISECOND)

static void apply_profile(App *app)
{
    const Profile *profile = &app->context.profile;
    window_set_display(&app->window, profile->is_full_screen, profile->frame_cap);
    app->context.ui.text_growth = profile->text_size - 100;
    audio_set_volumes(app->context.audio, (float)profile->effects_volume / 100,
                      (float)profile->music_volume / 100);
}

App *app_new(const Launch *launch, Micros now, Error *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Gloam");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        return NULL;
    }
    App *app = NEW(App);
    Context *context = &app->context;
    context_open(context, launch, now);
    SDL_Point size = {context->profile.window_width, context->profile.window_height};
    if (!window_open(&app->window, "Gloam", size, error)) {
        app_free(app);
        return NULL;
    }
    context->canvas = app->window.canvas;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    window_set_icon(&app->window, "icon");
    apply_profile(app);
    playfield_reset(context);
    stack_start(&app->stack, SCREEN_LOAD_IMAGES, context);
    return app;
}

void app_free(App *app)
{
    screenshot_close(&app->picture.screenshot);
    stack_free(&app->stack, &app->context);
    context_close(&app->context);
    window_close(&app->window);
    free(app);
    SDL_Quit();
}

// Returns the stroke that is left for the screen.
static Stroke take_shortcuts(App *app, Stroke stroke)
{
    Context *context = &app->context;
    if (context->ui.is_capturing) {
        return stroke;
    }
    const Bindings *bindings = &context->profile.bindings;
    const bool *is_held = context->input.built_in.is_held;
    Control control = stroke.control;
    bool is_alt_enter = (control == KEY(RETURN) || control == KEY(KP_ENTER)) &&
                        (is_held[KEY(LALT)] || is_held[KEY(RALT)]);
    app->picture.screenshot.is_wanted |=
        platform_has(FEATURE_DESKTOP) && bindings_match(bindings, ACTION_SCREENSHOT, control);
    context->shows_graph ^= bindings_match(bindings, ACTION_GRAPH, control);
    if (is_alt_enter || bindings_match(bindings, ACTION_FULL_SCREEN, control)) {
        context->profile.is_full_screen = !context->profile.is_full_screen;
        context_sync_profile(context);
    }
    return is_alt_enter ? (Stroke){0} : stroke;
}

static void update_session(ScreenStack *stack, Context *context)
{
    if (context->session.plan.venue == VENUE_NONE) {
        return;
    }
    client_session_update(&context->session, context->now);
    stack_follow_server(stack, context);
    if (context->session.client) {
        local_players_update(context);
        client_session_keep_paused(&context->session,
                                   stack_pauses_room(stack) || level_trial_is_waiting(context));
        playfield_update(context);
    }
}

static void take_reliable_events(App *app)
{
    Context *context = &app->context;
    const Input *input = &context->input;
    context->is_quitting |= input->event_batch.wants_to_quit;
    app->picture.is_stale |= input->event_batch.needs_redraw;
    SDL_Point size;
    if (input->event_batch.was_resized && window_size(&app->window, &size)) {
        context->profile.window_width = size.x;
        context->profile.window_height = size.y;
    }
    if (input->event_batch.has_gained_focus) {
        // The player may be coming from another client, with changes made there.
        context_sync_profile(context);
    }
    audio_keep_device(context->audio, input->event_batch.has_lost_audio,
                      input->event_batch.has_new_audio, context->now);
    if (input->event_batch.pad_reliable_events && context->couch.count == 1) {
        notices_add(&context->notices, input->event_batch.pad_reliable_events);
    }
    Error *problem = &context->canvas->problem;
    if (*problem->text) {
        notices_report(&context->notices, problem);
        *problem->text = '\0';
    }
}

void app_update(App *app, Micros now)
{
    Context *context = &app->context;
    Ui *ui = &context->ui;
    context->seconds = (float)SDL_min(now - context->now, STEP_MAX) / SECOND;
    context->now = now;
    input_poll(&context->input, &app->window, now);
    take_reliable_events(app);
    Stroke stroke = take_shortcuts(app, input_take_stroke(&context->input));

    stroke = local_players_take_stroke(context, stroke);
    level_trial_update(context);
    update_session(&app->stack, context);
    stack_update(&app->stack, context, stroke);
    profile_sync_update(&context->profile_sync);
    progress_update(&context->progress);
    screenshot_report(&app->picture.screenshot, &context->notices);
    float foot = context->screen.shows_hud ? playfield_foot(&context->playfield) : 0;
    notices_show(&context->notices, ui, foot, now);

    input_set_typing(&context->input, &app->window, ui->is_typing ? &ui->typing_box : NULL);
    apply_profile(app);
    if (stack_scenery(&app->stack) == SCENERY_BACKDROP) {
        audio_play_music(context->audio,
                         window_is_visible(&app->window) ? SOUND_TITLE_MUSIC : NO_SOUND);
    }
}

bool app_draw(App *app)
{
    return picture_draw(&app->picture, &app->context, &app->stack, window_is_visible(&app->window));
}

Micros app_frame(App *app, Micros now)
{
    const Context *context = &app->context;
    app_update(app, now);
    bool has_drawn = app_draw(app);
    if (context->screen.is_busy) {
        return BUSY_PERIOD;
    }
    if (has_drawn) {
        return window_frame_period(&app->window);
    }
    return context->session.client || context->input.stroke_count > 0 ? TICK_PERIOD : IDLE_PERIOD;
}
