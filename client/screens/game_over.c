// Game Over: how it ended, who did best, and what next. It leaves the foot of the picture clear,
// where Tilt's lanterns tumble.
#include "client/screens/members.h"

enum { BEST_SHOWN = 3 };

static const char *headline(const App *app)
{
    static const char *const WINS[TEAM_COUNT] = {"A Draw", "The Sun Wins", "The Moon Wins"};
    static const char *const ENDS[OUTCOME_COUNT] = {
        [OUTCOME_NONE] = "Game Over",
        [OUTCOME_ALL_LIT] = "Every Lantern Lit",
        [OUTCOME_CLOCK_EXPIRED] = "Time Is Up",
        [OUTCOME_ALL_DOWN] = "The Dark Has Won",
        [OUTCOME_WON] = "Well Done, Lamplighter",
    };
    const Status *status = &app->playfield.status;
    return members_mode(app)->has_sides ? WINS[status->winner] : ENDS[status->outcome];
}

static void show_total(App *app, Box box, const char *image, int score)
{
    ui_well(&app->ui, box);
    box = narrowed(box, 18);
    ui_icon(&app->ui, cut_left(&box, 44), 44, image);
    ui_label(&app->ui, box, right_aligned(HEADING_STYLE), "%s", score_text(score).text);
}

static void show_totals(App *app, Box area)
{
    const Status *status = &app->playfield.status;
    if (members_mode(app)->has_sides) {
        show_total(app, cut_top(&area, (area.h - GAP) / 2), team_image(TEAM_SUN),
                   status->scores[TEAM_SUN]);
        cut_top(&area, GAP);
        show_total(app, area, team_image(TEAM_MOON), status->scores[TEAM_MOON]);
    } else {
        show_total(app, area, "hud/score", status->scores[TEAM_NONE]);
    }
}

static void show_best(App *app, Box area)
{
    const Member *members = client_roster(app->visit.client)->members;
    int players[ROOM_PLAYERS_MAX];
    int count = members_list(app, players);
    ui_well(&app->ui, area);
    area = box_around(box_centre(area), area.w - 32, 36 * (float)min_int(count, BEST_SHOWN));
    for (int shown = 0; shown < BEST_SHOWN && count > 0; shown++) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = members[players[i]].score > members[players[best]].score ? i : best;
        }
        Box row = cut_top(&area, 36);
        ui_label(&app->ui, cut_right(&row, 90), right_aligned(STRONG_STYLE), "%s",
                 score_text(members[players[best]].score).text);
        members_show(app, row, players[best]);
        players[best] = players[--count];
    }
}

static void offer_choices(App *app, Page *page)
{
    bool is_owner = visit_owns_room(&app->visit);
    if (client_has_high_score(app->visit.client) && page_action(app, page, "Save High Score")) {
        flow_signal(app, SIGNAL_INITIALS);
    }
    if (is_owner && page_action(app, page, "Play Again")) {
        flow_request(app, REQUEST_START_OVER, 0);
    }
    if (is_owner && app->visit.plan.venue != VENUE_SOLO && page_action(app, page, "Lobby")) {
        flow_request(app, REQUEST_START, 0);
    }
    if (!is_owner && page_action(app, page, "Players")) {
        flow_signal(app, SIGNAL_PLAYERS);
    }
    page_leave(app, page);
}

static void update(void *owner)
{
    App *app = owner;
    Ui *ui = &app->ui;
    ui->veil = 0.3F;
    ui_label(ui, box_around((Point){CANVAS_WIDTH / 2.0F, 116}, 1100, 90),
             shadowed(centred(BANNER_STYLE)), "%s", headline(app));
    Box panel = box_around((Point){CANVAS_WIDTH / 2.0F, 330}, 940, 296);
    ui_panel(ui, panel);
    Page page = {.body = box_inset(panel, 28)};
    page.footer = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, 2 * GAP);
    offer_choices(app, &page);

    const RoomInfo *room = visit_room(&app->visit);
    Box line = cut_top(&page.body, 30);
    cut_top(&page.body, 14);
    ui_label(ui, cut_left(&line, 520), SECTION_STYLE, "%s · %s", members_mode(app)->title,
             room->summary.level_title);
    Micros left = client_room_time_left(app->visit.client);
    if (left > 0) {
        ui_label(ui, line, right_aligned(NOTE_STYLE), "Next game in %d", seconds_shown(left));
    } else if (!visit_owns_room(&app->visit)) {
        ui_label(ui, line, right_aligned(NOTE_STYLE), "The owner chooses what is next");
    }
    show_totals(app, cut_left(&page.body, 270));
    cut_left(&page.body, GAP);
    show_best(app, page.body);
}

const Screen GAME_OVER_SCREEN = {
    .state = {.name = "Game Over", .update = update},
    .scenery = SCENERY_ROUND,
    .delay_seconds = 1.1F,
    .deaf_seconds = 0.5F,
};
