#include "server/room/feed.h"

#include <stdlib.h>

// Each reliable message costs a seal, a header and an acknowledgement.
enum { NEWS_GAP_TICKS = MS_TO_TICKS(200) };

Feed *feed_new(const Framing *framing, int delay_seconds)
{
    Feed *feed = NEW(Feed);
    feed->history = history_new(framing);
    feed->delay = delay_seconds * TICK_RATE / framing->interval;
    feed->delayed = feed->delay ? NEW_ARRAY(View, feed->delay) : NULL;
    return feed;
}

void feed_free(Feed *feed)
{
    if (!feed) {
        return;
    }
    for (int i = 0; i < feed->delay; i++) {
        view_free(&feed->delayed[i]);
    }
    free(feed->delayed);
    history_free(feed->history);
    free(feed);
}

static void publish(Feed *feed, const View *whole)
{
    history_record(feed->history, whole);
    News *news = &feed->news;
    news->tick = whole->tick;
    for (int i = 0; i < whole->event_count && news->count < NEWS_A_MESSAGE; i++) {
        if (event_delivery(whole->events[i].type) == EVENT_NEWS) {
            news->events[news->count++] = whole->events[i];
        }
    }
}

void feed_add(Feed *feed, const View *whole)
{
    if (!feed->delayed) {
        publish(feed, whole);
        return;
    }
    View *oldest = &feed->delayed[feed->captures++ % feed->delay];
    if (feed->captures > feed->delay) {
        publish(feed, oldest);
    }
    view_copy(oldest, whole);
    oldest->embers = NULL; // They are lent by the world, and would be the present ones.
}

bool feed_has_news_due(const Feed *feed)
{
    const News *news = &feed->news;
    return news->count > (news->tick < feed->quiet_until ? NEWS_A_MESSAGE / 2 : 0);
}

void feed_clear_news(Feed *feed)
{
    feed->news.count = 0;
    feed->quiet_until = feed->news.tick + NEWS_GAP_TICKS;
}
