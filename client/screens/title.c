// The Title, where every visit ends and the command line takes effect.
#include "client/screens/page.h"
#include "client/screens/replays.h"
#include "common/base/text.h"

static const struct {
    const char *text;
    Signal signal;
} MENU[] = {
    {"Join a Game", SIGNAL_SERVERS}, {"How to Play", SIGNAL_INSTRUCTIONS},
    {"High Scores", SIGNAL_SCORES},  {"Replays", SIGNAL_REPLAYS},
    {"Settings", SIGNAL_SETTINGS},
};

static void join_host(App *app, const char *host, const char *room)
{
    VisitPlan plan = {.venue = VENUE_REMOTE,
                      .join = {.kind = room ? JOIN_NAMED : JOIN_PUBLIC, .mode = ANY_MODE}};
    TEXT_COPY(plan.address, host);
    TEXT_COPY(plan.join.room, room ? room : "");
    flow_visit(app, plan);
}

static void enter(void *owner)
{
    App *app = owner;
    visit_end(&app->visit);
    if (app->launch.host) {
        join_host(app, app->launch.host, app->launch.room);
    } else if (app->launch.replay) {
        replays_watch(app, app->launch.replay);
    } else if (app->forms.game.reopens) {
        flow_signal(app, SIGNAL_PLAY);
    } else if (app->forms.servers.reopens) {
        flow_signal(app, SIGNAL_SERVERS);
    }
    app->launch.host = app->launch.replay = NULL;
    app->forms.game.reopens = app->forms.servers.reopens = false;
}

static void update(void *owner)
{
    App *app = owner;
    Ui *ui = &app->ui;
    Box area = box_around((Point){CANVAS_WIDTH / 2.0F, 348}, 560, 650);
    ui_image(ui, cut_top(&area, 180), "logo");
    ui_label(ui, cut_top(&area, 30), shadowed(centred(STYLE(FONT_TITLE, 24, CREAM))),
             "Light every lantern before the clock runs out");
    cut_top(&area, 34);

    area = narrowed(area, 130);
    if (ui_button(ui, cut_top(&area, 62), "Play")) {
        flow_signal(app, SIGNAL_PLAY);
    }
    cut_top(&area, 14);
    area = narrowed(area, 20);
    for (int i = 0; i < COUNT_OF(MENU); i++) {
        if (ui_button(ui, cut_row(&area), MENU[i].text)) {
            flow_signal(app, MENU[i].signal);
        }
    }
    app->is_quitting |= ui_button(ui, cut_row(&area), "Quit");

    Box foot = {20, CANVAS_HEIGHT - 30, CANVAS_WIDTH - 40, 26};
    ui_label(ui, cut_left(&foot, 460), NOTE_STYLE, "Playing as %s", app_player_name(app));
    ui_label(ui, cut_right(&foot, 200), right_aligned(NOTE_STYLE), "Version " GLOAM_VERSION);
}

const Screen TITLE_SCREEN = {
    .state = {.name = "Title", .enter = enter, .update = update},
    .scenery = SCENERY_BACKDROP,
};
