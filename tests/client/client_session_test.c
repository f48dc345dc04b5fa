// The real client joining, hosting, and being turned away.
#include <unistd.h>

#include "client/screens/flow.h"
#include "tests/client/virtual_input.h"
#include "tests/support/namespace.h"

static const JoinRequest ANY_PUBLIC_ROOM = {.kind = JOIN_PUBLIC, .mode = ANY_MODE};

static void assert_turned_away(Rig *rig, const char *cause)
{
    rig_await(rig, SCREEN_DISCONNECTED);
    assert_non_null(rig_find(rig, cause));
}

static void a_host_and_a_room_on_the_command_line_lead_straight_there(void **state)
{
    Rig *rig = *state;

    rig_launch(rig, (Launch){.host = FAR_SERVER, .room = "Cellar", .name = "Wick"});

    rig_await(rig, SCREEN_LOBBY);
    assert_non_null(rig_find(rig, "Cellar"));
    assert_non_null(rig_find(rig, "Wick"));
    assert_string_equal(rig->context->profile.name, "Lamplighter");
    assert_string_equal(rig->context->profile.recent.items[0], FAR_SERVER);
}

static void a_silent_server_is_named_and_can_be_tried_again(void **state)
{
    Rig *rig = *state;
    rig->conditions.loss_percent = 100;

    rig_launch(rig, (Launch){.host = FAR_SERVER});

    assert_turned_away(rig, close_reason_text(CLOSE_SILENT));
    assert_int_equal(rig->context->profile.recent.count, 0);
    rig->conditions.loss_percent = 0;
    go_to(rig, "Try Again", SCREEN_GAME_ACTIVE);
}

static void finishing_the_training_leads_on_to_coop(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    rig->context->setup.mode = MODE_TRAINING;
    JoinRequest training = {.kind = JOIN_CREATE, .mode = MODE_TRAINING, .starts_at_once = true};
    flow_start_session(rig->context, (SessionPlan){VENUE_REMOTE, FAR_SERVER, .join = training});
    rig_await_room(rig, ROOM_RUNNING);
    hold(rig, KEY(D), true);
    rig_run(rig, 2 * SECOND);
    hold(rig, KEY(D), false);
    tap(rig, KEY(SPACE));
    hold(rig, KEY(L), true);
    rig_await(rig, SCREEN_GAME_OVER);
    hold(rig, KEY(L), false);

    press_accept(rig);

    rig_await(rig, SCREEN_NEW_GAME);
    assert_int_equal(rig->context->setup.mode, MODE_COOP);
}

static void a_full_server_says_so(void **state)
{
    Rig *rig = *state;
    rig->settings.max_players = 1;
    rig_serve(rig);
    rig_open(rig);
    rig_add_friend(rig, ANY_PUBLIC_ROOM);

    rig_launch(rig, (Launch){.host = FAR_SERVER});

    assert_turned_away(rig, "full");
}

// The first message of the handshake opens with the version.
static void alter_version(void *context, bool is_to_server, Channel channel, uint8_t *bytes,
                          size_t size)
{
    (void)context;
    if (is_to_server && channel == CHANNEL_CONTROL && size > 1) {
        bytes[1]++;
    }
}

static void another_version_says_so(void **state)
{
    Rig *rig = *state;
    sim_net_tap(rig->net, alter_version, NULL);

    rig_launch(rig, (Launch){.host = FAR_SERVER});

    assert_turned_away(rig, close_reason_text(CLOSE_VERSION));
}

static void a_spectator_follows_a_player_and_then_joins_in(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    rig_add_friend(rig, ANY_PUBLIC_ROOM);
    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    fill_in(rig, "Type an address: host or host:port", FAR_SERVER);
    go_to(rig, "Join", SCREEN_ROOMS);

    choose(rig, "Only watch");
    go_to(rig, "Quick Play", SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);
    rig_await_text(rig, "Watching Zoë");
    rig_inspect(rig);

    go_back(rig);
    go_to(rig, "Players", SCREEN_PLAYERS);
    assert_non_null(rig_find(rig, "Following"));
    assert_null(rig_find(rig, "Vote Kick"));
    go_back(rig);
    choose(rig, "Only watch");
    rig_run(rig, 2 * SECOND);
    const Playfield *field = &rig->context->playfield;
    assert_int_equal(field->viewer, client_session_room(&rig->context->session)->you);

    go_to(rig, "Players", SCREEN_PLAYERS);
    choose(rig, "Vote Kick");
    rig_run(rig, SECOND / 2);
    assert_contains(field->chat[field->chat_count - 1].text, "votes to kick Zoë");
}

