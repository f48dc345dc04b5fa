// Level Completed and Game Over: how it ended, how everyone did, and what next.
#include "protocol/messages/results.h"
#include "client/layers/paint/looks.h"
#include "client/screens/chat_box.h"
#include "client/screens/duration_text.h"
#include "client/screens/level_view.h"
#include "client/screens/members.h"
#include "client/screens/own_levels.h"
#include "client/screens/results_table.h"
#include "client/screens/run_results.h"
#include "common/base/text.h"
#include "common/defs/haunt.h"

enum { BANNER_HEIGHT = 92, PADDING = 24, TOTALS_HEIGHT = 64, TABLE_ROWS = 8, RUN_TABLE_ROWS = 4 };

static const float TALLY_SECONDS = 0.9F;

// NULL unless the results are those of a whole run.
static const RunInfo *ended_run(const Context *context)
{
    const RunInfo *info = run_view_info(context);
    return info && info->run.phase >= RUN_WON ? info : NULL;
}

static int table_rows(const Context *context)
{
    return ended_run(context) ? RUN_TABLE_ROWS : TABLE_ROWS;
}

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
    if (run_view_info(context)) {
        return run_results_headline(&run_view_info(context)->run, (Outcome)status->outcome);
    }
    if (members_mode(context)->has_haunters) {
        return status->winner == TEAM_HAUNTERS ? "The Haunters Win" : "The Lamplighters Win";
    }
    return members_mode(context)->has_sides ? WINS[status->winner] : ENDS[status->outcome];
}

static void show_total(Context *context, Box *area, const char *caption, const char *image,
                       int total)
{
    Box box = cut_left(area, 206);
    cut_left(area, GAP);
    ui_well(&context->ui, box);
    box = narrowed(box_inset(box, 3), 10);
    ui_icon(&context->ui, cut_left(&box, 40), 38, image);
    ui_label(&context->ui, cut_top(&box, 22), right_aligned(NOTE_STYLE), "%s", caption);
    ui_label(&context->ui, box, right_aligned(STYLE(FONT_TITLE, 30, AMBER)), "%s",
             score_text(total).text);
}

static void show_scores(Context *context, Box *area)
{
    const Status *status = &context->playfield.status;
    const RoomSummary *room = &client_session_room(&context->session)->summary;
    if (members_mode(context)->has_sides) {
        for (int team = TEAM_SUN; team <= TEAM_MOON; team++) {
            ShortText caption = short_text("%s%s", team_look(team)->title,
                                           team == members_self(context)->team ? " (you)" : "");
            show_total(context, area, caption.text, team_image(team), status->scores[team]);
        }
        return;
    }
    if (members_mode(context)->has_haunters) {
        show_total(context, area, "Running score", "hud/score", members_self(context)->score);
        show_total(context, area, "Lanterns lit", "hud/lantern_lit", status->lanterns[TEAM_NONE]);
        return;
    }
    // The time bonus goes to the team alone, so its score is more than the sum of its players'.
    int counted =
        (int)((float)status->time_bonus * clamp_unit(context_screen_age(context) / TALLY_SECONDS));
    show_total(context, area, room->people + room->bots == 1 ? "Total score" : "Team score",
               "hud/score", status->scores[TEAM_NONE] - status->time_bonus + counted);
    if (status->outcome == OUTCOME_ALL_LIT) {
        show_total(context, area, "Time bonus", "hud/clock", counted);
    } else if (room->mode == MODE_COOP) {
        show_total(context, area, "Level reached", "hud/lantern_lit",
                   client_session_room(&context->session)->stage + 1);
    }
}

static void show_totals(Context *context, Box area)
{
    const RoomInfo *room = client_session_room(&context->session);
    const Results *results = client_results(context->session.client);
    const Status *status = &context->playfield.status;
    show_scores(context, &area);
    int medals = results && *results->level_id ? results->players[room->you].medals : 0;
    if (medals) {
        level_view_medals(context, cut_right(&area, 420), room->summary.mode, medals,
                          context->playfield.membership.new_medals);
    }
    area = narrowed(area, GAP);
    if (ended_run(context) && ended_run(context)->run.phase == RUN_LOST) {
        run_results_lesson(context, area, &ended_run(context)->run);
        return;
    }
    ui_paragraph(&context->ui, cut_top(&area, 36), SECTION_STYLE, room->summary.level_title);
    const char *difficulty = difficulty_at(room->settings[SETTING_DIFFICULTY].value)->title;
    if (status->outcome == OUTCOME_ALL_LIT && status->par_seconds > 0) {
        ui_label(&context->ui, area, NOTE_STYLE, "%s · %s, par %s", difficulty,
                 duration_text(status->seconds_played).text,
                 duration_text(status->par_seconds).text);
    } else {
        ui_label(&context->ui, area, NOTE_STYLE, "%s · %s", members_mode(context)->title,
                 difficulty);
    }
}

