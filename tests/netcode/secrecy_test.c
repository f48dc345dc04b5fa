// What an eavesdropper, a meddler or a modified client can learn or gain: nothing.
#include <stdlib.h>

#include "common/base/text.h"
#include "common/game/world/state.h"
#include "protocol/snapshot/reader.h"
#include "tests/netcode/fixture.h"

typedef struct {
    uint8_t bytes[1 << 18];
    size_t size;
} Capture;

static void capture_bytes(Capture *capture, const uint8_t *bytes, size_t size)
{
    assert_true(capture->size + size <= sizeof capture->bytes);
    memcpy(capture->bytes + capture->size, bytes, size);
    capture->size += size;
}

static void capture_datagram(void *context, bool is_to_server, uint8_t *bytes, size_t size)
{
    (void)is_to_server;
    capture_bytes(context, bytes, size);
}

static void capture_plain(void *context, int peer, Packet *packet)
{
    (void)peer;
    capture_bytes(context, packet->bytes, packet->size);
}

// Messages are packed by the bit, so text may start anywhere in a byte.
static bool holds(const Capture *capture, const char *text)
{
    uint8_t *shifted = NEW_ARRAY(uint8_t, capture->size);
    bool is_found = false;
    for (int shift = 0; shift < 8; shift++) {
        for (size_t i = 0; i + 1 < capture->size; i++) {
            shifted[i] = (uint8_t)((capture->bytes[i] | capture->bytes[i + 1] << 8) >> shift);
        }
        is_found |= memmem(shifted, capture->size, text, strlen(text)) != NULL;
    }
    free(shifted);
    return is_found;
}

TEST(a_capture_of_real_datagrams_holds_no_name_chat_line_or_password)
{
    static const char *const SECRETS[] = {"Wilhelmina", "open sesame", "back parlour",
                                          "knock twice", "meet at the well"};
    ServerSettings settings = testbed_settings();
    TEXT_COPY(settings.password, "open sesame");
    Testbed *testbed =
        testbed_new(&(TestbedOptions){.seed = 1, .is_real = true, .settings = &settings});
    Capture *wire = NEW(Capture);
    Capture *plain = NEW(Capture);
    testbed->spy = (Spy){.incoming = capture_plain, .context = plain};
    TestClient *test_client =
        testbed_connect(testbed, (ClientOptions){.name = "Wilhelmina", .password = "open sesame"},
                        (LinkConditions){0});
    relay_tap(test_client->relay, capture_datagram, wire);

    client_join(test_client->client, &(JoinRequest){.kind = JOIN_CREATE,
                                                    .room = "back parlour",
                                                    .password = "knock twice",
                                                    .starts_at_once = true});
    assert_true(testbed_await_room(test_client, ROOM_COUNTDOWN));
    client_chat(test_client->client, "meet at the well");
    assert_true(testbed_await_room(test_client, ROOM_RUNNING));
    assert_true(has_heard(test_client, "meet at the well"));

    for (int i = 0; i < COUNT_OF(SECRETS); i++) {
        assert_true(holds(plain, SECRETS[i]));
        assert_false(holds(wire, SECRETS[i]));
    }
    testbed_free(testbed);
    free(wire);
    free(plain);
}

static void meddle(void *context, bool is_to_server, Channel channel, uint8_t *bytes, size_t size)
{
    (void)is_to_server;
    if (channel == CHANNEL_STATE && rng_percent(context, 10)) {
        bytes[rng_below(context, (int)size)] ^= (uint8_t)(1 << rng_below(context, 8));
    }
}

static void altered_and_repeated_datagrams_change_nothing_and_blame_nobody(void **state)
{
    Testbed *testbed = *state;
    TestClient *test_client = enter_private(testbed, "Ada", MODE_COOP);
    play(test_client, corridor_level());
    test_client->conditions.duplicate_percent = 50;
    sim_net_tap(testbed->net, meddle, &(Rng){1});

    test_client->command.move.x = MOVE_MAX;

    assert_true(testbed_await_room(test_client, ROOM_COMPLETED));
    assert_int_equal(client_stats(test_client->client).corrections, 0);
    assert_true(transport_stats(testbed->transport).bad_seals > 5);
    sim_net_tap(testbed->net, NULL, NULL);
}

