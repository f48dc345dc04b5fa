#include "tests/support/crowd.h"

#include "common/defs/mode.h"

enum { SAMPLES_A_SECOND = 10 };

static BotScript *script_of(TestClient *test_client)
{
    Crowd *crowd = test_client->context;
    return &crowd->scripts[test_client - test_client->testbed->test_clients];
}

static Command steer(TestClient *test_client)
{
    return script_next(script_of(test_client));
}

void crowd_watch(TestClient *test_client, const View *view)
{
    script_glance(script_of(test_client), view);
}

bool crowd_gather(Crowd *crowd, Testbed *testbed, int players, LinkConditions conditions)
{
    JoinRequest join = {JOIN_NAMED, "load", .mode = MODE_VERSUS, "arena", .starts_at_once = true};
    for (int i = 0; i < players; i++) {
        testbed_join(testbed, "Visitor", conditions, &join);
    }
    for (int i = 0; i < players; i++) {
        if (!testbed_await_room(&testbed->test_clients[i], ROOM_RUNNING)) {
            return false;
        }
    }
    for (int i = 0; i < players; i++) {
        crowd->scripts[i] = (BotScript){.rng = {rng_next(&testbed->rng)}};
        testbed->test_clients[i].context = crowd;
        testbed->test_clients[i].steer = steer;
        testbed->test_clients[i].watch = crowd_watch;
    }
    return true;
}

typedef struct {
    double bytes, snapshots;
} Totals;

static Totals add_up(const Testbed *testbed, int players)
{
    Totals totals = {0};
    for (int i = 0; i < players; i++) {
        ClientStats stats = client_stats(testbed->test_clients[i].client);
        totals.bytes += (double)stats.bytes_in;
        totals.snapshots += (double)stats.snapshots;
    }
    return totals;
}

typedef struct {
    const Testbed *testbed;
    int players;
    double sent;
} SendCount;

static void count_snapshot(void *context, int peer, Channel channel, const uint8_t *bytes,
                           size_t size)
{
    (void)bytes;
    (void)size;
    SendCount *count = context;
    for (int i = 0; i < count->players && channel == CHANNEL_STATE; i++) {
        count->sent += test_client_session(&count->testbed->test_clients[i])->peer == peer;
    }
}

static double acknowledgement_age_ms(const TestClient *test_client)
{
    const Room *room = test_client_room(test_client);
    int32_t number = room->seats[test_client_number(test_client)]->round.acknowledged;
    return (room->round->tick - number * room->round->params.interval) * 1000.0 / TICK_RATE;
}

Reception crowd_run(Testbed *testbed, int players, int seconds)
{
    SendCount count = {testbed, players, .sent = 0};
    testbed->spy = (Spy){.context = &count, .outgoing = count_snapshot};
    Totals before = add_up(testbed, players);
    double ages = 0;
    for (int sample = 0; sample < seconds * SAMPLES_A_SECOND; sample++) {
        testbed_run(testbed, SECOND / SAMPLES_A_SECOND);
        for (int i = 0; i < players; i++) {
            ages += acknowledgement_age_ms(&testbed->test_clients[i]);
        }
    }
    testbed->spy = (Spy){0};
    Totals after = add_up(testbed, players);
    double snapshots = after.snapshots - before.snapshots;
    return (Reception){.bytes = (after.bytes - before.bytes) / players / seconds,
                       .snapshots = snapshots / players / seconds,
                       .loss_percent = 100 * (1 - snapshots / count.sent),
                       .age_ms = ages / players / seconds / SAMPLES_A_SECOND};
}
