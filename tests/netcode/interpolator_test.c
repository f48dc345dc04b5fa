// Entity interpolation: others are drawn between two snapshots, and each event is given out once.
#include "client/net/interpolator.h"

#include <stdlib.h>

#include "tests/netcode/mock_server.h"
#include "tests/support/test.h"

enum { STRIDE = TILE / 4 }; // How far the foe walks from one snapshot to the next.
#define GAP ticks_to_micros(MOCK_INTERVAL)

typedef struct {
    MockServer *mock;
    EntityState *foe;
    int start;
    Interpolator interpolator;
} Fixture;

// Snapshot 0 has arrived.
static int setup(void **state)
{
    mock_server_setup(state);
    Fixture *fixture = NEW(Fixture);
    fixture->mock = *state;
    fixture->foe = &fixture->mock->whole.entities[FOE];
    fixture->start = view_find(mock_server_deliver(fixture->mock), FOE)->at.x;
    interpolator_init(&fixture->interpolator);
    *state = fixture;
    return 0;
}

static int teardown(void **state)
{
    Fixture *fixture = *state;
    *state = fixture->mock;
    interpolator_free(&fixture->interpolator);
    free(fixture);
    return mock_server_teardown(state);
}

static void walk(Fixture *fixture, int distance)
{
    fixture->foe->at.x += distance;
    mock_server_deliver(fixture->mock);
}

static const View *view_at(Fixture *fixture, Micros time)
{
    interpolator_build(&fixture->interpolator, &fixture->mock->reader, time);
    return &fixture->interpolator.view;
}

static int walked_by(Fixture *fixture, Micros time)
{
    return view_find(view_at(fixture, time), FOE)->at.x - fixture->start;
}

static void add_unreliable_event(Fixture *fixture, EventType type)
{
    view_add_event(&fixture->mock->whole, &(Event){type, FOE, NO_SLOT, fixture->foe->at, 0});
}

static void a_lone_snapshot_is_shown_as_it_is_at_any_time(void **state)
{
    assert_int_equal(walked_by(*state, -SECOND), 0);
    assert_int_equal(walked_by(*state, SECOND), 0);
}

static void an_entity_is_drawn_between_the_two_snapshots_around_the_time(void **state)
{
    walk(*state, STRIDE);
    walk(*state, 2 * STRIDE);
    assert_int_equal(walked_by(*state, -GAP), 0);
    assert_int_equal(walked_by(*state, GAP / 4), STRIDE / 4);
    assert_int_equal(walked_by(*state, GAP), STRIDE);
    assert_int_equal(walked_by(*state, 3 * GAP / 2), 2 * STRIDE);
}

static void a_lost_snapshot_is_bridged_at_an_even_speed(void **state)
{
    Fixture *fixture = *state;
    mock_server_write(fixture->mock);
    walk(fixture, 2 * STRIDE);
    for (int half = 0; half <= 4; half++) {
        assert_int_equal(walked_by(fixture, half * GAP / 2), half * STRIDE / 2);
    }
}

static void
past_the_newest_snapshot_motion_carries_on_for_a_tenth_of_a_second_and_stops(void **state)
{
    walk(*state, STRIDE);
    assert_int_equal(walked_by(*state, GAP + 50 * MILLISECOND), 2 * STRIDE);
    assert_int_equal(walked_by(*state, GAP + 100 * MILLISECOND), 3 * STRIDE);
    assert_int_equal(walked_by(*state, GAP + 5 * SECOND), 3 * STRIDE);
}

static void an_unreliable_event_is_given_out_once_when_the_picture_reaches_it(void **state)
{
    add_unreliable_event(*state, EVENT_HIT);
    walk(*state, STRIDE);
    assert_int_equal(view_at(*state, GAP - 1)->event_count, 0);
    assert_int_equal(view_at(*state, GAP)->event_count, 1);
    assert_int_equal(view_at(*state, GAP / 2)->event_count, 0);
    assert_int_equal(view_at(*state, GAP)->event_count, 0);
}

