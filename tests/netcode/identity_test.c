// Players' keys, and what follows them: sanctions, votes, held places, scores and roles.
#include "client/net/state.h"
#include "client/net/ticket.h"
#include "common/base/text.h"
#include "server/handlers/community.h"
#include "server/room/fairness.h"
#include "server/room/votes.h"
#include "tests/netcode/fixture.h"

enum { HOME = 0x0A000001, AWAY = 0x0A000002, ELSEWHERE = 0x0A000003 };

static const JoinRequest VERSUS = {.kind = JOIN_PUBLIC, .mode = MODE_VERSUS};
static const JoinRequest DEN = {.kind = JOIN_NAMED, .room = "den", .mode = MODE_VERSUS};

// `machine` stands for a secret.
typedef struct {
    uint8_t machine;
    uint32_t host;
    int seat;
} Who;

static TestClient *come(Testbed *testbed, Who who, JoinRequest join)
{
    ClientOptions options = {.secret = {{who.machine}}, .seat = who.seat};
    TEXT_COPY(options.name, short_text("P%d-%d", who.machine, who.seat).text);
    testbed->next_host = who.host;
    TestClient *test_client = testbed_connect(testbed, options, FAIR);
    client_join(test_client->client, &join);
    testbed_run(testbed, SECOND);
    return test_client;
}

static TestClient *come_in(Testbed *testbed, Who who, JoinRequest join)
{
    TestClient *test_client = come(testbed, who, join);
    assert_int_equal(client_state(test_client->client), CLIENT_IN_ROOM);
    return test_client;
}

static void expect_refusal(Testbed *testbed, Who who, const char *part)
{
    expect_problem(come(testbed, who, DEN), CLIENT_CLOSED, part);
}

static void appoint(Testbed *testbed, const char *name, Role role)
{
    PersonReport report;
    assert_true(server_find_person(testbed->server, name, true, &report, &(Error){0}));
    report.person.role = role;
    server_appoint(testbed->server, &report.person);
    testbed_run(testbed, 100 * MILLISECOND);
}

static void a_key_is_the_same_on_each_visit_and_differs_for_each_server(void **state)
{
    Testbed *testbed = *state;
    PlayerKey first = test_client_session(come_in(testbed, (Who){1, HOME, 0}, DEN))->key;
    Session *second = test_client_session(come_in(testbed, (Who){1, AWAY, 3}, DEN));
    assert_true(player_key_equal(&first, &second->key));
    assert_int_equal(second->seat, 3);

    testbed_replace_server(testbed);
    assert_false(player_key_equal(
        &first, &test_client_session(come_in(testbed, (Who){1, HOME, 0}, DEN))->key));
}

static void replay_first_hello(void *context, int peer, Packet *packet)
{
    (void)peer;
    Packet *first = context;
    if (packet->channel == CHANNEL_CONTROL && packet->bytes[0] == MESSAGE_HELLO) {
        *first = first->size ? *first : *packet;
        *packet = *first;
    }
}

static void a_proof_holds_only_on_its_own_connection(void **state)
{
    Testbed *testbed = *state;
    Packet first = {0};
    testbed->spy = (Spy){.incoming = replay_first_hello, .context = &first};
    come_in(testbed, (Who){1, HOME, 0}, DEN);
    expect_refusal(testbed, (Who){2, HOME, 0}, "does not hold");
    testbed->spy = (Spy){0};
}

// A pair of keys with one tag takes minutes to find, and one could then hide behind the other.
static void no_two_keys_have_one_tag(void **state)
{
    Testbed *testbed = *state;
    for (uint8_t machine = 1; machine <= 2; machine++) {
        PlayerKey twin = player_key_at(&(PlayerSecret){{machine}}, &testbed->identity.key);
        memset(twin.bytes + KEY_TAG_DIGITS / 2, machine == 1 ? 0 : 0xFF, 8);
        persons_meet(&testbed->server->persons, &twin, server_date(testbed->server));
        expect_refusal(testbed, (Who){machine, HOME, 0}, "same digits");
    }
    come_in(testbed, (Who){3, HOME, 0}, DEN);
}

