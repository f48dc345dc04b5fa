// Replays, the list of recorded rounds, and Replay, which plays one.

#include "client/screens/page.h"
#include "common/base/text.h"
#include "common/platform/date.h"
#include "protocol/replay/list.h"
#include "protocol/replay/playback.h"

#define SEEK_STEP (5 * SECOND)
#define CONTROLS_LINGER (3 * SECOND)

typedef struct {
    ReplayList replay_list;
    int page;
    int first_read; // The first of the files that `summaries` holds.
    ReplaySummary summaries[LIST_ROWS];
    bool is_readable[LIST_ROWS];
} ListForm;

typedef struct {
    Playback *playback;
    Micros touched_at;
} Watching;

static ShortText duration_text(Micros length)
{
    int seconds = (int)(length / SECOND);
    return short_text("%d:%02d", seconds / 60, seconds % 60);
}

static Path replay_folder(const Context *context)
{
    return path_join(context->session.data_folder.text, REPLAY_FOLDER);
}

static Path replay_path(const Context *context, int index)
{
    const ListForm *form = context->screen.state;
    return path_join(replay_folder(context).text, form->replay_list.files[index].name);
}

static void open_replay_list(Context *context)
{
    ListForm *form = context->screen.state;
    *form =
        (ListForm){.replay_list = replay_list_read(replay_folder(context).text), .first_read = -1};
}

static void close_replay_list(Context *context)
{
    ListForm *form = context->screen.state;
    replay_list_free(&form->replay_list);
}

static void show_summary(Ui *ui, Box row, const ReplaySummary *summary)
{
    DateText when = date_local("%e %b %Y, %H:%M", summary->started_at);
    ui_label(ui, cut_left(&row, 330), STRONG_STYLE, "%s", summary->level);
    ui_label(ui, cut_left(&row, 130), coloured(BODY_STYLE, AMBER), "%s",
             mode_at(summary->mode)->title);
    ui_label(ui, cut_right(&row, 100), right_aligned(BODY_STYLE), "%s",
             duration_text(summary->length).text);
    ui_label(ui, row, right_aligned(NOTE_STYLE), "%s", when.text);
}

static void update_list(Context *context)
{
    Ui *ui = &context->ui;
    ListForm *form = context->screen.state;
    Page page = page_open(context, "Replays", 980, 510);
    int first = form->page * LIST_ROWS;
    for (int i = first; i < min_int(form->replay_list.count, first + LIST_ROWS); i++) {
        // Only the page on show is read, however many files there are.
        if (form->first_read != first) {
            form->is_readable[i - first] = replay_summarise(
                replay_path(context, i).text, &form->summaries[i - first], &(Error){{0}});
        }
        Box row = cut_row(&page.body);
        if (ui_row(ui, row, form->replay_list.files[i].name, false)) {
            context->replay = replay_path(context, i);
            flow_signal(context, SIGNAL_WATCH);
        }
        if (form->is_readable[i - first]) {
            show_summary(ui, narrowed(row, 18), &form->summaries[i - first]);
        } else {
            ui_label(ui, narrowed(row, 18), NOTE_STYLE, "Unreadable: %s",
                     form->replay_list.files[i].name);
        }
    }
    form->first_read = first;
    if (form->replay_list.count == 0) {
        page_empty(context, page.body, "hud/mission",
                   "Each round that you play alone or host is recorded here.");
    }
    page_back(context, &page);
    ui_pager(ui, cut_right(&page.footer, 320), &form->page, form->replay_list.count, LIST_ROWS);
}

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
    SDL_snprintf(shown, sizeof shown, "%s / %s", duration_text(playback_position(playback)).text,
                 duration_text(length).text);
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

const Screen REPLAYS_SCREEN = {
    .state.name = "Replays",
    .state_size = sizeof(ListForm),
    .enter = open_replay_list,
    .exit = close_replay_list,
    .update = update_list,
};

const Screen REPLAY_SCREEN = {
    .state.name = "Replay",
    .state_size = sizeof(Watching),
    .enter = begin_watching,
    .exit = stop_watching,
    .update = update_watching,
    .scenery = SCENERY_ROUND,
    .shows_hud = true,
};
