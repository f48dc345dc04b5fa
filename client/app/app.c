// Starting, stopping, and the update that every screen shares.
#include "client/app/app.h"

#include <stdlib.h>

#include "client/screens/flow.h"
#include "common/base/text.h"
#include "protocol/system/clock.h"

// With nothing to draw, the loop only listens.
#define IDLE_PERIOD (25 * MILLISECOND)
#define TICK_PERIOD ticks_to_micros(1)
// After a stall, animations carry on from where they were.
#define STEP_MAX (100 * MILLISECOND)

static const Sound FEELS[] = {
    [FEEL_MOVE] = SOUND_MENU_MOVE, [FEEL_ACCEPT] = SOUND_MENU_ACCEPT,
    [FEEL_BACK] = SOUND_MENU_BACK, [FEEL_REFUSE] = SOUND_MENU_REFUSE,
    [FEEL_TYPE] = SOUND_TYPE,
};

static void apply_profile(App *app)
{
    const Profile *profile = &app->profile;
    window_set_display(&app->window, profile->is_full_screen, profile->frame_cap);
    audio_set_volumes(app->audio, (float)profile->effects_volume / 100,
                      (float)profile->music_volume / 100);
}

void app_sync_profile(App *app)
{
    bool is_full_screen = app->profile.is_full_screen;
    Error error = {""};
    if (profile_file_sync(&app->profile_file, &app->profile, &error)) {
        // Once running, another client's going full screen is no reason for this one to.
        if (app->stack.depth > 0) {
            app->profile.is_full_screen = app->profile_file.synced.is_full_screen = is_full_screen;
        }
    } else if (strcmp(error.text, app->profile_problem.text) != 0) {
        Error report;
        error_set(&report, "%s. Settings are not being saved.", error.text);
        notices_report(&app->notices, &report);
    }
    app->profile_problem = error;
}

const char *app_player_name(const App *app)
{
    const char *name = app->launch.name ? app->launch.name : app->profile.name;
    return text_same_name(name, "") ? "Lamplighter" : name;
}

float app_screen_age(const App *app)
{
    return (float)(app->now - app->screen_since) / SECOND;
}

App *app_new(const Launch *launch, Micros now, Error *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Gloam");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        return NULL;
    }
    App *app = NEW(App);
    app->launch = *launch;
    app->now = app->screen_since = now;
    app->searches_lan = true;
    app->audio = audio_new();
    if (!window_open(&app->window, "Gloam", error)) {
        app_free(app);
        return NULL;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    window_set_icon(&app->window, "icon");
    app->visit.data_folder = path_of_user_data();
    profile_file_init(&app->profile_file, path_of_user_config().text, &app->profile);
    app_sync_profile(app);
    apply_profile(app);
    playfield_reset(app);
    stack_start(&app->stack, SCREEN_LOAD_IMAGES, app);
    return app;
}

void app_free(App *app)
{
    stack_clear(&app->stack, app);
    visit_end(&app->visit);
    scene_free(app->playfield.scene);
    for (int i = 0; i < CUTSCENE_COUNT; i++) {
        cutscene_free(app->cutscenes[i]);
    }
    catalogue_close(app->catalogue);
    resources_free(&app->resources);
    audio_free(app->audio);
    input_close(&app->input);
    window_close(&app->window);
    free(app);
    SDL_Quit();
}

static void take_shortcuts(App *app, Control control)
{
    if (app->forms.controls.is_listening) {
        return;
    }
    const Bindings *bindings = &app->profile.bindings;
    app->picture.wants_screenshot |= bindings_match(bindings, ACTION_SCREENSHOT, control);
    app->shows_graph ^= bindings_match(bindings, ACTION_GRAPH, control);
    if (bindings_match(bindings, ACTION_FULL_SCREEN, control) ||
        (control == KEY(RETURN) && app->input.is_held[KEY(LALT)])) {
        app->profile.is_full_screen = !app->profile.is_full_screen;
        app_sync_profile(app);
    }
}

