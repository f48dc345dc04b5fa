// Hosting over the internet, and finding games there, by each kind of hands. Real servers run in a
// network namespace.
#include <stdlib.h>
#include <unistd.h>

#include "client/screens/flow.h"
#include "common/base/text.h"
#include "common/platform/clock.h"
#include "server/host/host.h"
#include "server/host/levels.h"
#include "tests/client/virtual_couch.h"
#include "tests/support/namespace.h"

#define POINT "127.0.0.1:28000"

// The first is the meeting point, and the others ask to be on its list.
static Host *serve(Rig *rig, int number, const char *name, const char *password)
{
    Config *config = config_new();
    config->port = 28000 + number;
    config->data_dir = *rig->home;
    config->serves_web = false;
    config->internet.is_meeting_point = number == 0;
    config->internet.is_listed = number > 0;
    TEXT_COPY(config->internet.meet, number > 0 ? POINT : "");
    TEXT_COPY(config->settings.name, name);
    TEXT_COPY(config->settings.password, password);
    Error error;
    Identity identity = identity_new();
    Host *host =
        host_open(config, levels_open(config, (Warnings){0}, &error), &identity, &rig->log, &error);
    free(config);
    assert_non_null(host);
    host_start(host);
    while (number > 0 && host_reach(host, NULL).reach.audience == AUDIENCE_PENDING) {
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }
    return host;
}

static void open_on_a_real_network(Rig *rig)
{
    close(namespace_enter_new());
    rig_open(rig);
    rig->context->session.connector = NULL;
}

static void host_over_the_internet(Rig *rig)
{
    Host *point = serve(rig, 0, "Point", "");
    TEXT_COPY(rig->context->profile.meeting_point, " gloam://" POINT "/ ");
    flow_start_session(rig->context,
                       (SessionPlan){VENUE_HOSTED, .join = {.kind = JOIN_CREATE, .room = "Porch"}});
    rig_await(rig, SCREEN_LOBBY);
    assert_non_null(rig_find(rig, "This network"));
    assert_null(rig_find(rig, POINT));

    go_to(rig, "Who Can Join", SCREEN_HOSTING);
    choose(rig, "Host over the internet");
    rig_await_text(rig, "Friends anywhere can join");
    rig_inspect(rig);
    go_to(rig, "Back", SCREEN_LOBBY);
    rig_await_text(rig, "http://" POINT "/#…");
    assert_non_null(rig_find(rig, "From anywhere"));

    go_to(rig, "Who Can Join", SCREEN_HOSTING);
    choose(rig, "Host over the internet");
    rig_await_text(rig, "Only friends on this network");
    host_close(point, "");
}

static void a_host_opens_the_game_to_the_internet_by_keyboard(void **state)
{
    open_on_a_real_network(*state);
    host_over_the_internet(*state);
}

static void a_host_opens_the_game_to_the_internet_by_pad(void **state)
{
    open_on_a_real_network(*state);
    plug_in_pad(*state);
    host_over_the_internet(*state);
}

static void a_host_opens_the_game_to_the_internet_by_touch(void **state)
{
    ((Rig *)*state)->has_phone = true;
    open_on_a_real_network(*state);
    host_over_the_internet(*state);
}

static void playing_on_a_meeting_point_brings_its_public_list(void **state)
{
    Rig *rig = *state;
    open_on_a_real_network(rig);
    Host *hosts[3] = {serve(rig, 0, "Point", "")};
    hosts[1] = serve(rig, 1, "Open House", "");
    hosts[2] = serve(rig, 2, "Locked Cellar", "key");
    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    assert_null(rig_find(rig, "Public"));

    flow_start_session(rig->context, (SessionPlan){VENUE_REMOTE, "http://" POINT "/?room=Top+Floor",
                                                   .is_browsing = true});
    rig_await(rig, SCREEN_LOBBY);
    assert_non_null(rig_find(rig, "Top Floor"));
    assert_string_equal(rig->context->profile.meeting_point, POINT);

    SessionPlan invited = {VENUE_REMOTE, .join = {.mode = MODE_VERSUS}};
    TEXT_COPY(invited.address, host_reach(hosts[1], NULL).invite.text);
    flow_start_session(rig->context, invited);
    rig_await(rig, SCREEN_GAME_ACTIVE);
    flow_signal(rig->context, SIGNAL_LEAVE);
    rig_await(rig, SCREEN_TITLE);
    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    choose(rig, "Recent");
    rig_await_text(rig, "Invite via 127.0.0.1");

    choose(rig, "Public");
    rig_await_text(rig, "Open House");
    rig_await_text(rig, "Locked Cellar");
    rig_inspect(rig);
    choose(rig, "Open to me");
    assert_null(rig_find(rig, "Locked Cellar"));
    assert_non_null(rig_find(rig, "Open House"));
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        host_close(hosts[i], "");
    }
}

static void four_play_hosting_and_then_by_an_invite_to_a_locked_server(void **state)
{
    Rig *rig = *state;
    open_on_a_real_network(rig);
    Host *hosts[2] = {serve(rig, 0, "Point", "")};
    hosts[1] = serve(rig, 1, "Locked Cellar", "key");
    flow_start_session(rig->context, (SessionPlan){VENUE_HOSTED, .join = {.kind = JOIN_CREATE}});
    rig_await(rig, SCREEN_LOBBY);
    Hands hands[SEATS_MAX] = {0};
    couch_gather(rig, hands, SEATS_MAX);
    couch_await_seats(rig, SEATS_MAX);

    SessionPlan invited = {VENUE_REMOTE, .password = "key", .join = {.mode = MODE_VERSUS}};
    TEXT_COPY(invited.address, host_reach(hosts[1], NULL).invite.text);
    flow_start_session(rig->context, invited);
    couch_await_seats(rig, SEATS_MAX);
    rig_await_room(rig, ROOM_RUNNING);

    assert_int_equal(client_session_room(&rig->context->session)->summary.people, SEATS_MAX);
    for (int i = 0; i < SEATS_MAX; i++) {
        hands_unplug(&hands[i]);
    }
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        host_close(hosts[i], "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_host_opens_the_game_to_the_internet_by_keyboard),
        RIG_TEST(a_host_opens_the_game_to_the_internet_by_pad),
        RIG_TEST(a_host_opens_the_game_to_the_internet_by_touch),
        RIG_TEST(playing_on_a_meeting_point_brings_its_public_list),
        RIG_TEST(four_play_hosting_and_then_by_an_invite_to_a_locked_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