static void a_name_cannot_steer_a_command_to_anothers_id(void **state)
{
    Testbed *testbed = *state;
    const Session *innocent = test_client_session(come_in(testbed, (Who){1, HOME, 0}, DEN));
    ShortText id = short_text("%d", (int)innocent->id);
    PersonReport report;
    Error error;
    assert_true(server_find_person(testbed->server, id.text, false, &report, &error));

    enter(testbed, id.text, DEN);
    assert_false(server_find_person(testbed->server, id.text, false, &report, &error));
    KeyTag tag = player_key_tag(&innocent->key);
    assert_contains(error.text, tag.text);
    enter(testbed, tag.text, DEN);
    assert_true(server_find_person(testbed->server, tag.text, false, &report, &error));
    assert_true(player_key_equal(&report.person.key, &innocent->key));
}

static void a_ban_takes_all_seats_and_fresh_keys_and_spares_the_household(void **state)
{
    Testbed *testbed = *state;
    TestClient *pest = come_in(testbed, (Who){1, HOME, 0}, DEN);
    TestClient *couch = come_in(testbed, (Who){1, HOME, 1}, DEN);
    TestClient *sister = come_in(testbed, (Who){2, HOME, 0}, DEN);
    test_client_leave(come_in(testbed, (Who){3, HOME, 0}, DEN));
    testbed_run(testbed, SECOND);

    impose(pest, SANCTION_BAN, 60);

    expect_problem(pest, CLIENT_CLOSED, "You are banned from this server for a minute.");
    expect_problem(couch, CLIENT_CLOSED, "You are banned");
    assert_int_equal(client_state(sister->client), CLIENT_IN_ROOM);
    test_client_leave(sister);
    come_in(testbed, (Who){2, HOME, 0}, DEN);
    expect_refusal(testbed, (Who){1, AWAY, 2}, "You are banned");
    expect_refusal(testbed, (Who){4, HOME, 0}, "Someone at your address");
    expect_refusal(testbed, (Who){3, HOME, 0}, "Someone at your address"); // Made in advance.
    appoint(testbed, "P4-0", ROLE_MEMBER);
    come_in(testbed, (Who){4, HOME, 0}, DEN);

    testbed_run(testbed, 60 * SECOND);
    come_in(testbed, (Who){1, HOME, 0}, DEN);
}

static Person *person_of(const TestClient *test_client)
{
    return test_client_session(test_client)->person;
}

static void only_time_spent_playing_counts_and_once_for_all_seats(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    TestClient *idler = come_in(testbed, (Who){2, HOME, 0}, DEN);
    come_in(testbed, (Who){2, HOME, 1}, DEN);
    testbed_run(testbed, 5 * SECOND);
    assert_int_equal(person_of(idler)->seconds_played, 0);

    play(owner, corridor_level());
    testbed_run(testbed, 20 * SECOND);
    assert_in_range(person_of(idler)->seconds_played, 19, 21);
    testbed_run(testbed, 60 * SECOND);
    assert_int_equal(room_state_of(owner), ROOM_RUNNING);
    assert_in_range(person_of(idler)->seconds_played, 58, 61);
}

static void five_minutes_of_play_make_a_key_known_for_later_sanctions_only(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    impose(come_in(testbed, (Who){1, HOME, 0}, DEN), SANCTION_MUTE, 0);
    TestClient *regular = come_in(testbed, (Who){3, AWAY, 0}, DEN);
    person_of(regular)->seconds_played = SECONDS_TO_BE_KNOWN - 10;
    play(owner, corridor_level());
    testbed_run(testbed, 5 * SECOND);
    assert_int_equal(person_of(regular)->known_since, 0);
    testbed_run(testbed, 10 * SECOND);
    assert_int_not_equal(person_of(regular)->known_since, 0);
    test_client_leave(regular);

    TestClient *moved = come_in(testbed, (Who){3, HOME, 0}, DEN);
    client_chat(moved->client, "me again");
    assert_false(has_heard(owner, "me again"));
    assert_true(has_heard(moved, "Someone at your address is muted"));
    test_client_leave(moved);
    impose(come_in(testbed, (Who){4, AWAY, 0}, DEN), SANCTION_BAN, 0);
    come_in(testbed, (Who){3, AWAY, 0}, DEN);
}