// Only as tall as it need be, so that the end of the round is seen beneath.
static Page open_results(Context *context)
{
    Ui *ui = &context->ui;
    float height =
        2 * PADDING + TOTALS_HEIGHT + GAP + results_table_height(context, table_rows(context)) +
        (ended_run(context) ? RUN_RESULTS_HEIGHT : 0) +
        (chat_box_is_offered(context) ? GAP + CHAT_STRIP_HEIGHT : 0) + GAP + BUTTON_HEIGHT;
    Box area = {30, SDL_min(70, (CANVAS_HEIGHT - BANNER_HEIGHT - height) / 2), CANVAS_WIDTH - 60,
                BANNER_HEIGHT + height};
    ui->veil = 0.3F;
    Box banner = cut_top(&area, BANNER_HEIGHT);
    ui_label(ui, banner, shadowed(centred(BANNER_STYLE)), "%s", headline(context));
    ui_panel(ui, area);
    Page page = {.header = box_around(box_centre(cut_right(&banner, 240)), 240, BUTTON_HEIGHT),
                 .body = box_inset(area, PADDING)};
    page.footer = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, GAP);
    return page;
}

static void show_results(Context *context, Box area)
{
    if (ended_run(context)) {
        run_results_show(context, cut_top(&area, RUN_RESULTS_HEIGHT), ended_run(context));
    }
    show_totals(context, cut_top(&area, TOTALS_HEIGHT));
    cut_top(&area, GAP);
    if (chat_box_is_offered(context)) {
        chat_box_strip(context, cut_bottom(&area, CHAT_STRIP_HEIGHT));
        cut_bottom(&area, GAP);
    }
    results_table_show(context, area, table_rows(context), context->screen.state);
}

static void offer_owners_choices(Context *context, Page *page)
{
    if (mode_is_contest(members_mode(context)) && page_action(context, page, "Next Round")) {
        flow_request(context, REQUEST_READY, 1);
    }
    if (page_action(context, page, "Play Again")) {
        flow_request(context, REQUEST_START_OVER, 0);
    }
    if (context->session.plan.venue != VENUE_SOLO && page_action(context, page, "Lobby")) {
        flow_request(context, REQUEST_START, 0);
    }
}

// The first is the way on to the next round.
static void offer_choices(Context *context, Page *page)
{
    bool has_trained = client_session_room(&context->session)->summary.mode == MODE_TRAINING;
    if (has_trained && page_action(context, page, "Play Co-op")) {
        context->setup.mode = MODE_COOP;
        context->setup.reopens = true;
        flow_signal(context, SIGNAL_LEAVE);
    }
    if (client_session_owns_room(&context->session)) {
        offer_owners_choices(context, page);
    } else {
        members_ask_ready(context, page);
        if (page_action(context, page, "Players")) {
            flow_signal(context, SIGNAL_PLAYERS);
        }
    }
    members_ask_to_leave(context, page);
}

static void enter(Context *context)
{
    *(int *)context->screen.state = -1;
    if (ended_run(context) && ended_run(context)->run.phase == RUN_WON) {
        flow_signal(context, SIGNAL_STORY);
    }
}

static void update_completed(Context *context)
{
    Page page = open_results(context);
    show_results(context, page.body);
    if (run_view_info(context)) {
        Box footer = page.footer;
        run_results_reward(&context->ui, cut_left(&footer, 420), &run_view_info(context)->run);
    }
    Micros left = client_room_time_left(context->session.client);
    if (left > 0) {
        ui_label(&context->ui, page.footer, centred(NOTE_STYLE), "Going on in %d",
                 seconds_shown(left));
    }
}

static void update_game_over(Context *context)
{
    Page page = open_results(context);
    offer_choices(context, &page);
    show_results(context, page.body);
    if (client_has_high_score(context->session.client) &&
        page_action(context, &page, "Save High Score")) {
        flow_signal(context, SIGNAL_INITIALS);
    }
    if (own_levels_can_keep(context)) {
        own_levels_keep_button(context, page.header);
    }
    Micros left = client_room_time_left(context->session.client);
    if (left > 0) {
        ui_label(&context->ui, page.footer, centred(NOTE_STYLE), "To the lobby in %d",
                 seconds_shown(left));
    } else if (!client_session_owns_room(&context->session)) {
        ui_label(&context->ui, page.footer, centred(NOTE_STYLE), "The owner chooses what is next");
    }
}

const Screen LEVEL_COMPLETED_SCREEN = {
    .state.name = "Level Completed",
    .state_size = sizeof(int),
    .enter = enter,
    .update = update_completed,
    .scenery = SCENERY_ROUND,
    .delay_seconds = 0.9F, // The last lantern's blaze is seen first.
};

const Screen GAME_OVER_SCREEN = {
    .state.name = "Game Over",
    .state_size = sizeof(int),
    .enter = enter,
    .update = update_game_over,
    .scenery = SCENERY_ROUND,
    .delay_seconds = 1.1F,
    .deaf_seconds = 0.5F,
};
