// The drawing that every screen shares: scenery, widgets, fades and screenshots.
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "client/app/app.h"
#include "client/engine/image.h"

static const float ARRIVAL_SECONDS = 0.18F;
static const float ARRIVAL_RISE = 16;
static const float FADE_SECONDS = 0.35F;

static void draw_dark(const App *app, Canvas *canvas)
{
    (void)app;
    canvas_fill(canvas, WHOLE_CANVAS, DEEP_NIGHT);
}

static void draw_backdrop(const App *app, Canvas *canvas)
{
    (void)app;
    const Sprite *backdrop = image_get(canvas, "backdrop", CANVAS_WIDTH);
    if (backdrop->texture) {
        sprite_prepare(backdrop, WHITE, SDL_BLENDMODE_NONE);
        SDL_RenderCopy(canvas->renderer, backdrop->texture, NULL,
                       &(SDL_Rect){0, 0, backdrop->width, backdrop->height});
    }
}

static void draw_round(const App *app, Canvas *canvas)
{
    if (app->playfield.has_view) {
        scene_draw(app->playfield.scene);
    } else {
        draw_dark(app, canvas);
    }
}

static void draw_cutscene(const App *app, Canvas *canvas)
{
    if (app->forms.story.cutscene) {
        cutscene_draw(app->forms.story.cutscene, app->forms.story.seconds, canvas);
    }
}

static const struct {
    void (*draw)(const App *app, Canvas *canvas);
    bool moves;
} SCENERIES[SCENERY_COUNT] = {
    [SCENERY_DARK] = {draw_dark, false},
    [SCENERY_BACKDROP] = {draw_backdrop, false},
    [SCENERY_ROUND] = {draw_round, true},
    [SCENERY_CUTSCENE] = {draw_cutscene, true},
};

static bool is_scenery_moving(const App *app)
{
    const RoomInfo *room = visit_room(&app->visit);
    bool is_frozen = app->picture.scenery == SCENERY_ROUND && room &&
                     app->visit.plan.venue == VENUE_SOLO && room->summary.state == ROOM_PAUSED;
    return SCENERIES[app->picture.scenery].moves && !is_frozen;
}

// Named by the time; two clients in the same second still get a file each.
static Path screenshot_path(const char *folder)
{
    char stamp[32];
    time_t now = time(NULL);
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    for (int number = 1;; number++) {
        char name[64];
        snprintf(name, sizeof name, "gloam-%s-%d.png", stamp, number);
        Path path = path_join(folder, name);
        if (!file_exists(path.text)) {
            return path;
        }
    }
}

static void save_screenshot(App *app)
{
    Path folder = path_join(app->visit.data_folder.text, "screenshots");
    Path path = screenshot_path(folder.text);
    Error message;
    if (folder_make(folder.text, &message) &&
        canvas_save_png(app->window.canvas, path.text, &message)) {
        error_set(&message, "Saved %s", path.text);
        notices_add(&app->notices, message.text);
    } else {
        notices_report(&app->notices, &message);
    }
}

// In play the scene draws a crosshair instead, and a gamepad needs no pointer at all.
static void show_or_hide_pointer(const App *app)
{
    Device device = app->input.device;
    bool is_wanted =
        stack_top(&app->stack)->shows_hud ? device == DEVICE_MOUSE : device != DEVICE_PAD;
    SDL_ShowCursor(is_wanted && !playfield_has_crosshair(app));
}

// How far the widgets have faded in, and the scenery out of the dark. Screens on the dark, which
// are the load screens, follow one another without a seam.
static float arrival_of(const App *app)
{
    bool is_seamless = app->picture.scenery == SCENERY_DARK;
    return is_seamless ? 1 : clamp_unit(app_screen_age(app) / ARRIVAL_SECONDS);
}

static float dawn_of(const App *app)
{
    float seconds = (float)(app->now - app->picture.scenery_since) / SECOND;
    return app->picture.scenery == SCENERY_DARK ? 1 : clamp_unit(seconds / FADE_SECONDS);
}

// Returns whether anything is still on the move.
static bool advance(App *app)
{
    Picture *picture = &app->picture;
    if (picture->scenery != stack_scenery(&app->stack)) {
        picture->scenery = stack_scenery(&app->stack);
        picture->scenery_since = app->now;
        picture->veil = 0;
    }
    float wanted = app_screen_age(app) < 0 ? 0 : app->ui.veil;
    float step = app->seconds / FADE_SECONDS;
    bool is_easing = fabsf(wanted - picture->veil) > 0.001F;
    picture->veil += SDL_clamp(wanted - picture->veil, -step, step);
    return is_easing || arrival_of(app) < 1 || dawn_of(app) < 1 || is_scenery_moving(app);
}

bool app_draw(App *app)
{
    Picture *picture = &app->picture;
    bool is_moving = advance(app);
    uint64_t digest = ui_digest(&app->ui);
    picture->is_stale |= is_moving || picture->wants_screenshot || digest != picture->digest;
    show_or_hide_pointer(app);
    if (!picture->is_stale || !window_is_visible(&app->window)) {
        return false;
    }
    picture->digest = digest;
    // One more frame is owed after a movement, to show where it ended.
    picture->is_stale = is_moving;

    Canvas *canvas = app->window.canvas;
    canvas_begin(canvas);
    SCENERIES[picture->scenery].draw(app, canvas);
    canvas_fill(canvas, WHOLE_CANVAS,
                colour_fade(DEEP_NIGHT, 1 - dawn_of(app) * (1 - picture->veil)));
    ui_draw(&app->ui, canvas, arrival_of(app), app->profile.is_motion_reduced ? 0 : ARRIVAL_RISE);
    if (picture->wants_screenshot) {
        picture->wants_screenshot = false;
        save_screenshot(app);
    }
    canvas_present(canvas);
    return true;
}
