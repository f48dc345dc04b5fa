// Choosing, before each stage of the Long Night: a weapon once, then charms, then the way on.
#include "client/screens/chat_box.h"
#include "client/screens/choice_cards.h"
#include "client/screens/choosing_together.h"
#include "client/screens/members.h"
#include "common/defs/omen.h"

enum { CARD_GAP = 20, HURRY_SECONDS = 5 };

typedef struct {
    Chooser choosers[SEATS_MAX]; // By seat.
    int seconds_left;
} ChoosingForm;

static Chooser *first_chooser(const Context *context)
{
    ChoosingForm *form = context->screen.state;
    return &form->choosers[context->couch.players[0].seat];
}

static void choose(Context *context, Choice choice)
{
    chooser_choose(context, first_chooser(context), context->session.client, choice);
}

static void show_cards(Context *context, Box area, const Run *run, int runner)
{
    Ui *ui = &context->ui;
    Step step = chooser_step(run, runner);
    Offer offer = step == STEP_CHARM ? run_offer(run, runner) : (Offer){0};
    for (int i = 0; step == STEP_WEAPON && i < WEAPON_COUNT; i++) {
        if (weapon_card(ui, column_of(area, i, WEAPON_COUNT, CARD_GAP), i)) {
            choose(context, (Choice){CHOICE_WEAPON, i});
        }
    }
    for (int i = 0; i < offer.count; i++) {
        if (charm_card(ui, column_of(area, i, offer.count, CARD_GAP), offer.charms[i])) {
            choose(context, (Choice){CHOICE_CHARM, i});
        }
    }
    int ways = step == STEP_WAY ? run_way_count(run) : 0;
    area = ways == 1 ? narrowed(area, 220) : area;
    for (int i = 0; i < ways; i++) {
        bool is_chosen = runner != NO_RUNNER && run->runners[runner].vote == i;
        if (way_card(context, column_of(area, i, ways, CARD_GAP), run, i, is_chosen)) {
            choose(context, (Choice){CHOICE_WAY, i});
        }
    }
}

static void show_clock(Context *context, Box *area)
{
    ChoosingForm *form = context->screen.state;
    int seconds = seconds_shown(client_room_time_left(context->session.client));
    bool is_late = seconds > 0 && seconds <= HURRY_SECONDS;
    if (is_late && seconds != form->seconds_left) {
        audio_play(context->audio, SOUND_CLOCK_TICK);
    }
    form->seconds_left = seconds;
    if (seconds > 0) {
        Box box = cut_right(area, 110);
        ui_label(&context->ui, cut_right(&box, 52),
                 right_aligned(coloured(HEADING_STYLE, is_late ? EMBER : CREAM)), "%d", seconds);
        ui_icon(&context->ui, cut_right(&box, 40), 36, "hud/clock");
    }
}

static void show_count(Ui *ui, Box *area, const char *image, int count)
{
    Box box = cut_right(area, 104);
    ui_icon(ui, cut_left(&box, 40), 32, image);
    ui_label(ui, box, STRONG_STYLE, "%d", count);
}

static void show_kit(Ui *ui, Box box, const Run *run, const Runner *own)
{
    ui_well(ui, box);
    box = box_inset(box, 6);
    show_count(ui, &box, "item/ember", own->embers);
    if (run->stage > 0) {
        show_count(ui, &box, "hud/life", run->lives);
    }
    if (own->is_armed) {
        ui_icon(ui, cut_left(&box, 54), 42, short_text("weapon/%s", weapon_name(own->weapon)).text);
    }
    if (own->hearts > 0) {
        ui_icon(ui, cut_left(&box, 34), 28, "hud/heart");
        ui_label(ui, cut_left(&box, 34), STRONG_STYLE, "+%d", own->hearts);
    }
    if (own->charms) {
        run_view_charms(ui, narrowed(box, GAP), own->charms);
    } else {
        ui_label(ui, narrowed(box, GAP), NOTE_STYLE, "The charms that you take will hang here.");
    }
}

static void show_choosers(Context *context, Box box, const Run *run)
{
    const Roster *roster = client_roster(context->session.client);
    char names[RUN_PLAYERS_MAX * NAME_SIZE] = "";
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        if (run->runners[i].player != NO_PLAYER && !run_has_chosen(run, i)) {
            text_append(names, sizeof names, ", ", roster->members[run->runners[i].player].name);
        }
    }
    ui_label(&context->ui, box, NOTE_STYLE, "%s%s", *names ? "Still choosing: " : "", names);
}

