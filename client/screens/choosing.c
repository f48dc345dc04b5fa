// Choosing, before each stage of the Long Night: a weapon once, then charms, then the way on.
#include "client/screens/chat_box.h"
#include "client/screens/choice_cards.h"
#include "client/screens/members.h"
#include "common/defs/omen.h"

enum { CARD_GAP = 20, HURRY_SECONDS = 5 };

// New cards ignore presses for so long, which were meant for the last ones.
#define DEAF_TIME (300 * MILLISECOND)

typedef enum { STEP_WEAPON, STEP_CHARM, STEP_WAY } Step;

typedef struct {
    int dealt; // Tells one set of cards from the next.
    Micros deaf_until;
    int seconds_left;
} ChoosingForm;

static Step step_of(const Run *run, int runner)
{
    if (runner == NO_RUNNER) {
        return STEP_WAY;
    }
    if (!run->runners[runner].is_armed) {
        return STEP_WEAPON;
    }
    return run_offer(run, runner).count > 0 ? STEP_CHARM : STEP_WAY;
}

static void choose(Context *context, Choice choice, Sound sound)
{
    const ChoosingForm *form = context->screen.state;
    Client *client = context->session.client;
    int runner = client_runner(client);
    if (runner == NO_RUNNER || !run_allows(&client_run(client)->run, runner, choice)) {
        context->ui.feel = FEEL_REFUSE;
    } else if (context->now >= form->deaf_until) {
        audio_play(context->audio, sound);
        client_choose(client, choice);
    }
}

static void notice_new_cards(Context *context, const Runner *own)
{
    ChoosingForm *form = context->screen.state;
    int dealt = own->is_armed + own->picks + own->rerolls;
    if (dealt != form->dealt) {
        form->dealt = dealt;
        form->deaf_until = context->now + DEAF_TIME;
        context->ui.focus = 0;
    }
}

static void show_cards(Context *context, Box area, const Run *run, int runner)
{
    Ui *ui = &context->ui;
    Step step = step_of(run, runner);
    Offer offer = step == STEP_CHARM ? run_offer(run, runner) : (Offer){0};
    for (int i = 0; step == STEP_WEAPON && i < WEAPON_COUNT; i++) {
        if (weapon_card(ui, column_of(area, i, WEAPON_COUNT, CARD_GAP), i)) {
            choose(context, (Choice){CHOICE_WEAPON, i}, SOUND_PICKUP);
        }
    }
    for (int i = 0; i < offer.count; i++) {
        if (charm_card(ui, column_of(area, i, offer.count, CARD_GAP), offer.charms[i])) {
            choose(context, (Choice){CHOICE_CHARM, i}, SOUND_CHEST_OPENED);
        }
    }
    int ways = step == STEP_WAY ? run_way_count(run) : 0;
    area = ways == 1 ? narrowed(area, 220) : area;
    for (int i = 0; i < ways; i++) {
        bool is_chosen = runner != NO_RUNNER && run->runners[runner].vote == i;
        if (way_card(context, column_of(area, i, ways, CARD_GAP), run, i, is_chosen)) {
            choose(context, (Choice){CHOICE_WAY, i}, SOUND_MISSION_STARTED);
        }
    }
}

static ShortText prompt_for(const Run *run, int runner)
{
    if (runner == NO_RUNNER) {
        return (ShortText){"The Team Is Choosing"};
    }
    int owed = run_charms_owed(run, runner);
    switch (step_of(run, runner)) {
    case STEP_WEAPON:
        return (ShortText){"Take Up a Weapon"};
    case STEP_CHARM:
        return owed > 1 ? short_text("Take a Charm (%d to Go)", owed) : (ShortText){"Take a Charm"};
    default:
        if (run_has_chosen(run, runner)) {
            return (ShortText){"Waiting for the Others"};
        }
        return short_text("%s",
                          run_way_count(run) > 1 ? "Choose the Way On" : "Something Waits Ahead");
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
    const char *name = kind == CHOICE_HEART ? "Buy a Heart" : "Fresh Offer";
    bool is_allowed = run_allows(run, runner, (Choice){.kind = kind});
    Box box = cut_right(&page->footer, 280);
    cut_right(&page->footer, 14);
    if (ui_row(ui, box, name, false)) {
        choose(context, (Choice){.kind = kind}, SOUND_KEY);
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
    if (runner != NO_RUNNER && run->stage > 0) {
        if (run->runners[runner].hearts < HEARTS_BOUGHT_MAX) {
            offer_purchase(context, page, run, runner, CHOICE_HEART);
        }
        if (step_of(run, runner) == STEP_CHARM) {
            offer_purchase(context, page, run, runner, CHOICE_REROLL);
        }
    }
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
    if (step_of(run, runner) == STEP_WAY && hearts > 1) {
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

static void update(Context *context)
{
    Ui *ui = &context->ui;
    const RunInfo *info = run_view_info(context);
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
    if (runner != NO_RUNNER) {
        notice_new_cards(context, &run->runners[runner]);
    }
    page.footer = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, GAP);
    if (has_route) {
        run_view_route(ui, cut_top(&page.body, ROUTE_HEIGHT), run);
    }
    Box heading = cut_top(&page.body, 62);
    show_clock(context, &heading);
    show_caption(ui, cut_right(&heading, 480), info, runner);
    ui_label(ui, heading, HEADING_STYLE, "%s", prompt_for(run, runner).text);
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