static bool settle(App *app)
{
    StackEntry *covered = &app->stack.entries[app->stack.depth - 1];
    covered->focus = app->ui.focus;
    bool is_returning = app->stack.pending && app->stack.pending->op == STACK_POP;
    if (!stack_settle(&app->stack, app)) {
        return false;
    }
    app->ui.focus = app->stack.entries[app->stack.depth - 1].focus;
    app->ui.caret_from_end = 0;
    const Screen *top = stack_top(&app->stack);
    app->screen_since = app->now + (is_returning ? 0 : (Micros)(top->delay_seconds * SECOND));
    app->deaf_until = app->screen_since + (is_returning ? 0 : (Micros)(top->deaf_seconds * SECOND));
    return true;
}

static void update_top_screen(App *app, Stroke stroke)
{
    Ui *ui = &app->ui;
    ui_begin(ui, &app->input, app->now < app->deaf_until ? (Stroke){0} : stroke);
    stack_top(&app->stack)->state.update(app);
    ui_end(ui);
    if (ui->spelling.text) {
        app->forms.spelling = ui->spelling;
        stack_signal(&app->stack, SIGNAL_SPELL);
    }
    if (ui->feel != FEEL_NOTHING) {
        audio_play(app->audio, FEELS[ui->feel]);
    }
}

static void update_visit(App *app)
{
    if (app->visit.plan.venue == VENUE_NONE) {
        return;
    }
    visit_update(&app->visit, app->now);
    flow_follow_server(app);
    settle(app);
    if (app->visit.client) {
        visit_keep_paused(&app->visit, stack_pauses_room(&app->stack));
        playfield_update(app);
    }
}

static void take_news(App *app)
{
    app->is_quitting |= app->input.news.wants_to_quit;
    app->picture.is_stale |= app->input.news.needs_redraw;
    if (app->input.news.pad_news) {
        notices_add(&app->notices, app->input.news.pad_news);
    }
    Error *problem = &app->window.canvas->problem;
    if (*problem->text) {
        notices_report(&app->notices, problem);
        *problem->text = '\0';
    }
}

void app_update(App *app, Micros now)
{
    app->seconds = (float)SDL_min(now - app->now, STEP_MAX) / SECOND;
    app->now = now;
    input_poll(&app->input, &app->window, now);
    take_news(app);
    Stroke stroke = input_take_stroke(&app->input);
    take_shortcuts(app, stroke.control);

    update_visit(app);
    update_top_screen(app, stroke);
    while (settle(app)) {
        app->seconds = 0;
        update_top_screen(app, (Stroke){0});
    }
    notices_show(&app->notices, &app->ui, now);

    input_set_typing(&app->input, &app->window, app->ui.is_typing ? &app->ui.typing_box : NULL);
    apply_profile(app);
    if (stack_scenery(&app->stack) == SCENERY_BACKDROP) {
        audio_play_music(app->audio,
                         window_is_visible(&app->window) ? SOUND_TITLE_MUSIC : NO_SOUND);
    }
}

static Micros frame_period(const App *app, bool has_drawn)
{
    if (!resources_has_loaded(&app->resources, INT32_MAX)) {
        return 0;
    }
    // Answers are timed when they are read, so a sleepy loop would add to every ping.
    if (app->forms.servers.browser && browser_is_busy(app->forms.servers.browser)) {
        return 2 * MILLISECOND;
    }
    if (has_drawn) {
        return window_frame_period(&app->window);
    }
    return app->visit.client || app->input.stroke_count > 0 ? TICK_PERIOD : IDLE_PERIOD;
}

void app_run(App *app)
{
    Micros due = clock_now();
    while (!app->is_quitting) {
        app_update(app, clock_now());
        due += frame_period(app, app_draw(app));
        Micros now = clock_now();
        due = SDL_max(due, now);
        clock_sleep_until(due);
    }
}