// Reads what the server sends to one peer as a modified client would, masking nothing.
typedef struct {
    int peer;
    int enemy;
    SnapshotReader reader;
    int snapshots, sightings, unreliable_events, lightings, namings, kills;
} Cheat;

static void note_events(Cheat *cheat, const Event *events, int count, bool is_reliable)
{
    for (int i = 0; i < count; i++) {
        cheat->unreliable_events += !is_reliable && events[i].type == EVENT_ARROW_STOPPED;
        bool is_named = events[i].actor == cheat->enemy || events[i].target == cheat->enemy;
        bool is_kill = events[i].type == EVENT_DOWN;
        cheat->unreliable_events += !is_reliable && is_named;
        cheat->namings += is_reliable && is_named && !is_kill;
        cheat->kills += is_named && is_kill;
        cheat->lightings += events[i].type == EVENT_LANTERN_LIT;
        assert_true(!is_reliable || vec_equal(events[i].at, (Vec){0}));
    }
}

static void read_everything(void *context, int peer, Channel channel, const uint8_t *bytes,
                            size_t size)
{
    Cheat *cheat = context;
    Message message;
    Error error;
    if (peer == cheat->peer && channel == CHANNEL_EVENTS) {
        assert_true(message_read(bytes, size, FROM_SERVER, &message, &error));
        note_events(cheat, message.event_batch.events, message.event_batch.count, true);
    } else if (peer == cheat->peer && channel == CHANNEL_STATE) {
        assert_int_equal(snapshot_read(&cheat->reader, bytes, size, &error), SNAPSHOT_READ);
        const View *view = &snapshot_at(&cheat->reader, cheat->reader.newest)->view;
        cheat->snapshots++;
        cheat->sightings += view_find(view, cheat->enemy) != NULL;
        note_events(cheat, view->events, view->event_count, false);
    }
}

static void put(TestClient *test_client, Vec tile)
{
    World *world = test_client_world(test_client);
    int player = test_client_number(test_client);
    world_place(world, world_object(world, player), tile_centre(tile));
    world->players[player].avatar.at = tile_centre(tile);
}

// Counts what the cheat learns in a second, while the enemy makes a noise where they stand.
static void listen_for(Cheat *cheat, TestClient *enemy, Vec tile)
{
    put(enemy, tile);
    testbed_run(enemy->testbed, 400 * MILLISECOND);
    cheat->snapshots = cheat->sightings = cheat->unreliable_events = 0;
    cheat->lightings = cheat->namings = cheat->kills = 0;
    World *world = test_client_world(enemy);
    const Object *object = world_object(world, cheat->enemy);
    world_report(world, EVENT_PICKUP, object, NULL, ENTITY_KEY);
    world_report(world, EVENT_REVIVED, object, object, 0);
    world_report(world, EVENT_LANTERN_LIT, object, world_first(world, ENTITY_LANTERN), TEAM_MOON);
    world_report(world, EVENT_DOWN, NULL, object, ENTITY_ARROW);
    testbed_run(enemy->testbed, SECOND);
    assert_int_equal(cheat->snapshots, 30);
    assert_true(cheat->lightings == 1 && cheat->kills == 1);
}