static void a_key_made_under_a_mute_does_not_play_its_way_round_the_next_sanction(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    TestClient *pest = come_in(testbed, (Who){1, HOME, 0}, DEN);
    impose(pest, SANCTION_MUTE, 0);
    TestClient *fresh = come_in(testbed, (Who){2, HOME, 0}, DEN);
    person_of(fresh)->seconds_played = SECONDS_TO_BE_KNOWN;
    play(owner, corridor_level());
    testbed_run(testbed, 3 * SECOND);

    impose(pest, SANCTION_BAN, 0);
    expect_problem(fresh, CLIENT_CLOSED, "Someone at your address is banned");
}

static void spare_keys_that_never_played_do_not_outlast_a_second_ban(void **state)
{
    Testbed *testbed = *state;
    TestClient *keys[4];
    for (int i = 0; i < COUNT_OF(keys); i++) {
        keys[i] = come_in(testbed, (Who){(uint8_t)(1 + i), HOME, 0}, DEN);
    }
    TestClient *sister = keys[3];
    person_of(sister)->seconds_played = SECONDS_TO_BE_KNOWN;
    impose(keys[0], SANCTION_BAN, 0);
    testbed_run(testbed, SECOND);
    assert_int_equal(client_state(keys[2]->client), CLIENT_IN_ROOM);

    Sanction second = impose(keys[1], SANCTION_BAN, 0);
    expect_problem(keys[2], CLIENT_CLOSED, "Someone at your address is banned");
    assert_int_equal(client_state(sister->client), CLIENT_IN_ROOM);
    assert_int_equal(server_spare_bystanders(testbed->server, &second), 1);
}

static void those_at_a_muted_address_are_told(void **state)
{
    Testbed *testbed = *state;
    TestClient *inside = come_in(testbed, (Who){1, HOME, 0}, DEN);
    TestClient *outside = come_in(testbed, (Who){2, AWAY, 0}, DEN);
    Sanction mute = {SANCTION_MUTE, .range = address_range_of(person_of(inside)->address)};

    server_impose(testbed->server, &mute);
    assert_true(has_heard(inside, "You are muted"));
    Sanction own = impose(inside, SANCTION_MUTE, 0);
    server_lift(testbed->server, &own);
    assert_false(has_heard(inside, "may chat"));
    server_lift(testbed->server, &mute);
    assert_true(has_heard(inside, "You may chat again"));
    assert_false(has_heard(outside, "You "));
}

static void a_mute_meets_one_key_anywhere_until_its_time_is_up(void **state)
{
    Testbed *testbed = *state;
    TestClient *sister = come_in(testbed, (Who){2, HOME, 0}, DEN);
    impose(come_in(testbed, (Who){1, HOME, 0}, DEN), SANCTION_MUTE, 30);
    TestClient *moved = come_in(testbed, (Who){1, AWAY, 1}, DEN);

    client_chat(moved->client, "early");
    assert_false(has_heard(sister, "early"));
    client_chat(sister->client, "peace");
    assert_true(has_heard(moved, "peace"));
    testbed_run(testbed, 30 * SECOND);
    client_chat(moved->client, "late");
    assert_true(has_heard(sister, "late"));
}

static int votes_in(const TestClient *member)
{
    const Room *room = test_client_room(member);
    return room_count_votes(room, room->people);
}

