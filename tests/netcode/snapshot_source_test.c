// What an audience is told, and when: the spectators' delay, and the batching and secrecy of
// reliable events.
#include "server/room/snapshot_source.h"

#include "server/room/reliable_events.h"
#include "tests/netcode/mock_server.h"
#include "tests/support/test.h"

enum { GHOST = ROOM_PLAYERS_MAX, SNAPSHOTS_A_SECOND = TICK_RATE / MOCK_INTERVAL };

static const Event FLARE = {.type = EVENT_FLARE, .actor = VIEWER, .target = NO_SLOT};

// Adds the next moment, in which `event` happens `count` times.
static void capture(SnapshotSource *source, View *whole, Event event, int count)
{
    for (whole->event_count = 0; whole->event_count < count;) {
        view_add_event(whole, &event);
    }
    snapshot_source_add(source, whole);
    whole->tick += MOCK_INTERVAL;
}

static void reliable_events_go_out_at_once_and_then_wait_a_fifth_of_a_second(void **state)
{
    MockServer *mock = *state;
    SnapshotSource *source = snapshot_source_new(&mock->params, 0);
    capture(source, &mock->whole, FLARE, 1);
    assert_true(snapshot_source_has_events_due(source));
    snapshot_source_clear_events(source);
    for (int i = 1; i <= SNAPSHOTS_A_SECOND / 5; i++) {
        assert_false(snapshot_source_has_events_due(source));
        capture(source, &mock->whole, FLARE, 1);
    }
    assert_true(snapshot_source_has_events_due(source));
    assert_int_equal(reliable_events_for(source, VIEWER).count, SNAPSHOTS_A_SECOND / 5);
    snapshot_source_free(source);
}

static void a_burst_of_reliable_events_does_not_wait_until_it_overflows(void **state)
{
    MockServer *mock = *state;
    SnapshotSource *source = snapshot_source_new(&mock->params, 0);
    snapshot_source_clear_events(source);
    capture(source, &mock->whole, FLARE, RELIABLE_EVENTS_A_MESSAGE / 2 + 1);
    assert_true(snapshot_source_has_events_due(source));
    snapshot_source_free(source);
}

static void a_delayed_source_holds_back_entities_and_events_and_shows_no_embers(void **state)
{
    static const Embers PRESENT_EMBERS;
    MockServer *mock = *state;
    mock->whole.embers = &PRESENT_EMBERS;
    SnapshotSource *source = snapshot_source_new(&mock->params, 1);
    for (int i = 0; i < SNAPSHOTS_A_SECOND; i++) {
        capture(source, &mock->whole, FLARE, 1);
    }
    assert_int_equal(history_newest(source->history), NO_SNAPSHOT);
    assert_false(snapshot_source_has_events_due(source));

    capture(source, &mock->whole, FLARE, 1);
    assert_int_equal(history_newest(source->history), 0);
    assert_int_equal(reliable_events_for(source, VIEWER).count, 1);
    assert_null(history_at(source->history, 0)->embers);
    snapshot_source_free(source);
}

static void a_reliable_event_names_a_ghost_only_to_those_who_perceive_it(void **state)
{
    MockServer *mock = *state;
    Vec far = tile_centre((Vec){40, 1});
    mock->whole.entities[FOE].at = far;
    *view_add_entity(&mock->whole) = (EntityState){.slot = GHOST, .type = ENTITY_GHOST, .at = far};
    SnapshotSource *source = snapshot_source_new(&mock->params, 0);
    capture(source, &mock->whole, (Event){EVENT_SNUFFING, GHOST, NO_SLOT, far, 0}, 1);

    assert_int_equal(reliable_events_for(source, FOE).events[0].actor, GHOST);
    assert_int_equal(reliable_events_for(source, VIEWER).events[0].actor, NO_SLOT);
    snapshot_source_free(source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MOCK_SERVER_TEST(reliable_events_go_out_at_once_and_then_wait_a_fifth_of_a_second),
        MOCK_SERVER_TEST(a_burst_of_reliable_events_does_not_wait_until_it_overflows),
        MOCK_SERVER_TEST(a_delayed_source_holds_back_entities_and_events_and_shows_no_embers),
        MOCK_SERVER_TEST(a_reliable_event_names_a_ghost_only_to_those_who_perceive_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
