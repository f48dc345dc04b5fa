// Interest management: what a snapshot holds as a foe passes out of sight, and what unreliable
// events give away.
#include "protocol/snapshot/interest.h"

#include "common/level/sight.h"
#include "tests/netcode/mock_server.h"
#include "tests/support/test.h"

enum { FAR = 40 * TILE, EDGE = LAMP_RADIUS + INTEREST_MARGIN };

static EntityState *put_foe(MockServer *mock, int distance)
{
    EntityState *foe = &mock->whole.entities[FOE];
    foe->at.x = mock->avatar.at.x + distance;
    return foe;
}

static bool is_foe_sent(MockServer *mock)
{
    return view_find(mock_server_deliver(mock), FOE) != NULL;
}

static const View *deliver_unreliable_event(MockServer *mock, Event event)
{
    view_add_event(&mock->whole, &event);
    return mock_server_deliver(mock);
}

static void a_foe_who_walks_out_of_sight_lingers_briefly(void **state)
{
    put_foe(*state, EDGE - TILE / 2);
    assert_true(is_foe_sent(*state));
    put_foe(*state, EDGE + TILE / 2);
    for (int ticks = MOCK_INTERVAL; ticks <= LINGER_TICKS; ticks += MOCK_INTERVAL) {
        assert_true(is_foe_sent(*state));
    }
    assert_false(is_foe_sent(*state));
}

static void a_foe_who_respawns_out_of_sight_is_gone_at_once_and_unheard(void **state)
{
    assert_true(is_foe_sent(*state));
    const EntityState *foe = put_foe(*state, FAR);
    const View *view =
        deliver_unreliable_event(*state, (Event){EVENT_RESPAWN, FOE, FOE, foe->at, 0});
    assert_null(view_find(view, FOE));
    assert_int_equal(view->event_count, 0);
    assert_false(is_foe_sent(*state));
}

static void a_foe_who_respawns_in_sight_is_seen_at_once(void **state)
{
    put_foe(*state, FAR);
    assert_false(is_foe_sent(*state));
    put_foe(*state, TILE);
    assert_true(is_foe_sent(*state));
}

static void a_newcomer_out_of_sight_does_not_linger_for_the_last_holder_of_the_slot(void **state)
{
    put_foe(*state, EDGE - TILE / 2);
    assert_true(is_foe_sent(*state));
    put_foe(*state, EDGE + TILE / 2)->generation++;
    assert_false(is_foe_sent(*state));
}

static void a_team_mate_is_sent_from_anywhere(void **state)
{
    put_foe(*state, FAR)->team = TEAM_SUN;
    assert_true(is_foe_sent(*state));
}

static void a_call_from_the_dark_is_heard_without_its_place_or_its_caller(void **state)
{
    MockServer *mock = *state;
    const EntityState *foe = put_foe(mock, FAR);
    const View *view =
        deliver_unreliable_event(mock, (Event){EVENT_GHOST_CALL, FOE, VIEWER, foe->at, 0});
    assert_int_equal(view->event_count, 1);
    assert_true(vec_within(view->events[0].at, mock->avatar.at, TILE / 4));
    assert_int_equal(view->events[0].actor, NO_SLOT);
}

static void an_unreliable_event_in_sight_does_not_name_a_target_out_of_sight(void **state)
{
    MockServer *mock = *state;
    put_foe(mock, FAR);
    const View *view =
        deliver_unreliable_event(mock, (Event){EVENT_HIT, VIEWER, FOE, mock->avatar.at, 0});
    assert_int_equal(view->event_count, 1);
    assert_int_equal(view->events[0].actor, VIEWER);
    assert_int_equal(view->events[0].target, NO_SLOT);
}

static void a_ping_is_sent_to_its_team_from_anywhere_and_never_to_a_foe(void **state)
{
    MockServer *mock = *state;
    EntityState *ping = view_add_entity(&mock->whole);
    *ping =
        (EntityState){.slot = 100, .type = ENTITY_PING, .team = TEAM_MOON, .at = mock->avatar.at};
    const View *view = deliver_unreliable_event(mock, (Event){EVENT_PING, FOE, 100, ping->at, 0});
    assert_null(view_find(view, 100));
    assert_int_equal(view->event_count, 0);

    ping->team = TEAM_SUN;
    ping->at.x += FAR;
    view = deliver_unreliable_event(mock, (Event){EVENT_PING, VIEWER, 100, ping->at, 0});
    assert_non_null(view_find(view, 100));
    assert_int_equal(view->event_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MOCK_SERVER_TEST(a_foe_who_walks_out_of_sight_lingers_briefly),
        MOCK_SERVER_TEST(a_foe_who_respawns_out_of_sight_is_gone_at_once_and_unheard),
        MOCK_SERVER_TEST(a_foe_who_respawns_in_sight_is_seen_at_once),
        MOCK_SERVER_TEST(a_newcomer_out_of_sight_does_not_linger_for_the_last_holder_of_the_slot),
        MOCK_SERVER_TEST(a_team_mate_is_sent_from_anywhere),
        MOCK_SERVER_TEST(a_call_from_the_dark_is_heard_without_its_place_or_its_caller),
        MOCK_SERVER_TEST(an_unreliable_event_in_sight_does_not_name_a_target_out_of_sight),
        MOCK_SERVER_TEST(a_ping_is_sent_to_its_team_from_anywhere_and_never_to_a_foe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