static void offer_purchase(Context *context, Page *page, const Run *run, int runner,
                           ChoiceKind kind)
{
    Ui *ui = &context->ui;
    if (!chooser_is_offered(run, runner, kind)) {
        return;
    }
    const char *name = chooser_purchase_name(kind);
    bool is_allowed = run_allows(run, runner, (Choice){.kind = kind});
    Box box = cut_right(&page->footer, 280);
    cut_right(&page->footer, 14);
    if (ui_row(ui, box, name, false)) {
        choose(context, (Choice){.kind = kind});
    }
    box = narrowed(box, 14);
    ui_label(ui, cut_right(&box, 54), coloured(STRONG_STYLE, is_allowed ? AMBER : MIST), "%d",
             run_price(run, runner, kind));
    ui_icon(ui, cut_right(&box, 36), 28, "item/ember");
    ui_label(ui, box, coloured(STRONG_STYLE, is_allowed ? CREAM : MIST), "%s", name);
}

static void show_footer(Context *context, Page *page, const RunInfo *info, int runner)
{
    const Run *run = &info->run;
    offer_purchase(context, page, run, runner, CHOICE_HEART);
    offer_purchase(context, page, run, runner, CHOICE_REROLL);
    bool is_saved = info->is_kept && run->stage > 0 && client_session_owns_room(&context->session);
    if (page_exit(context, page, is_saved ? "Save & Leave" : "Leave")) {
        flow_signal(context, SIGNAL_ASK_LEAVE);
    }
    if (members_self(context)->is_spectator) {
        members_ask_to_watch(context, cut_right(&page->footer, 270));
    }
    // What others say comes up as notices.
    if (chat_box_is_offered(context)) {
        chat_box_field(context, page->footer);
    }
}

static void show_caption(Ui *ui, Box box, const RunInfo *info, int runner)
{
    const Run *run = &info->run;
    NightStage next = run_way(run, run->stage, 0);
    Twist twist = stage_twist(&next);
    int hearts = twist_blow_hearts(&twist, run_team_size(run));
    if (chooser_step(run, runner) == STEP_WAY && hearts > 1) {
        ui_label(ui, box, right_aligned(coloured(NOTE_STYLE, EMBER)),
                 "This late, a ghost's blow takes %d hearts.", hearts);
    } else {
        run_view_caption(ui, box, right_aligned(NOTE_STYLE), info);
    }
}

static void enter(Context *context)
{
    *(ChoosingForm *)context->screen.state = (ChoosingForm){0};
}

static void update_together(Context *context, const RunInfo *info)
{
    Ui *ui = &context->ui;
    ChoosingForm *form = context->screen.state;
    Box body = box_inset(page_panel(context, 1268, 710), -8);
    Box heading = cut_top(&body, ROUTE_HEIGHT);
    show_clock(context, &heading);
    if (info->run.stage > 0) {
        show_count(ui, &heading, "hud/life", info->run.lives);
    }
    run_view_route(ui, narrowed(heading, 20), &info->run);
    if (control_is_menu(ui->stroke.control)) {
        ui->stroke = (Stroke){0};
        flow_signal(context, SIGNAL_PAUSE);
    }
    choosing_together_show(context, body, form->choosers);
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    const RunInfo *info = run_view_info(context);
    if (context->couch.count > 1 && info && info->run.phase <= RUN_IN_STAGE) {
        update_together(context, info);
        return;
    }
    // A phone does without the route, so that the cards can be read without scrolling.
    bool has_route = context->input.device != DEVICE_TOUCH;
    Page page = {.body = page_panel(context, 1180, has_route ? 700 : 570)};
    if (!info || info->run.phase > RUN_IN_STAGE) {
        page_waiting(context, box_centre(page.body));
        if (page_wants_back(context)) {
            flow_signal(context, SIGNAL_ASK_LEAVE);
        }
        return;
    }
    const Run *run = &info->run;
    int runner = client_runner(context->session.client);
    if (runner != NO_RUNNER &&
        chooser_follow(first_chooser(context), &run->runners[runner], context->now)) {
        ui->focus = 0;
    }
    page.footer = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, GAP);
    if (has_route) {
        run_view_route(ui, cut_top(&page.body, ROUTE_HEIGHT), run);
    }
    Box heading = cut_top(&page.body, 62);
    show_clock(context, &heading);
    show_caption(ui, cut_right(&heading, 480), info, runner);
    ui_label(ui, heading, HEADING_STYLE, "%s", chooser_prompt(run, runner).text);
    Box kit = cut_bottom(&page.body, 54);
    cut_bottom(&page.body, 14);
    show_cards(context, page.body, run, runner);
    if (runner == NO_RUNNER || run_has_chosen(run, runner)) {
        show_choosers(context, kit, run);
    } else {
        show_kit(ui, kit, run, &run->runners[runner]);
    }
    show_footer(context, &page, info, runner);
}

const Screen CHOOSING_SCREEN = {
    .state.name = "Choosing",
    .state_size = sizeof(ChoosingForm),
    .enter = enter,
    .update = update,
    .scenery = SCENERY_BACKDROP,
    .deaf_seconds = 0.3F,
};
