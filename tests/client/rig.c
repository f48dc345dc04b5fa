#include "tests/client/rig.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/entropy.h"
#include "tests/client/virtual_input.h"
#include "tests/support/scratch.h"

#define PATIENCE (120 * SECOND)

enum { WINNABLE_LEVELS = 8, CLIENT_HOST = 0x0A000002 };

// A corridor, with a lantern three tiles to the right of the spawn.
static void write_level(const Path *folder, const char *mode, int number)
{
    char name[32];
    char json[1024];
    snprintf(name, sizeof name, "%s-%d.tmj", mode, number);
    snprintf(json, sizeof json,
             "{\"orientation\":\"orthogonal\",\"width\":6,\"height\":3,\"tilewidth\":10,"
             "\"tileheight\":10,\"properties\":[{\"name\":\"clock\",\"value\":%d},"
             "{\"name\":\"title\",\"value\":\"The Short Walk\"},"
             "{\"name\":\"modes\",\"value\":\"%s\"}],\"layers\":["
             "{\"type\":\"tilelayer\",\"name\":\"walls\",\"width\":6,\"height\":3,"
             "\"data\":[1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,1]},"
             "{\"type\":\"objectgroup\",\"objects\":[{\"type\":\"spawn\",\"x\":15,\"y\":15},"
             "{\"type\":\"lantern\",\"x\":45,\"y\":15}]}]}",
             number <= WINNABLE_LEVELS ? 100 : 2, mode);
    scratch_write(folder, name, json);
}

