// Replay, which plays a recorded round.
#include "client/screens/duration_text.h"
#include "client/screens/page.h"
#include "protocol/replay/playback.h"

#define SEEK_STEP (5 * SECOND)
#define CONTROLS_LINGER (3 * SECOND)

typedef struct {
    Playback *playback;
    Micros touched_at;
} Watching;

static void begin_watching(Context *context)
{
    Watching *form = context->screen.state;
    Error error;
    *form = (Watching){playback_open(context->replay.text, &error), context->now};
    playfield_reset(context);
    if (!form->playback) {
        notices_report(&context->notices, &error);
        flow_signal(context, SIGNAL_BACK);
    }
}

static void stop_watching(Context *context)
{
    Watching *form = context->screen.state;
    playback_free(form->playback);
}

static void toggle_pause(Playback *playback)
{
    bool has_ended = playback_position(playback) >= playback_summary(playback)->length;
    if (has_ended) {
        playback_seek(playback, 0);
    }
    playback_set_paused(playback, !has_ended && !playback_is_paused(playback));
}

// Left and right seek, and accepting pauses, so the timeline alone does most of the job.
static void show_timeline(Ui *ui, Box box, Playback *playback)
{
    Micros length = playback_summary(playback)->length;
    int seconds = (int)(playback_position(playback) / SECOND);
    char shown[64];
    SDL_snprintf(shown, sizeof shown, "%s / %s", duration_text(seconds).text,
                 duration_text(length / SECOND).text);
    Range range = {0, max_int(1, seconds_shown(length)), SEEK_STEP / SECOND};
    if (ui_slider(ui, box, "", &seconds, range, shown)) {
        playback_seek(playback, seconds * SECOND);
    }
    if (ui_is_focused(ui) && ui_take(ui, GESTURE_ACCEPT)) {
        toggle_pause(playback);
    }
}

static Box cut_key(Box *area, float width)
{
    Box key = cut_left(area, width);
    cut_left(area, GAP);
    return key;
}

static void show_transport(Context *context, Playback *playback)
{
    Ui *ui = &context->ui;
    Box area = {170, CANVAS_HEIGHT - 156, CANVAS_WIDTH - 340, 142};
    ui_panel(ui, area);
    area = box_inset(area, 21);
    show_timeline(ui, cut_row(&area), playback);
    if (ui_button(ui, cut_key(&area, 110), playback_is_paused(playback) ? "Play" : "Pause")) {
        toggle_pause(playback);
    }
    int speed = playback_speed(playback);
    if (ui_button(ui, cut_key(&area, 110), "Slower")) {
        playback_set_speed(playback, speed / 2);
    }
    ui_label(ui, cut_key(&area, 64), centred(STRONG_STYLE), "×%g", speed / 100.0);
    if (ui_button(ui, cut_key(&area, 110), "Faster")) {
        playback_set_speed(playback, speed * 2);
    }
    if (ui_button(ui, cut_key(&area, 160), "Next Player")) {
        playback_follow_next(playback, 1);
    }
    int viewer = playback_view(playback)->viewer;
    if (viewer != NO_PLAYER) {
        ui_label(ui, narrowed(cut_left(&area, area.w - 110), GAP), NOTE_STYLE, "%s",
                 playback_roster(playback)->members[viewer].name);
    }
    if (ui_button(ui, cut_right(&area, 110), "Back")) {
        flow_signal(context, SIGNAL_BACK);
    }
}

static void update_watching(Context *context)
{
    Watching *form = context->screen.state;
    Playback *playback = form->playback;
    if (playback_position(playback) >= playback_summary(playback)->length) {
        playback_set_paused(playback, true);
    }
    if (context->ui.stroke.gesture || context->input.event_batch.has_pointer_moved ||
        playback_is_paused(playback)) {
        form->touched_at = context->now;
    }
    if (page_wants_back(context)) {
        flow_signal(context, SIGNAL_BACK);
    }
    if (context->now - form->touched_at < CONTROLS_LINGER) {
        show_transport(context, playback);
    }
    playback_update(playback, (Micros)(context->seconds * SECOND));
    float pace = playback_is_paused(playback) ? 0 : (float)playback_speed(playback) / 100;
    playfield_show(context, playback_view(playback), playback_roster(playback),
                   context->seconds * pace);
}

const Screen REPLAY_SCREEN = {
    .state.name = "Replay",
    .state_size = sizeof(Watching),
    .enter = begin_watching,
    .exit = stop_watching,
    .update = update_watching,
    .scenery = SCENERY_ROUND,
    .shows_hud = true,
};
