// What one audience is shown of a round: the snapshots' history and the reliable news. Players
// share a live feed; spectators of a contest get one that runs late, so they cannot tip off a side.
#pragma once

#include "protocol/messages/message.h"
#include "protocol/snapshot/history.h"

typedef struct {
    History *history;
    News news;           // Waiting to be sent.
    int32_t quiet_until; // The tick before which no more news goes out.

    View *delayed; // A ring of `delay` captures; NULL on a live feed.
    int delay;
    int captures;
} Feed;

Feed *feed_new(const Framing *framing, int delay_seconds);
void feed_free(Feed *feed);

void feed_add(Feed *feed, const View *whole);

// News goes out at once when things are quiet, and in batches when they are not.
bool feed_has_news_due(const Feed *feed);
void feed_clear_news(Feed *feed);