static void the_owner_chooses_a_side_and_bots_in_the_lobby(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    rig_add_friend(rig, (JoinRequest){.kind = JOIN_CREATE, .room = "Yard", .mode = MODE_VERSUS});
    rig_launch(rig, (Launch){.host = FAR_SERVER, .room = "Yard"});
    rig_await(rig, SCREEN_LOBBY);
    const RoomInfo *room = client_session_room(&rig->context->session);
    assert_false(room->settings[SETTING_FILL_TO].is_yours);
    client_request(rig->friend, REQUEST_LEAVE, 0);
    rig_run(rig, SECOND);
    assert_true(room->settings[SETTING_FILL_TO].is_yours);

    choose(rig, "Side");
    rig_await_text(rig, "Sun");
    focus_on(rig, "Bots");
    tap(rig, KEY(LEFT));

    rig_await_text(rig, "and 56 more");
    rig_inspect(rig);
    go_to(rig, "Players", SCREEN_PLAYERS);
    tap(rig, KEY(PAGEDOWN));
    assert_non_null(rig_find(rig, "2 of 11"));
}

// The rest use real sockets, in a network of their own that leads nowhere.

static void an_unknown_host_is_named(void **state)
{
    close(namespace_enter_new());

    rig_launch(*state, (Launch){.host = "nowhere.invalid"});

    assert_turned_away(*state, "nowhere.invalid");
}

static void enter_a_lan(void)
{
    close(namespace_enter_new());
    RUN_IP("link", "add", "near", "type", "veth", "peer", "name", "far");
    RUN_IP("address", "add", "10.9.8.7/24", "broadcast", "+", "dev", "near");
    RUN_IP("link", "set", "far", "up");
    RUN_IP("link", "set", "near", "up");
}

static void a_hosts_lobby_shows_the_address_for_friends(void **state)
{
    Rig *rig = *state;
    enter_a_lan();
    rig_open(rig);

    press_accept(rig);
    go_to(rig, "Host for Friends", SCREEN_LOBBY);

    assert_non_null(rig_find(rig, "10.9.8.7:27415"));
    go_back(rig);
    rig_await(rig, SCREEN_CONFIRM_LEAVE);
    go_to(rig, "End Game", SCREEN_TITLE);
    assert_null(rig->context->session.embedded);
}

static void the_browser_finds_a_game_on_the_lan_and_keeps_it(void **state)
{
    Rig *rig = *state;
    enter_a_lan();
    Error error;
    rig_open(rig);
    Embedded *host = embedded_start(&(EmbeddedOptions){"Zoë", .data_folder = rig->home->text,
                                                       .secret = rig->context->keys.secrets[0]},
                                    &error);
    rig->context->searches_lan = true;
    rig->context->session.connector = NULL;

    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    rig_await_text(rig, "0 playing");
    rig_inspect(rig);
    choose(rig, "Keep");
    choose(rig, "Favourites");
    assert_int_equal(rig->context->profile.favourites.count, 1);
    go_to(rig, rig->context->profile.favourites.items[0], SCREEN_ROOMS);

    assert_non_null(rig_find(rig, "Zoë"));
    embedded_stop(host);
    assert_turned_away(rig, "The host has ended the game.");
}

TEST(the_program_has_help_a_version_and_exits_2_on_bad_usage)
{
    static const struct {
        const char *flag, *output;
        int status;
    } RUNS[] = {{"--help", "usage: gloam", 0},
                {"--version", "gloam " GLOAM_VERSION, 0},
                {"--nope", "--nope", 2}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Process *process = process_run(WORDS(BUILD_DIR "/gloam", RUNS[i].flag), RUNS[i].status);
        assert_contains(process_output(process), RUNS[i].output);
        process_free(process);
    }
}

static void joining_by_address_shows_the_message_of_the_day(void **state)
{
    Rig *rig = *state;

    rig_launch(rig, (Launch){.host = FAR_SERVER, .room = "Cellar"});
    rig_await(rig, SCREEN_LOBBY);
    assert_non_null(rig_find(rig, rig->settings.motd));

    rig_launch(rig, (Launch){.host = FAR_SERVER});
    rig_await(rig, SCREEN_GAME_ACTIVE);
    assert_string_equal(rig->context->playfield.chat[0].text, rig->settings.motd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_has_help_a_version_and_exits_2_on_bad_usage),
        RIG_TEST(a_host_and_a_room_on_the_command_line_lead_straight_there),
        RIG_TEST(a_silent_server_is_named_and_can_be_tried_again),
        RIG_TEST(finishing_the_training_leads_on_to_coop),
        RIG_TEST(a_full_server_says_so),
        RIG_TEST(another_version_says_so),
        RIG_TEST(a_spectator_follows_a_player_and_then_joins_in),
        RIG_TEST(the_owner_chooses_a_side_and_bots_in_the_lobby),
        RIG_TEST(an_unknown_host_is_named),
        RIG_TEST(a_hosts_lobby_shows_the_address_for_friends),
        RIG_TEST(the_browser_finds_a_game_on_the_lan_and_keeps_it),
        RIG_TEST(joining_by_address_shows_the_message_of_the_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
