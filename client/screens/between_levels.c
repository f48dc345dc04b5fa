// Level Completed, Level Clearing and Level Loading: from one level's end to the next one's start.
#include "client/screens/game_form.h"
#include "client/screens/members.h"

static const float TALLY_SECONDS = 0.9F;

static void note_progress(void *owner)
{
    App *app = owner;
    const RoomInfo *room = visit_room(&app->visit);
    if (room->summary.mode != MODE_COOP || members_self(app)->is_spectator) {
        return;
    }
    int level = room->stage + 1;
    // A public room would play on without someone who was watching the ending.
    app->forms.is_ending_due = level == authored_levels(app, MODE_COOP) && room->owner != NO_PLAYER;
    if (level == app->profile.level_reached && level < STAGE_MAX) {
        app->profile.level_reached++;
        app_sync_profile(app);
    }
}

static void show_tally(App *app, Box *area, const char *image, const char *name, int points)
{
    Box row = cut_row(area);
    ui_well(&app->ui, row);
    row = narrowed(row, 16);
    ui_icon(&app->ui, cut_left(&row, 32), 32, image);
    ui_label(&app->ui, narrowed(cut_left(&row, 220), 14), BODY_STYLE, "%s", name);
    ui_label(&app->ui, row, right_aligned(STYLE(FONT_BOLD, 28, AMBER)), "%s",
             score_text(points).text);
}

static void update_completed(void *owner)
{
    App *app = owner;
    const Status *status = &app->playfield.status;
    int counted =
        (int)((float)status->time_bonus * clamp_unit(app_screen_age(app) / TALLY_SECONDS));
    Box area = page_panel(app, 560, 376);
    app->ui.veil = 0.15F;
    Box lanterns = box_around(box_centre(cut_top(&area, 100)), 300, 96);
    for (int i = 0; i < 3; i++) {
        ui_image(&app->ui, box_inset(column_of(lanterns, i, 3, 6), i == 1 ? 0 : 14),
                 "hud/lantern_lit");
    }
    ui_label(&app->ui, cut_top(&area, 60), centred(HEADING_STYLE), "Every Lantern Lit");
    const RoomInfo *room = visit_room(&app->visit);
    ui_label(&app->ui, cut_top(&area, 30), centred(NOTE_STYLE), "Level %d · %s", room->stage + 1,
             room->summary.level_title);
    cut_top(&area, 22);
    show_tally(app, &area, "hud/clock", "Time bonus", counted);
    show_tally(app, &area, "hud/score", "Score",
               status->scores[TEAM_NONE] - status->time_bonus + counted);
}

static void update_clearing(void *owner)
{
    App *app = owner;
    if (app->forms.is_ending_due) {
        app->forms.is_ending_due = false;
        flow_signal(app, SIGNAL_STORY);
    }
    app->ui.veil = 1;
}

static void update_loading(void *owner)
{
    App *app = owner;
    Ui *ui = &app->ui;
    const RoomInfo *room = visit_room(&app->visit);
    int percent = client_level_percent(app->visit.client);
    Box area = box_around(box_centre(WHOLE_CANVAS), 900, 330);
    ui_icon(ui, cut_top(&area, 110), 100, "hud/lantern_dark");
    ui_label(ui, cut_top(&area, 36), centred(coloured(SECTION_STYLE, MIST)), "%s",
             members_mode(app)->title);
    ui_label(ui, cut_top(&area, 90), centred(BANNER_STYLE), "%s", room->summary.level_title);
    cut_top(&area, 20);
    ui_bar(ui, narrowed(cut_top(&area, 10), 270), (float)percent / 100);
    if (percent == 100 && app_screen_age(app) > 1) {
        ui_label(ui, area, centred(NOTE_STYLE), "Waiting for the others");
    }
    if (page_wants_back(app)) {
        flow_leave_room(app);
    }
}

const Screen LEVEL_COMPLETED_SCREEN = {
    .state = {.name = "Level Completed", .enter = note_progress, .update = update_completed},
    .scenery = SCENERY_ROUND,
    .delay_seconds = 0.9F, // The last lantern's blaze is seen first.
};

const Screen LEVEL_CLEARING_SCREEN = {
    .state = {.name = "Level Clearing", .update = update_clearing},
    .scenery = SCENERY_ROUND,
};

const Screen LEVEL_LOADING_SCREEN = {
    .state = {.name = "Level Loading", .update = update_loading},
    .scenery = SCENERY_DARK,
};