static void
a_long_frame_gives_out_the_unreliable_events_of_every_snapshot_passed_in_order(void **state)
{
    add_unreliable_event(*state, EVENT_HIT);
    walk(*state, STRIDE);
    add_unreliable_event(*state, EVENT_BLOCK);
    walk(*state, STRIDE);
    const View *view = view_at(*state, 2 * GAP);
    assert_int_equal(view->event_count, 2);
    assert_int_equal(view->events[0].type, EVENT_HIT);
    assert_int_equal(view->events[1].type, EVENT_BLOCK);
}

// Returns how many events come of the viewer and the foe both starting to dash.
static int dashes_shown(Fixture *fixture)
{
    fixture->mock->whole.entities[VIEWER].state = AVATAR_DASH;
    fixture->foe->state = AVATAR_DASH;
    walk(fixture, STRIDE);
    return view_at(fixture, GAP)->event_count;
}

static void a_players_own_effects_are_left_to_prediction(void **state)
{
    Fixture *fixture = *state;
    assert_int_equal(dashes_shown(fixture), 1);
    assert_int_equal(fixture->interpolator.view.events[0].actor, FOE);
}

static void a_spectator_gets_the_effects_of_the_player_watched(void **state)
{
    Fixture *fixture = *state;
    fixture->mock->self.has_avatar = false;
    assert_int_equal(dashes_shown(fixture), 2);
}

static void a_reliable_event_waits_for_the_picture_and_is_placed_at_its_target(void **state)
{
    Fixture *fixture = *state;
    Event event_batch = {.type = EVENT_DOWN, .actor = VIEWER, .target = FOE};
    interpolator_add_event(&fixture->interpolator, &event_batch, MOCK_INTERVAL);
    walk(fixture, STRIDE);
    assert_int_equal(view_at(fixture, GAP - 1)->event_count, 0);
    const View *view = view_at(fixture, GAP);
    assert_int_equal(view->event_count, 1);
    assert_int_equal(view->events[0].at.x, fixture->start + STRIDE);
    assert_int_equal(view_at(fixture, GAP)->event_count, 0);
}

static void a_reliable_event_of_someone_unseen_is_placed_off_the_map(void **state)
{
    Fixture *fixture = *state;
    Event event_batch = {.type = EVENT_DOWN, .actor = VIEWER, .target = FOE + 1};
    interpolator_add_event(&fixture->interpolator, &event_batch, 0);
    const View *view = view_at(fixture, 0);
    assert_int_equal(view->event_count, 1);
    assert_true(view->events[0].at.x < 0);
}

static void a_flood_of_reliable_events_is_cut_off_at_the_limit(void **state)
{
    Fixture *fixture = *state;
    for (int i = 0; i < 2 * WAITING_EVENTS_MAX; i++) {
        interpolator_add_event(&fixture->interpolator, &(Event){.type = EVENT_FLARE}, 0);
    }
    assert_int_equal(view_at(fixture, 0)->event_count, WAITING_EVENTS_MAX);
}

#define INTERPOLATOR_TEST(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        INTERPOLATOR_TEST(a_lone_snapshot_is_shown_as_it_is_at_any_time),
        INTERPOLATOR_TEST(an_entity_is_drawn_between_the_two_snapshots_around_the_time),
        INTERPOLATOR_TEST(a_lost_snapshot_is_bridged_at_an_even_speed),
        INTERPOLATOR_TEST(
            past_the_newest_snapshot_motion_carries_on_for_a_tenth_of_a_second_and_stops),
        INTERPOLATOR_TEST(an_unreliable_event_is_given_out_once_when_the_picture_reaches_it),
        INTERPOLATOR_TEST(
            a_long_frame_gives_out_the_unreliable_events_of_every_snapshot_passed_in_order),
        INTERPOLATOR_TEST(a_players_own_effects_are_left_to_prediction),
        INTERPOLATOR_TEST(a_spectator_gets_the_effects_of_the_player_watched),
        INTERPOLATOR_TEST(a_reliable_event_waits_for_the_picture_and_is_placed_at_its_target),
        INTERPOLATOR_TEST(a_reliable_event_of_someone_unseen_is_placed_off_the_map),
        INTERPOLATOR_TEST(a_flood_of_reliable_events_is_cut_off_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