static void a_key_has_one_vote_and_an_addresss_fresh_keys_share_one(void **state)
{
    Testbed *testbed = *state;
    TestClient *first = come_in(testbed, (Who){1, HOME, 0}, VERSUS);
    come_in(testbed, (Who){1, AWAY, 1}, VERSUS);
    assert_int_equal(votes_in(first), 1);
    TestClient *sister = come_in(testbed, (Who){2, HOME, 0}, VERSUS);
    come_in(testbed, (Who){3, HOME, 0}, VERSUS);
    come_in(testbed, (Who){4, ELSEWHERE, 0}, VERSUS);
    assert_int_equal(votes_in(first), 2);

    Person *person = test_client_session(sister)->person;
    person->known_since = server_date(testbed->server) - SECONDS_A_DAY;
    assert_int_equal(votes_in(first), 2); // Known only for having been spared.
    person->seconds_played = SECONDS_TO_BE_KNOWN;
    person->known_since++;
    assert_int_equal(votes_in(first), 2);
    person->known_since--;
    assert_int_equal(votes_in(first), 3);
}

// Their second seats make the three one voter, which must not leave them three votes.
static void those_who_count_as_one_voter_cast_one_vote(void **state)
{
    Testbed *testbed = *state;
    TestClient *victim = enter_public(testbed, "Ada", MODE_VERSUS);
    enter_public(testbed, "Bo", MODE_VERSUS);
    enter_public(testbed, "Cy", MODE_VERSUS);
    TestClient *gang[3];
    for (int i = 0; i < 3; i++) {
        gang[i] = come_in(testbed, (Who){(uint8_t)(1 + i), 0x0B000001U + i, 0}, VERSUS);
        come_in(testbed, (Who){9, 0x0B000001U + i, i}, VERSUS);
    }
    for (int i = 0; i < 3; i++) {
        ask(gang[i], REQUEST_VOTE_KICK, test_client_number(victim));
    }
    assert_int_equal(client_state(victim->client), CLIENT_IN_ROOM);
    assert_true(has_heard(victim, "(1 of 3)"));
}

static void votes_to_kick_follow_a_key_that_leaves_and_comes_back(void **state)
{
    Testbed *testbed = *state;
    TestClient *voters[] = {enter_public(testbed, "Ada", MODE_VERSUS),
                            enter_public(testbed, "Bo", MODE_VERSUS)};
    TestClient *pest = come_in(testbed, (Who){1, HOME, 0}, VERSUS);
    ask(voters[0], REQUEST_VOTE_KICK, test_client_number(pest));
    test_client_leave(pest);
    testbed_run(testbed, SECOND);
    pest = come_in(testbed, (Who){1, AWAY, 1}, VERSUS);

    ask(voters[1], REQUEST_VOTE_KICK, test_client_number(pest));
    expect_problem(pest, CLIENT_BROWSING, "voted out");
}

static void a_vote_to_kick_leaves_with_its_voter(void **state)
{
    Testbed *testbed = *state;
    TestClient *leaver = enter_public(testbed, "Ada", MODE_VERSUS);
    test_client_room(leaver)->settings.fill_to = 0; // Or a bot would take the seat.
    TestClient *voter = enter_public(testbed, "Bo", MODE_VERSUS);
    TestClient *accused = enter_public(testbed, "Cy", MODE_VERSUS);
    int number = test_client_number(leaver);
    ask(leaver, REQUEST_VOTE_KICK, test_client_number(accused));
    test_client_leave(leaver);
    testbed_run(testbed, SECOND);
    assert_int_equal(test_client_number(enter_public(testbed, "Di", MODE_VERSUS)), number);

    ask(voter, REQUEST_VOTE_KICK, test_client_number(accused));
    assert_true(has_heard(accused, "Bo votes to kick Cy (1 of 2)"));
}

static void casting_the_last_vote_against_oneself_spares_no_seat(void **state)
{
    Testbed *testbed = *state;
    TestClient *voter = enter_public(testbed, "Ada", MODE_VERSUS);
    TestClient *pest = come_in(testbed, (Who){1, HOME, 0}, VERSUS);
    TestClient *couch = come_in(testbed, (Who){1, HOME, 1}, VERSUS);

    ask(voter, REQUEST_VOTE_KICK, test_client_number(pest));
    ask(couch, REQUEST_VOTE_KICK, test_client_number(pest));
    expect_problem(couch, CLIENT_BROWSING, "voted out");
}