int rig_setup(void **state)
{
    Rig *rig = NEW(Rig);
    if (scratch_setup((void **)&rig->home) != 0) {
        free(rig);
        return -1;
    }
    *state = rig;
    setenv("XDG_CONFIG_HOME", rig->home->text, true);
    setenv("XDG_DATA_HOME", rig->home->text, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    for (int number = 1; number <= WINNABLE_LEVELS + 1; number++) {
        write_level(rig->home, "coop", number);
    }
    write_level(rig->home, "training", 1);
    Error error;
    rig->catalogue = catalogue_open(rig->home->text, NULL, (Warnings){0}, &error);
    // ENet has one clock for the whole program, which a server on its own thread sets too.
    rig->now = clock_now();
    rig->settings = (ServerSettings){.name = "The Lamp Room",
                                     .motd = "Be kind, and mind the snuffer.",
                                     .max_players = 16,
                                     .snapshot_rate = 30,
                                     .allows_private_rooms = true};
    rig_serve(rig);
    return folder_make(path_of_user_config().text, &error) ? 0 : -1;
}

static void close_app(Rig *rig)
{
    if (rig->app) {
        for (int i = 0; i < COUNT_OF(rig->rows_followed); i++) {
            rig->rows_followed[i] |= rig->app->stack.rows_followed[i];
        }
        app_free(rig->app);
    }
    rig->app = NULL;
    rig->pad = NULL;
}

static void close_server(Rig *rig)
{
    client_free(rig->friend);
    rig->friend = NULL;
    if (rig->server) {
        server_free(rig->server);
        transport_free(rig->transport);
        sim_net_free(rig->net);
    }
}

int rig_teardown(void **state)
{
    Rig *rig = *state;
    close_app(rig);
    close_server(rig);
    catalogue_close(rig->catalogue);
    int result = scratch_teardown((void **)&rig->home);
    free(rig);
    return result;
}

Path rig_settings_path(const Rig *rig)
{
    return path_join(rig->home->text, "gloam/settings.json");
}

void rig_write_settings(const Rig *rig, const char *json)
{
    scratch_write(rig->home, "gloam/settings.json", json);
}

static Transport *connector(void *context, const Destination *server, Error *error)
{
    (void)server;
    (void)error;
    Rig *rig = context;
    return sim_net_connect(rig->net, CLIENT_HOST, &rig->conditions);
}

static void queue_scores(void *context, const ScoreJob *job)
{
    Rig *rig = context;
    rig->score_job = *job;
    rig->has_score_job = true;
}

static void answer_scores(Rig *rig)
{
    rig->has_score_job = false;
    const ScoreJob *job = &rig->score_job;
    rig->scores.key = job->key;
    bool is_new = job->game && job->game != rig->last_game;
    rig->scores.count += is_new && rig->scores.count < SCORE_ROWS_MAX;
    rig->scores.yours = job->game ? rig->scores.count - 1 : -1;
    if (job->game) {
        rig->last_game = job->game;
        rig->scores.rows[rig->scores.yours] = job->row;
    }
    server_scores_done(rig->server, &rig->score_job, &rig->scores, NULL);
}

void rig_serve(Rig *rig)
{
    close_server(rig);
    Identity identity = identity_new();
    rig->net = sim_net_new(1);
    rig->transport = seal_server(sim_net_listen(rig->net, 32), &identity);
    rig->server = server_new(&(ServerSetup){&rig->settings,
                                            rig->transport,
                                            rig->catalogue,
                                            &rig->log,
                                            {.context = rig, .scores = queue_scores},
                                            1,
                                            entropy_fill});
}

void rig_add_friend(Rig *rig, JoinRequest request)
{
    ClientOptions options = {.name = "Zoë", .connector = connector, .connector_context = rig};
    TEXT_COPY(options.password, rig->settings.password);
    rig->friend = client_new(&options, rig->now);
    client_join(rig->friend, &request);
    rig_run(rig, SECOND / 2);
    assert_int_equal(client_state(rig->friend), CLIENT_IN_ROOM);
}

void rig_launch(Rig *rig, Launch launch)
{
    bool had_pad = rig->pad != NULL;
    close_app(rig);
    Error error;
    rig->app = app_new(&launch, rig->now, &error);
    if (!rig->app) {
        fail_msg("%s", error.text);
        return;
    }
    rig->context = &rig->app->context;
    rig->context->searches_lan = false;
    rig->context->session.connector = connector;
    rig->context->session.connector_context = rig;
    rig->context->profile.is_welcomed |= !rig->is_newcomer;
    if (rig->has_phone) {
        pick_up_phone(rig);
    }
    if (had_pad) {
        plug_in_pad(rig);
    }
}

void rig_open(Rig *rig)
{
    if (!file_exists(rig_settings_path(rig).text)) {
        rig_write_settings(rig, "{\"seen_intro\": true}");
    }
    rig_launch(rig, (Launch){0});
    rig_await(rig, SCREEN_TITLE);
}

void rig_frame(Rig *rig)
{
    // Threads and real sockets keep real time.
    const ClientSession *session = &rig->context->session;
    const RoomInfo *room = client_session_room(session);
    bool may_read_scores = session->solo && (!room || room->summary.state > ROOM_PAUSED);
    if (session->embedded || session->lookup || may_read_scores || !session->connector) {
        clock_sleep_until(clock_now() + ticks_to_micros(1));
    }
    rig->now += ticks_to_micros(1) + 1;
    server_tick(rig->server, rig->now);
    if (rig->has_score_job) {
        answer_scores(rig);
    }
    if (rig->friend) {
        client_update(rig->friend, rig->now);
        for (int due = client_commands_due(rig->friend); due > 0; due--) {
            client_command(rig->friend, (Command){0});
        }
    }
    app_update(rig->app, rig->now);
}

void rig_run(Rig *rig, Micros time)
{
    for (Micros end = rig->now + time; rig->now < end;) {
        rig_frame(rig);
    }
}

const Widget *rig_find(const Rig *rig, const char *part)
{
    const Ui *ui = &rig->context->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (strstr(widget->text, part) || strstr(widget->value, part)) {
            return widget;
        }
    }
    return NULL;
}

static void wait_a_frame(Rig *rig, Micros since, const char *wanted)
{
    if (rig->now - since > PATIENCE) {
        fail_msg("waited for %s, but am on %s", wanted, stack_top(&rig->app->stack)->state.name);
    }
    rig_frame(rig);
}

void rig_await_text(Rig *rig, const char *part)
{
    for (Micros since = rig->now; !rig_find(rig, part);) {
        wait_a_frame(rig, since, part);
    }
}

void rig_await_room(Rig *rig, RoomState state)
{
    const ClientSession *session = &rig->context->session;
    for (Micros since = rig->now; !client_session_room(session) ||
                                  client_session_room(session)->summary.state != (int32_t)state;) {
        wait_a_frame(rig, since, "the room");
    }
}

void rig_await(Rig *rig, ScreenId screen)
{
    for (Micros since = rig->now; stack_top_id(&rig->app->stack) != screen;) {
        wait_a_frame(rig, since, screen_at(screen)->state.name);
    }
    while (rig->now < rig->app->stack.deaf_until) {
        rig_frame(rig);
    }
    rig_inspect(rig);
}
