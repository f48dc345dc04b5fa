// Records real conversations as the seeds of the session, client and snapshot fuzzers. Run it after
// any change to the wire format; conversation.h describes what it writes.
#include <stdio.h>
#include <stdlib.h>

#include "server/room/cycle.h"
#include "tests/support/testbed.h"

// A seed need only get the fuzzer deep, so it is kept short.
enum { STATE_MESSAGES_MAX = 45, WAIT_MS_MAX = 63, TIME_PASSES = CHANNEL_COUNT };

// Each file is NULL while it is not being recorded.
typedef struct {
    Testbed *testbed;
    FILE *session, *client, *snapshot;
    int batches, snapshots;
    Micros spoke_at;
} Recorder;

static FILE *begin_seed(const char *fuzzer, const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/fuzz/corpus/%s/%s", fuzzer, name);
    FILE *seed = fopen(path, "wbe");
    if (!seed) {
        perror(path);
        exit(1);
    }
    return seed;
}

static void end_seed(FILE **seed)
{
    if (*seed) {
        fclose(*seed);
    }
    *seed = NULL;
}

static void write_message(FILE *seed, Channel channel, int number, const uint8_t *bytes,
                          size_t size)
{
    if (seed) {
        uint8_t head[] = {(uint8_t)(channel | number << 2), (uint8_t)size, (uint8_t)(size >> 8)};
        fwrite(head, 1, sizeof head, seed);
        fwrite(bytes, 1, size, seed);
    }
}

// A key's proof holds only on its own connection, and the fuzzer's have no secrets.
static Packet proved_for_fuzzer(const Packet *packet, int peer)
{
    Packet copy = *packet;
    Message message;
    if (packet->channel == CHANNEL_CONTROL &&
        message_read(packet->bytes, packet->size, FROM_CLIENT, &message, &(Error){0}) &&
        message.type == MESSAGE_HELLO) {
        message.hello.proof = key_proof_make(&(PlayerSecret){{(uint8_t)peer}}, &(PeerInfo){0});
        message_write(&message, &copy);
    }
    return copy;
}

static void record_incoming(void *context, int peer, Packet *packet)
{
    Recorder *recorder = context;
    if (packet->channel != CHANNEL_STATE || recorder->batches++ < STATE_MESSAGES_MAX) {
        Packet copy = proved_for_fuzzer(packet, peer);
        write_message(recorder->session, copy.channel, peer, copy.bytes, copy.size);
    }
}

static void record_outgoing(void *context, int peer, Channel channel, const uint8_t *bytes,
                            size_t size)
{
    Recorder *recorder = context;
    bool is_snapshot = channel == CHANNEL_STATE;
    if (peer != 0 || !recorder->client ||
        (is_snapshot && recorder->snapshots++ >= STATE_MESSAGES_MAX)) {
        return;
    }
    int waited_ms = (int)((recorder->testbed->now - recorder->spoke_at) / MILLISECOND);
    recorder->spoke_at = recorder->testbed->now;
    if (waited_ms > 0) {
        fputc(TIME_PASSES | min_int(waited_ms, WAIT_MS_MAX) << 2, recorder->client);
    }
    write_message(recorder->client, channel, 0, bytes, size);
    write_message(is_snapshot ? recorder->snapshot : NULL, channel, recorder->snapshots % 12, bytes,
                  size);
}

static void hurry_countdown(Testbed *testbed)
{
    Room *room = testbed->server->rooms;
    if (room && room->machine.state == ROOM_COUNTDOWN) {
        room->ticks_left = min_int(room->ticks_left, 6);
    } else if (room && room->machine.state == ROOM_CHOOSING && room->machine.age > 12) {
        room_signal_now(room, ON_TIME_UP);
    }
}

static void begin_recording(Recorder *recorder, uint64_t seed)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = seed});
    *recorder = (Recorder){.testbed = testbed, .spoke_at = testbed->now};
    testbed->spy = (Spy){record_incoming, record_outgoing, recorder};
    testbed->after_tick = hurry_countdown;
}