static void a_vote_kick_bars_the_key_and_fresh_ones_but_not_the_household(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = come_in(testbed, (Who){9, ELSEWHERE, 0}, DEN);
    TestClient *pest = come_in(testbed, (Who){1, HOME, 0}, DEN);
    TestClient *couch = come_in(testbed, (Who){1, HOME, 1}, DEN);
    TestClient *sister = come_in(testbed, (Who){2, HOME, 0}, DEN);

    ask(owner, REQUEST_VOTE_KICK, test_client_number(pest));

    expect_problem(pest, CLIENT_BROWSING, "voted out");
    expect_problem(couch, CLIENT_BROWSING, "voted out");
    assert_int_equal(client_state(sister->client), CLIENT_IN_ROOM);
    test_client_leave(sister);
    come_in(testbed, (Who){2, HOME, 0}, DEN);
    expect_problem(come(testbed, (Who){1, AWAY, 0}, DEN), CLIENT_BROWSING, "You were voted out");
    expect_problem(come(testbed, (Who){3, HOME, 0}, DEN), CLIENT_BROWSING, "Someone at your");
}

static void a_held_place_is_for_its_key_and_seat_even_on_a_full_server(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = come_in(testbed, (Who){9, ELSEWHERE, 0}, DEN);
    TestClient *crashed = come_in(testbed, (Who){1, HOME, 0}, DEN);
    SessionId id = test_client_session(crashed)->id;
    Ticket stolen = client_ticket(crashed->client);
    crashed->conditions.loss_percent = 100;
    testbed_run(testbed, 12 * SECOND);

    TestClient *thief = testbed_connect(testbed, (ClientOptions){0}, FAIR);
    client_resume(thief->client, &stolen);
    expect_problem(thief, CLIENT_CLOSED, "no longer held");
    assert_int_not_equal(test_client_session(come_in(testbed, (Who){1, HOME, 1}, DEN))->id, id);
    testbed->server->settings.max_players = 3;
    expect_refusal(testbed, (Who){2, HOME, 0}, "full");

    TestClient *restarted = come_in(testbed, (Who){1, AWAY, 0}, DEN);
    assert_int_equal(test_client_session(restarted)->id, id);
    assert_false(member_of(restarted, owner)->is_away);
    assert_int_equal(server_status(testbed->server).people, 3);
}

static void a_members_only_server_tells_its_moderators_who_knocks(void **state)
{
    Testbed *testbed = *state;
    TestClient *moderator = come_in(testbed, (Who){1, HOME, 0}, DEN);
    TestClient *guest = come_in(testbed, (Who){2, HOME, 0}, DEN);
    appoint(testbed, "P1-0", ROLE_MODERATOR);
    assert_true(client_is_moderator(moderator->client));
    ServerSettings settings = testbed_settings();
    settings.is_members_only = true;
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    expect_problem(guest, CLIENT_CLOSED, "for members");

    expect_refusal(testbed, (Who){3, AWAY, 0}, "Ask a moderator to admit you");
    assert_true(has_heard(moderator, "P3-0 asks to come in: /admit "));
    ask(moderator, REQUEST_PEOPLE, 0);
    const People *people = client_people(moderator->client);
    assert_int_equal(people->count, 3);
    assert_string_equal(people->items[1].name, "P3-0");
    assert_int_equal(people->items[1].presence, PRESENCE_REFUSED);
    assert_int_equal(people->items[2].presence, PRESENCE_LEFT);

    appoint(testbed, people->items[1].tag.text, ROLE_MEMBER);
    TestClient *member = come_in(testbed, (Who){3, AWAY, 0}, DEN);
    ask(member, REQUEST_PEOPLE, 0);
    assert_int_equal(client_people(member->client)->count, 0);
}

