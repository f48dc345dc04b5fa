#include "protocol/meet/public_list.h"

#define ASK_INTERVAL (500 * MILLISECOND)

enum { TRIES = 6 };

PublicList public_list_new(const Destination *meeting_point, uint32_t token)
{
    return (PublicList){.meeting_point = *meeting_point, .token = token, .tries_left = TRIES};
}

void public_list_update(PublicList *list, const Outlet *outlet, Micros now)
{
    if (!public_list_is_busy(list) || now < list->due || --list->tries_left == 0) {
        return;
    }
    list->due = now + ASK_INTERVAL;
    for (int i = 0; i < list->meeting_point.count; i++) {
        meet_send(outlet, (UdpRoute){.remote = list->meeting_point.addresses[i]},
                  &(MeetMessage){MEET_LIST, list->token, list->cookie, .cursor = list->cursor});
    }
}

int public_list_take(PublicList *list, const Datagram *datagram, Address servers[MEET_PAGE_MAX])
{
    Address from = datagram->route.remote;
    MeetMessage message;
    if (!public_list_is_busy(list) || !destination_has(&list->meeting_point, from) ||
        !meet_read(datagram->bytes, datagram->size, &message) || message.token != list->token) {
        return 0;
    }
    list->meeting_point = destination_at(from);
    if (message.type == MEET_CHALLENGE) {
        list->cookie = message.cookie;
        list->due = 0;
    }
    // A page may come twice.
    if (message.type != MEET_PAGE || (message.cursor && message.cursor <= list->cursor)) {
        return 0;
    }
    list->cursor = message.cursor;
    list->is_complete = message.cursor == 0;
    list->tries_left = list->is_complete ? 0 : TRIES;
    list->due = 0;
    int count = 0;
    for (uint32_t i = 0; i < message.count; i++) {
        servers[count] = message.addresses[i];
        count += meet_may_name(from, message.addresses[i]);
    }
    return count;
}
