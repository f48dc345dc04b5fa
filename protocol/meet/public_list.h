// Fetches a meeting point's list of public servers, page by page. It has no socket and no clock.
#pragma once

#include "protocol/meet/message.h"
#include "protocol/transport/destination.h"

// Zeroed, it has nothing to do.
typedef struct {
    Destination meeting_point; // Cut down to the first address that answers.
    uint32_t token, cookie, cursor;
    int tries_left;
    Micros due;
    bool is_complete;
} PublicList;

// `token` is random.
PublicList public_list_new(const Destination *meeting_point, uint32_t token);
void public_list_update(PublicList *list, const Outlet *outlet, Micros now);
// Returns how many servers the datagram adds.
int public_list_take(PublicList *list, const Datagram *datagram, Address servers[MEET_PAGE_MAX]);

static inline bool public_list_is_busy(const PublicList *list)
{
    return list->tries_left > 0;
}