static void only_a_moderators_command_reaches_the_host_and_none_the_room(void **state)
{
    Testbed *testbed = *state;
    TestClient *moderator = come_in(testbed, (Who){1, HOME, 0}, DEN);
    TestClient *guest = come_in(testbed, (Who){2, HOME, 0}, DEN);
    appoint(testbed, "P1-0", ROLE_MODERATOR);
    SlashCommand command;

    client_chat(guest->client, "/ban P1-0 1h");
    assert_false(has_heard(moderator, "P1-0"));
    assert_false(server_take_command(testbed->server, &command));
    client_chat(guest->client, "/key");
    assert_true(has_heard(guest, player_key_tag(&test_client_session(guest)->key).text));

    client_chat(moderator->client, "/kick first");
    client_chat(moderator->client, "/kick second");
    assert_false(has_heard(guest, "kick"));
    assert_true(server_take_command(testbed->server, &command));
    assert_string_equal(command.line, "kick first");
    appoint(testbed, "P1-0", ROLE_MEMBER);
    assert_false(server_take_command(testbed->server, &command));
    assert_false(client_is_moderator(moderator->client));
}

static void a_server_can_be_held_to_its_standing_rooms(void **state)
{
    Testbed *testbed = *state;
    ServerSettings settings = testbed_settings();
    settings.has_only_standing_rooms = true;
    settings.rooms[settings.room_count++] = (RoomSettings){"Snug", .mode = MODE_VERSUS, .size = 2};
    server_reconfigure(testbed->server, &settings, testbed->catalogue);

    expect_problem(come(testbed, (Who){1, HOME, 0}, DEN), CLIENT_BROWSING, "only the rooms on its");
    come_in(testbed, (Who){2, HOME, 0}, VERSUS);
    come_in(testbed, (Who){3, AWAY, 0}, VERSUS);
    expect_problem(come(testbed, (Who){4, HOME, 0}, VERSUS), CLIENT_BROWSING,
                   "No room has a place");
    assert_int_equal(server_status(testbed->server).rooms, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(a_key_is_the_same_on_each_visit_and_differs_for_each_server),
        TESTBED_TEST(a_proof_holds_only_on_its_own_connection),
        TESTBED_TEST(no_two_keys_have_one_tag),
        TESTBED_TEST(a_name_cannot_steer_a_command_to_anothers_id),
        TESTBED_TEST(a_ban_takes_all_seats_and_fresh_keys_and_spares_the_household),
        TESTBED_TEST(only_time_spent_playing_counts_and_once_for_all_seats),
        TESTBED_TEST(five_minutes_of_play_make_a_key_known_for_later_sanctions_only),
        TESTBED_TEST(a_key_made_under_a_mute_does_not_play_its_way_round_the_next_sanction),
        TESTBED_TEST(spare_keys_that_never_played_do_not_outlast_a_second_ban),
        TESTBED_TEST(those_at_a_muted_address_are_told),
        TESTBED_TEST(a_mute_meets_one_key_anywhere_until_its_time_is_up),
        TESTBED_TEST(a_key_has_one_vote_and_an_addresss_fresh_keys_share_one),
        TESTBED_TEST(those_who_count_as_one_voter_cast_one_vote),
        TESTBED_TEST(votes_to_kick_follow_a_key_that_leaves_and_comes_back),
        TESTBED_TEST(a_vote_to_kick_leaves_with_its_voter),
        TESTBED_TEST(casting_the_last_vote_against_oneself_spares_no_seat),
        TESTBED_TEST(a_vote_kick_bars_the_key_and_fresh_ones_but_not_the_household),
        TESTBED_TEST(a_held_place_is_for_its_key_and_seat_even_on_a_full_server),
        TESTBED_TEST(a_members_only_server_tells_its_moderators_who_knocks),
        TESTBED_TEST(only_a_moderators_command_reaches_the_host_and_none_the_room),
        TESTBED_TEST(a_server_can_be_held_to_its_standing_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
