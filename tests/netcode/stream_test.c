// Prediction, interpolation and the two clocks, joined up as the client runs them.
#include "client/net/round_stream.h"

#include <stdlib.h>

#include "protocol/messages/commands.h"
#include "tests/netcode/mock_server.h"
#include "tests/support/test.h"

typedef struct {
    MockServer *mock;
    RoundStream *stream;
    ClientStats stats;
    Micros now;
    Error error;
} Fixture;

static bool send_snapshot(Fixture *fixture)
{
    const Packet *packet = &fixture->mock->packet;
    mock_server_write(fixture->mock);
    return stream_receive_snapshot(fixture->stream, packet->bytes, packet->size, &fixture->error);
}

static void pass_time(Fixture *fixture, Micros duration)
{
    fixture->now += duration;
    stream_update(fixture->stream, true, fixture->now);
}

// Snapshot 0 has just arrived.
static int setup(void **state)
{
    mock_server_setup(state);
    Fixture *fixture = NEW(Fixture);
    fixture->mock = *state;
    RoundStart start = {.stream = MOCK_STREAM, .slot_limit = MOCK_SLOTS, .interval = MOCK_INTERVAL};
    fixture->stream = stream_new(&start, level_retain(fixture->mock->level), &fixture->stats, 0);
    *state = fixture;
    return !send_snapshot(fixture);
}

static int teardown(void **state)
{
    Fixture *fixture = *state;
    *state = fixture->mock;
    stream_free(fixture->stream);
    free(fixture);
    return mock_server_teardown(state);
}

static int drawn_x(Fixture *fixture, int slot)
{
    return view_find(stream_view(fixture->stream), slot)->at.x;
}

static void a_correction_is_counted_and_fades_as_time_passes(void **state)
{
    Fixture *fixture = *state;
    int start = drawn_x(fixture, VIEWER);
    fixture->mock->avatar.at.x += TILE;
    assert_true(send_snapshot(fixture));
    assert_int_equal(fixture->stats.corrections, 1);
    assert_int_equal(drawn_x(fixture, VIEWER), start);
    pass_time(fixture, SECOND);
    assert_int_equal(drawn_x(fixture, VIEWER), start + TILE);
}

static void a_command_names_the_tick_nearest_to_the_one_drawn(void **state)
{
    enum { SPEED = TILE / 8 };
    Fixture *fixture = *state;
    int start = view_find(stream_latest(fixture->stream), FOE)->at.x;
    for (int i = 0; i < 8; i++) {
        pass_time(fixture, ticks_to_micros(MOCK_INTERVAL));
        fixture->mock->whole.entities[FOE].at.x += SPEED * MOCK_INTERVAL;
        send_snapshot(fixture);
    }
    for (int i = 0; i < 8; i++) {
        // A pause puts the command clock in step with the frame, at a new point within the tick.
        stream_update(fixture->stream, false, fixture->now);
        pass_time(fixture, 5 * MILLISECOND);
        stream_command(fixture->stream, (Command){0});
        int drawn = drawn_x(fixture, FOE) - start;
        Packet packet;
        CommandBatch batch;
        if (stream_take_batch(fixture->stream, &packet)) {
            assert_true(command_batch_read(packet.bytes, packet.size, &batch, &fixture->error));
            int named = batch.commands[batch.count - 1].seen_tick * SPEED;
            assert_in_range(abs(named - drawn), 0, SPEED / 2);
        } else {
            assert_int_equal(i % 2, 1); // It waits for the other of its pair.
        }
    }
}

static void a_server_that_applied_a_command_never_given_is_refused(void **state)
{
    Fixture *fixture = *state;
    fixture->mock->self.applied = 1;
    assert_false(send_snapshot(fixture));
    assert_contains(fixture->error.text, "not in flight");
}

static void a_reliable_event_of_an_earlier_round_is_dropped(void **state)
{
    Fixture *fixture = *state;
    EventBatch event_batch = {
        .stream = MOCK_STREAM - 1, .count = 1, .events = {{.type = EVENT_ENDED}}};
    stream_receive_reliable_events(fixture->stream, &event_batch);
    assert_int_equal(stream_view(fixture->stream)->event_count, 0);
    event_batch.stream = MOCK_STREAM;
    stream_receive_reliable_events(fixture->stream, &event_batch);
    assert_int_equal(stream_view(fixture->stream)->event_count, 1);
}

static void a_snapshot_of_another_round_is_dropped_without_blame(void **state)
{
    Fixture *fixture = *state;
    MockServer *mock = fixture->mock;
    snapshot_writer_free(mock->writer);
    mock->writer = snapshot_writer_new(mock->history, MOCK_STREAM - 1);
    assert_true(send_snapshot(fixture));
    assert_int_equal(stream_latest(fixture->stream)->tick, 0);
}

static void commands_stop_as_soon_as_a_snapshot_tells_of_the_outcome(void **state)
{
    Fixture *fixture = *state;
    pass_time(fixture, MILLISECOND);
    assert_int_equal(stream_commands_due(fixture->stream), 1);
    fixture->mock->whole.status.outcome = OUTCOME_WON;
    send_snapshot(fixture);
    pass_time(fixture, MILLISECOND);
    assert_int_equal(stream_commands_due(fixture->stream), 0);
}

static void snapshots_that_never_came_are_counted_as_lost(void **state)
{
    Fixture *fixture = *state;
    mock_server_write(fixture->mock);
    mock_server_write(fixture->mock);
    send_snapshot(fixture);
    assert_int_equal(fixture->stats.snapshots, 2);
    assert_int_equal(fixture->stats.snapshots_lost, 2);
}

static void ones_own_hearts_are_shown_without_the_delay_that_others_have(void **state)
{
    Fixture *fixture = *state;
    fixture->mock->whole.entities[VIEWER].hearts = 2;
    fixture->mock->whole.entities[FOE].hearts = 2;
    send_snapshot(fixture);
    const View *view = stream_view(fixture->stream);
    assert_int_equal(view_find(view, VIEWER)->hearts, 2);
    assert_int_equal(view_find(view, FOE)->hearts, 0);
}

#define STREAM_TEST(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STREAM_TEST(a_correction_is_counted_and_fades_as_time_passes),
        STREAM_TEST(a_command_names_the_tick_nearest_to_the_one_drawn),
        STREAM_TEST(a_server_that_applied_a_command_never_given_is_refused),
        STREAM_TEST(a_reliable_event_of_an_earlier_round_is_dropped),
        STREAM_TEST(a_snapshot_of_another_round_is_dropped_without_blame),
        STREAM_TEST(commands_stop_as_soon_as_a_snapshot_tells_of_the_outcome),
        STREAM_TEST(snapshots_that_never_came_are_counted_as_lost),
        STREAM_TEST(ones_own_hearts_are_shown_without_the_delay_that_others_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
