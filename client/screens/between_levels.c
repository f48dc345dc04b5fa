// Level Completed, Level Clearing and Level Loading: from one level's end to the next one's start.
#include "client/screens/game_form.h"
#include "client/screens/members.h"

static const float TALLY_SECONDS = 0.9F;

// The level of the campaign that the player has just won, from 1; otherwise 0.
static int level_won(const Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    bool has_played = room->summary.mode == MODE_COOP && !members_self(context)->is_spectator;
    return has_played ? room->stage + 1 : 0;
}

static void note_progress(Context *context)
{
    int level = level_won(context);
    if (level == context->profile.level_reached && level < STAGE_MAX) {
        context->profile.level_reached++;
        context_sync_profile(context);
    }
}

static void show_tally(Context *context, Box *area, const char *image, const char *name, int points)
{
    Box row = cut_row(area);
    ui_well(&context->ui, row);
    row = narrowed(row, 16);
    ui_icon(&context->ui, cut_left(&row, 32), 32, image);
    ui_label(&context->ui, narrowed(cut_left(&row, 220), 14), BODY_STYLE, "%s", name);
    ui_label(&context->ui, row, right_aligned(STYLE(FONT_BOLD, 28, AMBER)), "%s",
             score_text(points).text);
}

static void update_completed(Context *context)
{
    const Status *status = &context->playfield.status;
    int counted =
        (int)((float)status->time_bonus * clamp_unit(context_screen_age(context) / TALLY_SECONDS));
    Box area = page_panel(context, 560, 376);
    context->ui.veil = 0.15F;
    Box lanterns = box_around(box_centre(cut_top(&area, 100)), 300, 96);
    for (int i = 0; i < 3; i++) {
        ui_image(&context->ui, box_inset(column_of(lanterns, i, 3, 6), i == 1 ? 0 : 14),
                 "hud/lantern_lit");
    }
    ui_label(&context->ui, cut_top(&area, 60), centred(HEADING_STYLE), "Every Lantern Lit");
    const RoomInfo *room = client_session_room(&context->session);
    ui_label(&context->ui, cut_top(&area, 30), centred(NOTE_STYLE), "Level %d · %s",
             room->stage + 1, room->summary.level_title);
    cut_top(&area, 22);
    show_tally(context, &area, "hud/clock", "Time bonus", counted);
    show_tally(context, &area, "hud/score", "Score",
               status->scores[TEAM_NONE] - status->time_bonus + counted);
}

static void enter_clearing(Context *context)
{
    int level = level_won(context);
    // A public room would play on without someone who was watching the ending.
    bool can_wait = client_session_room(&context->session)->owner != NO_PLAYER;
    if (level > 0 && level == authored_levels(context, MODE_COOP) && can_wait) {
        flow_signal(context, SIGNAL_STORY);
    }
}

static void update_clearing(Context *context)
{
    context->ui.veil = 1;
}

static void update_loading(Context *context)
{
    Ui *ui = &context->ui;
    const RoomInfo *room = client_session_room(&context->session);
    int percent = client_level_percent(context->session.client);
    Box area = box_around(box_centre(WHOLE_CANVAS), 900, 330);
    ui_icon(ui, cut_top(&area, 110), 100, "hud/lantern_dark");
    ui_label(ui, cut_top(&area, 36), centred(coloured(SECTION_STYLE, MIST)), "%s",
             members_mode(context)->title);
    ui_label(ui, cut_top(&area, 90), centred(BANNER_STYLE), "%s", room->summary.level_title);
    cut_top(&area, 20);
    ui_bar(ui, narrowed(cut_top(&area, 10), 270), (float)percent / 100);
    if (percent == 100 && context_screen_age(context) > 1) {
        ui_label(ui, area, centred(NOTE_STYLE), "Waiting for the others");
    }
    if (page_wants_back(context)) {
        flow_leave_room(context);
    }
}

const Screen LEVEL_COMPLETED_SCREEN = {
    .state.name = "Level Completed",
    .enter = note_progress,
    .update = update_completed,
    .scenery = SCENERY_ROUND,
    .delay_seconds = 0.9F, // The last lantern's blaze is seen first.
};

const Screen LEVEL_CLEARING_SCREEN = {
    .state.name = "Level Clearing",
    .enter = enter_clearing,
    .update = update_clearing,
    .scenery = SCENERY_ROUND,
};

const Screen LEVEL_LOADING_SCREEN = {
    .state.name = "Level Loading",
    .update = update_loading,
    .scenery = SCENERY_DARK,
};