static void end_recording(Recorder *recorder)
{
    end_seed(&recorder->session);
    end_seed(&recorder->client);
    testbed_free(recorder->testbed);
}

static Command try_everything(TestClient *test_client)
{
    int tick = (int)test_client->testbed->ticks;
    int phase = tick / 20;
    return (Command){.move = vec_from_angle(phase * ANGLE_STEPS / 4, MOVE_MAX),
                     .aim = angle_wrap(tick * 9),
                     .buttons = tick % 20 < 8 ? phase & BUTTONS_ALL : 0};
}

static void ask_for_everything(TestClient *test_client)
{
    client_chat(test_client->client, "héllo");
    client_ask_rooms(test_client->client);
    client_ask_scores(test_client->client,
                      (ScoreKey){.mode = MODE_COOP, .rules = 1, .team_size = 1});
    client_send_initials(test_client->client, "ADA");
    for (RequestKind kind = 0; kind < REQUEST_COUNT; kind++) {
        client_request(test_client->client, kind, 1);
        testbed_run(test_client->testbed, 120 * MILLISECOND);
    }
}

static void record_mode(int mode)
{
    const char *name = mode_at(mode)->name;
    Recorder recorder;
    begin_recording(&recorder, (uint64_t)mode + 1);
    recorder.client = begin_seed("client", name);
    // The snapshot fuzzer's level is one view in size, and mazes and haunts are larger.
    bool is_larger = mode_at(mode)->is_uncharted || mode_at(mode)->has_haunters;
    recorder.snapshot = is_larger ? NULL : begin_seed("snapshot", name);

    JoinRequest join = {
        .kind = JOIN_NAMED, .room = "r", .mode = mode, .fill_to = 3, .starts_at_once = true};
    TestClient *test_client =
        testbed_join(recorder.testbed, "Ada", (LinkConditions){.round_trip_ms = 100}, &join);
    test_client->steer = try_everything;
    testbed_await_room(test_client, ROOM_COUNTDOWN);

    recorder.session = begin_seed("session", name);
    fputc(SESSION_PLAYING + mode * SESSION_CLOSED, recorder.session);
    testbed_run(recorder.testbed, 1500 * MILLISECOND);
    end_seed(&recorder.snapshot);
    ask_for_everything(test_client);
    end_recording(&recorder);
}

// Three strangers meet in a public room, and two vote the third out.
static void record_arrivals(void)
{
    Recorder recorder;
    begin_recording(&recorder, 0);
    recorder.batches = STATE_MESSAGES_MAX;
    recorder.session = begin_seed("session", "arrivals");
    fputc(SESSION_HANDSHAKE, recorder.session);
    Testbed *testbed = recorder.testbed;
    for (int i = 0; i < 3; i++) {
        JoinRequest join = {.kind = JOIN_PUBLIC, .mode = MODE_VERSUS, .level = "arena"};
        testbed_await_client(testbed_join(testbed, "Ada", (LinkConditions){0}, &join),
                             CLIENT_IN_ROOM);
    }
    for (int i = 0; i < 3; i++) {
        client_request(testbed->test_clients[i].client, REQUEST_READY, 1);
    }
    testbed_run(testbed, 500 * MILLISECOND);
    for (int i = 0; i < 2; i++) {
        client_request(testbed->test_clients[i].client, REQUEST_VOTE_KICK,
                       test_client_number(&testbed->test_clients[2]));
    }
    testbed_run(testbed, 200 * MILLISECOND);
    client_join(testbed->test_clients[2].client,
                &(JoinRequest){.kind = JOIN_CREATE, .room = "den", .password = "pw"});
    testbed_run(testbed, 200 * MILLISECOND);
    end_recording(&recorder);
}

int main(void)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        record_mode(mode);
    }
    record_arrivals();
    return 0;
}
