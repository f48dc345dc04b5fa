// The Title, where every session ends and the command line takes effect.
#include "client/play/night_record.h"
#include "client/screens/game_form.h"
#include "client/screens/level_trial.h"
#include "client/screens/page.h"
#include "common/base/text.h"
#include "common/platform/features.h"

static const struct {
    const char *text;
    Signal signal;
} MENU[] = {
    {"Join a Game", SIGNAL_SERVERS}, {"How to Play", SIGNAL_INSTRUCTIONS},
    {"High Scores", SIGNAL_SCORES},  {"Replays", SIGNAL_REPLAYS},
    {"Journal", SIGNAL_JOURNAL},     {"Settings", SIGNAL_SETTINGS},
};

static void join_host(Context *context, const char *host, const char *room, bool is_browsing)
{
    SessionPlan plan = {.venue = VENUE_REMOTE,
                        .is_browsing = is_browsing,
                        .join = {.kind = room ? JOIN_NAMED : JOIN_PUBLIC, .mode = ANY_MODE},
                        .ticket = context->launch.ticket};
    context->launch.ticket = (Ticket){0};
    TEXT_COPY(plan.address, host);
    TEXT_COPY(plan.join.room, room ? room : "");
    flow_start_session(context, plan);
}

// A page cannot search for servers. It goes straight to the rooms of its own, if it has one.
static void offer(Context *context, Box *area, const char *text, Signal signal)
{
    if (signal != SIGNAL_SERVERS || platform_has(FEATURE_SOCKETS)) {
        if (ui_button(&context->ui, cut_row(area), text)) {
            flow_signal(context, signal);
        }
    } else if (context->launch.home && ui_button(&context->ui, cut_row(area), text)) {
        join_host(context, context->launch.home, NULL, true);
    }
}

// A link that gives a name leaves nothing to ask, and a replay or a trial needs none.
static bool is_owed_welcome(const Context *context)
{
    const Launch *launch = &context->launch;
    return !context->profile.is_welcomed && !launch->replay && !launch->level &&
           !(launch->host && launch->name);
}

static void enter(Context *context)
{
    if (is_owed_welcome(context)) {
        flow_signal(context, SIGNAL_WELCOME);
        return;
    }
    bool was_browsing = context->session.plan.is_browsing;
    client_session_end(&context->session);
    if (context->launch.host) {
        const Launch *launch = &context->launch;
        join_host(context, launch->host, launch->room, launch->ticket.is_valid && !launch->room);
    } else if (context->launch.replay) {
        context->replay = path_of(context->launch.replay);
        flow_signal(context, SIGNAL_WATCH);
    } else if (context->launch.level) {
        level_trial_begin(context, context->launch.level);
    } else if (context->launch.wants_to_host) {
        context->launch.wants_to_host = false;
        game_form_open(context);
        game_form_start(context, game_form_request(context, MODE_COOP), true);
    } else if (context->setup.reopens) {
        flow_signal(context, SIGNAL_PLAY);
    } else if (was_browsing && platform_has(FEATURE_SOCKETS)) {
        flow_signal(context, SIGNAL_SERVERS);
    }
    context->launch.host = context->launch.replay = context->launch.level = NULL;
    context->setup.reopens = false;
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    Box area = box_around((Point){CANVAS_WIDTH / 2.0F, 351}, 560, 664);
    bool is_night = night_is_main_game(context);
    bool is_touched = context->input.device == DEVICE_TOUCH;
    Box head = cut_top(&area, is_night ? 152 : 200);
    if (is_touched) {
        // Buttons of a thumb's height leave room for no more.
        ui_image(ui, cut_bottom(&head, 104), "logo");
    } else {
        Box motto = cut_bottom(&head, 30);
        ui_image(ui, head, "logo");
        ui_label(ui, motto, shadowed(centred(STYLE(FONT_TITLE, 24, CREAM))),
                 "Light every lantern before the clock runs out");
    }
    cut_top(&area, is_night ? 10 : 16);

    area = narrowed(area, 130);
    if (ui_button(ui, cut_top(&area, 62), is_night ? "The Long Night" : "Play")) {
        flow_signal(context, is_night ? SIGNAL_NIGHT : SIGNAL_PLAY);
    }
    cut_top(&area, 12);
    area = narrowed(area, 20);
    if (is_night) {
        offer(context, &area, "Other Games", SIGNAL_PLAY);
    }
    for (int i = 0; i < COUNT_OF(MENU); i++) {
        offer(context, &area, MENU[i].text, MENU[i].signal);
    }
    context->is_quitting |= platform_has(FEATURE_DESKTOP) && ui_button(ui, cut_row(&area), "Quit");

    Box foot = narrowed((Box){0, is_touched ? area.y : CANVAS_HEIGHT - 30, CANVAS_WIDTH, 26},
                        is_touched ? 370 : 20);
    ui_label(ui, cut_left(&foot, foot.w - 170), NOTE_STYLE, "Playing as %s",
             context_player_name(context));
    ui_label(ui, foot, right_aligned(NOTE_STYLE), "Version " GLOAM_VERSION);
}

const Screen TITLE_SCREEN = {
    .state.name = "Title",
    .enter = enter,
    .update = update,
    .scenery = SCENERY_BACKDROP,
};
