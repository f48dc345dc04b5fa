// What an audience is told, and when: the spectators' delay, and the batching and secrecy of news.
#include "server/room/feed.h"

#include "server/room/news.h"
#include "tests/netcode/mock_server.h"
#include "tests/support/test.h"

enum { GHOST = ROOM_PLAYERS_MAX, SNAPSHOTS_A_SECOND = TICK_RATE / MOCK_INTERVAL };

static const Event FLARE = {.type = EVENT_FLARE, .actor = VIEWER, .target = NO_SLOT};

// Adds the next moment, in which `event` happens `count` times.
static void capture(Feed *feed, View *whole, Event event, int count)
{
    for (whole->event_count = 0; whole->event_count < count;) {
        view_add_event(whole, &event);
    }
    feed_add(feed, whole);
    whole->tick += MOCK_INTERVAL;
}

static void news_goes_out_at_once_and_then_waits_a_fifth_of_a_second(void **state)
{
    MockServer *mock = *state;
    Feed *feed = feed_new(&mock->framing, 0);
    capture(feed, &mock->whole, FLARE, 1);
    assert_true(feed_has_news_due(feed));
    feed_clear_news(feed);
    for (int i = 1; i <= SNAPSHOTS_A_SECOND / 5; i++) {
        assert_false(feed_has_news_due(feed));
        capture(feed, &mock->whole, FLARE, 1);
    }
    assert_true(feed_has_news_due(feed));
    assert_int_equal(news_for(feed, VIEWER).count, SNAPSHOTS_A_SECOND / 5);
    feed_free(feed);
}

static void a_burst_of_news_does_not_wait_until_it_overflows(void **state)
{
    MockServer *mock = *state;
    Feed *feed = feed_new(&mock->framing, 0);
    feed_clear_news(feed);
    capture(feed, &mock->whole, FLARE, NEWS_A_MESSAGE / 2 + 1);
    assert_true(feed_has_news_due(feed));
    feed_free(feed);
}

static void a_delayed_feed_holds_back_figures_and_news_and_shows_no_embers(void **state)
{
    static const Embers PRESENT_EMBERS;
    MockServer *mock = *state;
    mock->whole.embers = &PRESENT_EMBERS;
    Feed *feed = feed_new(&mock->framing, 1);
    for (int i = 0; i < SNAPSHOTS_A_SECOND; i++) {
        capture(feed, &mock->whole, FLARE, 1);
    }
    assert_int_equal(history_newest(feed->history), NO_SNAPSHOT);
    assert_false(feed_has_news_due(feed));

    capture(feed, &mock->whole, FLARE, 1);
    assert_int_equal(history_newest(feed->history), 0);
    assert_int_equal(news_for(feed, VIEWER).count, 1);
    assert_null(history_at(feed->history, 0)->embers);
    feed_free(feed);
}

static void news_names_a_ghost_only_to_those_who_perceive_it(void **state)
{
    MockServer *mock = *state;
    Vec far = tile_centre((Vec){40, 1});
    mock->whole.figures[FOE].at = far;
    *view_add_figure(&mock->whole) = (Figure){.slot = GHOST, .kind = KIND_GHOST, .at = far};
    Feed *feed = feed_new(&mock->framing, 0);
    capture(feed, &mock->whole, (Event){EVENT_SNUFFING, GHOST, NO_SLOT, far, 0}, 1);

    assert_int_equal(news_for(feed, FOE).events[0].actor, GHOST);
    assert_int_equal(news_for(feed, VIEWER).events[0].actor, NO_SLOT);
    feed_free(feed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MOCK_SERVER_TEST(news_goes_out_at_once_and_then_waits_a_fifth_of_a_second),
        MOCK_SERVER_TEST(a_burst_of_news_does_not_wait_until_it_overflows),
        MOCK_SERVER_TEST(a_delayed_feed_holds_back_figures_and_news_and_shows_no_embers),
        MOCK_SERVER_TEST(news_names_a_ghost_only_to_those_who_perceive_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
