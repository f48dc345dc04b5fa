// Which moments of a round a room hands to the recorder.
#include "common/game/world/state.h"
#include "tests/netcode/fixture.h"

typedef struct {
    int32_t last_tick;
    int repeats;
    int after_outcome;
} Recording;

static void *begin(void *context, const char *room, int mode, const Level *level)
{
    (void)room;
    (void)mode;
    (void)level;
    return context;
}

static void record(void *context, const View *whole, const Roster *roster)
{
    (void)roster;
    Recording *recording = context;
    recording->repeats += whole->tick <= recording->last_tick;
    recording->after_outcome += whole->status.outcome != OUTCOME_NONE;
    recording->last_tick = whole->tick;
}

static void end(void *context)
{
    (void)context;
}

TEST(a_recording_skips_the_countdown_and_stops_three_seconds_after_the_outcome)
{
    Recording recording = {.last_tick = -1};
    Services services = {
        .context = &recording, .record_begin = begin, .record = record, .record_end = end};
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1, .services = services});
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    play(owner, corridor_level());
    int interval = test_client_room(owner)->round->params.interval;
    world_end(test_client_world(owner), OUTCOME_ALL_DOWN, TEAM_NONE);
    testbed_run(testbed, 6 * SECOND);

    assert_int_equal(recording.repeats, 0);
    assert_int_equal(recording.after_outcome, 3 * TICK_RATE / interval);
    testbed_free(testbed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_skips_the_countdown_and_stops_three_seconds_after_the_outcome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