static void enemies_beyond_the_interest_margin_are_absent_from_snapshots_and_events(void **state)
{
    static const struct {
        Vec tile;
        bool is_known;
    } PLACES[] = {
        {{5, 0}, true},   // In the lamp's light.
        {{7, 0}, true},   // Past it, but within the margin.
        {{8, 0}, false},  // Past the margin.
        {{0, 2}, false},  // Two tiles away, behind a wall.
        {{14, 2}, true},  // Beside a lit lantern, in view.
        {{38, 2}, false}, // Beside one, but out of view.
    };
    Testbed *testbed = *state;
    TestClient *cheater = enter_private(testbed, "Mallory", MODE_VERSUS);
    TestClient *enemy = enter_private(testbed, "Ada", MODE_VERSUS);
    Level *level = sketch_level_with(&(LevelInfo){.modes = "versus"},
                                     "S...........................................M\n"
                                     "############################################.\n"
                                     "................L.......................L...L\n");
    Cheat cheat = {.peer = test_client_session(cheater)->peer, .enemy = test_client_number(enemy)};
    test_client_room(cheater)->next_level = level;
    client_request(cheater->client, REQUEST_START, 0);
    while (!test_client_world(cheater)) {
        testbed_run(testbed, MILLISECOND);
    }
    snapshot_reader_init(&cheat.reader, &test_client_room(cheater)->round->params,
                         test_client_session(cheater)->stream);
    testbed->spy = (Spy){.outgoing = read_everything, .context = &cheat};
    assert_true(testbed_await_room(cheater, ROOM_RUNNING));
    world_object_on(test_client_world(enemy), (Vec){16, 2}, ENTITY_LANTERN)->state = LANTERN_LIT;
    world_object_on(test_client_world(enemy), (Vec){40, 2}, ENTITY_LANTERN)->state = LANTERN_LIT;

    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        listen_for(&cheat, enemy, PLACES[i].tile);
        assert_int_equal(cheat.sightings, PLACES[i].is_known ? 30 : 0);
        assert_int_equal(cheat.unreliable_events, PLACES[i].is_known);
        assert_int_equal(cheat.namings, PLACES[i].is_known ? 2 : 0);
    }
    testbed->spy = (Spy){0};
    snapshot_reader_free(&cheat.reader);
}

// Turns each batch into as many commands as it can hold, all of them running right.
static void cram(void *context, int peer, Packet *packet)
{
    (void)peer;
    CommandBatch batch;
    Error error;
    if (packet->channel == CHANNEL_STATE &&
        command_batch_read(packet->bytes, packet->size, &batch, &error)) {
        batch.first = ((const InputQueue *)context)->received + 1;
        batch.count = BATCH_COMMANDS_MAX;
        for (int i = 0; i < batch.count; i++) {
            batch.commands[i] = (TimedCommand){{.move = {MOVE_MAX, 0}}, i * 1000};
        }
        command_batch_write(&batch, packet);
    }
}

static void extra_commands_and_lies_about_time_gain_no_speed(void **state)
{
    Testbed *testbed = *state;
    TestClient *cheater = enter_private(testbed, "Mallory", MODE_COOP);
    play(cheater, corridor_level());
    World *world = test_client_world(cheater);
    Avatar honest = *world_avatar(world, 0);
    int32_t start = world_tick(world);
    testbed->spy =
        (Spy){.incoming = cram, .context = &test_client_room(cheater)->seats[0]->round.input};
    // The real client would hang up on hearing of commands that it never gave.
    cheater->frame_time = 100 * SECOND;

    for (int i = 0; i < 2 * TICK_RATE; i++) {
        Packet packet;
        command_batch_write(&(CommandBatch){.stream = test_client_session(cheater)->stream},
                            &packet);
        send_raw(cheater, CHANNEL_STATE, packet.bytes, packet.size);
        testbed_run(testbed, ticks_to_micros(1));
    }

    for (int32_t tick = start; tick < world_tick(world); tick++) {
        avatar_step(&honest, (Command){.move = {MOVE_MAX, 0}},
                    test_client_room(cheater)->round->level);
    }
    assert_in_range(world_avatar(world, 0)->at.x, honest.at.x - TILE, honest.at.x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capture_of_real_datagrams_holds_no_name_chat_line_or_password),
        TESTBED_TEST(altered_and_repeated_datagrams_change_nothing_and_blame_nobody),
        TESTBED_TEST(enemies_beyond_the_interest_margin_are_absent_from_snapshots_and_events),
        TESTBED_TEST(extra_commands_and_lies_about_time_gain_no_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
