// Game Over: how it ended, who did best, and what next. It leaves the foot of the picture clear,
// where Tilt's lanterns tumble.
#include "client/screens/members.h"

enum { RESULT_ROWS = 4, RESULT_HEIGHT = 32 };

static const char *headline(const Context *context)
{
    static const char *const WINS[TEAM_COUNT] = {"A Draw", "The Sun Wins", "The Moon Wins"};
    static const char *const ENDS[OUTCOME_COUNT] = {
        [OUTCOME_NONE] = "Game Over",
        [OUTCOME_ALL_LIT] = "Every Lantern Lit",
        [OUTCOME_CLOCK_EXPIRED] = "Time Is Up",
        [OUTCOME_ALL_DOWN] = "The Dark Has Won",
        [OUTCOME_WON] = "Well Done, Lamplighter",
    };
    const Status *status = &context->playfield.status;
    return members_mode(context)->has_sides ? WINS[status->winner] : ENDS[status->outcome];
}

// `caption` may be NULL.
static void show_total(Context *context, Box box, const char *caption, const char *image, int total)
{
    ui_well(&context->ui, box);
    box = narrowed(box, 18);
    if (caption) {
        box = box_around(box_centre(box), box.w, 90);
        ui_label(&context->ui, cut_top(&box, 30), NOTE_STYLE, "%s", caption);
    }
    ui_icon(&context->ui, cut_left(&box, 44), 44, image);
    ui_label(&context->ui, box, right_aligned(HEADING_STYLE), "%s", score_text(total).text);
}

// Lists those who played, best first, and returns how many. The player leads their equals.
static int rank_players(const Context *context, int ranked[ROOM_PLAYERS_MAX])
{
    const Member *members = client_roster(context->session.client)->members;
    int you = client_session_room(&context->session)->you;
    int players[ROOM_PLAYERS_MAX];
    int present = members_list(context, players);
    int count = 0;
    for (int i = 0; i < present; i++) {
        const Member *member = &members[players[i]];
        if (member->is_spectator && member->score == 0) {
            continue;
        }
        int place = count++;
        for (; place > 0 && members[ranked[place - 1]].score < member->score + (players[i] == you);
             place--) {
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = players[i];
    }
    return count;
}

// The last row is the player's, if they are not among the best.
static void show_best(Context *context, Box area)
{
    const Member *members = client_roster(context->session.client)->members;
    int ranked[ROOM_PLAYERS_MAX];
    int count = rank_players(context, ranked);
    int rows = min_int(count, RESULT_ROWS);
    int last = rows - 1;
    for (int place = rows; place < count; place++) {
        last = ranked[place] == client_session_room(&context->session)->you ? place : last;
    }
    ui_well(&context->ui, area);
    area = box_around(box_centre(area), area.w - 32, RESULT_HEIGHT * (float)rows);
    for (int i = 0; i < rows; i++) {
        int place = i == rows - 1 ? last : i;
        Box row = cut_top(&area, RESULT_HEIGHT);
        ui_label(&context->ui, cut_left(&row, 36), NOTE_STYLE, "%d.", place + 1);
        ui_label(&context->ui, cut_right(&row, 90), right_aligned(STRONG_STYLE), "%s",
                 score_text(members[ranked[place]].score).text);
        members_show(context, row, ranked[place]);
    }
}

static void show_sides(Context *context, Box area)
{
    const int32_t *scores = context->playfield.status.scores;
    show_total(context, cut_top(&area, (area.h - GAP) / 2), NULL, team_image(TEAM_SUN),
               scores[TEAM_SUN]);
    cut_top(&area, GAP);
    show_total(context, area, NULL, team_image(TEAM_MOON), scores[TEAM_MOON]);
}

static void show_results(Context *context, Box area)
{
    const RoomInfo *room = client_session_room(&context->session);
    bool is_alone = room->summary.people + room->summary.bots == 1;
    bool is_campaign = room->summary.mode == MODE_COOP;
    Box totals = area;
    if (!is_alone || is_campaign) {
        totals = cut_left(&area, is_alone ? (area.w - GAP) / 2 : 330);
        cut_left(&area, GAP);
    }
    if (members_mode(context)->has_sides) {
        show_sides(context, totals);
    } else {
        // The time bonus goes to the team alone, so its score is more than the sum of its players'.
        ShortText caption = short_text("%s%s", is_alone ? "Score" : "Team score",
                                       is_campaign ? ", with time bonuses" : "");
        show_total(context, totals, caption.text, "hud/score",
                   context->playfield.status.scores[TEAM_NONE]);
    }
    if (!is_alone) {
        show_best(context, area);
    } else if (is_campaign) {
        show_total(context, area, "Level reached", "hud/lantern_lit", room->stage + 1);
    }
}

static void offer_choices(Context *context, Page *page)
{
    bool is_owner = client_session_owns_room(&context->session);
    if (client_has_high_score(context->session.client) &&
        page_action(context, page, "Save High Score")) {
        flow_signal(context, SIGNAL_INITIALS);
    }
    bool has_trained = client_session_room(&context->session)->summary.mode == MODE_TRAINING;
    if (has_trained && page_action(context, page, "Play Co-op")) {
        context->setup.mode = MODE_COOP;
        context->setup.reopens = true;
        flow_signal(context, SIGNAL_LEAVE);
    }
    if (is_owner && page_action(context, page, "Play Again")) {
        flow_request(context, REQUEST_START_OVER, 0);
    }
    if (is_owner && context->session.plan.venue != VENUE_SOLO &&
        page_action(context, page, "Lobby")) {
        flow_request(context, REQUEST_START, 0);
    }
    if (!is_owner && page_action(context, page, "Players")) {
        flow_signal(context, SIGNAL_PLAYERS);
    }
    page_leave(context, page);
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    ui->veil = 0.3F;
    ui_label(ui, box_around((Point){CANVAS_WIDTH / 2.0F, 116}, 1100, 90),
             shadowed(centred(BANNER_STYLE)), "%s", headline(context));
    Box panel = box_around((Point){CANVAS_WIDTH / 2.0F, 338}, 940, 312);
    ui_panel(ui, panel);
    Page page = {.body = box_inset(panel, 28)};
    page.footer = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, 2 * GAP);
    offer_choices(context, &page);

    const RoomInfo *room = client_session_room(&context->session);
    Box line = cut_top(&page.body, 30);
    cut_top(&page.body, 14);
    ui_label(ui, cut_left(&line, 520), SECTION_STYLE, "%s · %s", members_mode(context)->title,
             room->summary.level_title);
    Micros left = client_room_time_left(context->session.client);
    if (left > 0) {
        ui_label(ui, line, right_aligned(NOTE_STYLE), "Next game in %d", seconds_shown(left));
    } else if (!client_session_owns_room(&context->session)) {
        ui_label(ui, line, right_aligned(NOTE_STYLE), "The owner chooses what is next");
    }
    show_results(context, page.body);
}

const Screen GAME_OVER_SCREEN = {
    .state.name = "Game Over",
    .update = update,
    .scenery = SCENERY_ROUND,
    .delay_seconds = 1.1F,
    .deaf_seconds = 0.5F,
};
