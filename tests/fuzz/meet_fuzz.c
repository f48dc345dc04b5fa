// The input is one datagram. A meeting point, a host, a guest and a reader of the list each get it
// from the sender that they trust most, with the token or cookie that they expect.
#include <assert.h>

#include "common/platform/entropy.h"
#include "protocol/enet/route_finder.h"
#include "protocol/meet/public_list.h"
#include "server/meet/meeting_point.h"
#include "server/meet/registration.h"
#include "tests/fuzz/fuzz.h"

static void keep_last(void *last, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    Datagram *datagram = last;
    assert(size <= (to->channel ? RELAYED_MAX : DATAGRAM_MAX));
    datagram->size = size;
    memcpy(datagram->bytes, bytes, size);
}

static void fuzz_meeting_point(Datagram datagram, MeetMessage *message)
{
    Datagram last = {0};
    Outlet outlet = {keep_last, &last};
    MeetingPoint *point =
        meeting_point_new(&(MeetingSetup){{2, 2, 16}, outlet, outlet, entropy_fill});
    meeting_point_take(point, &datagram, SECOND);
    MeetMessage challenge;
    if (message && meet_read(last.bytes, last.size, &challenge)) {
        message->cookie = challenge.cookie;
        datagram.size = meet_write(message, datagram.bytes);
        meeting_point_take(point, &datagram, SECOND);
    }
    meeting_point_update(point, SECOND);
    assert(last.size <= datagram.size);
    meeting_point_free(point);
}

static void fuzz_callers(Datagram *datagram, uint32_t token)
{
    Datagram last;
    Outlet outlet = {keep_last, &last};
    Destination point = destination_at(datagram->route.remote);
    point.invite.kind = INVITE_MEETING;

    HostClaims claims = {.port = 1};
    Registration registration = {&claims, outlet, .token = token};
    registration_aim(&registration, &point, true);
    registration_take(&registration, datagram, SECOND);

    RouteFinder finder = route_finder_new(&point, outlet, token);
    route_finder_update(&finder, SECOND);
    route_finder_take(&finder,
                      &(Arrival){{.udp = datagram->route}, datagram->bytes, datagram->size}, SECOND,
                      &(OutOfBandPacket){0});
    route_finder_update(&finder, 2 * SECOND);

    PublicList list = public_list_new(&point, token);
    Address servers[MEET_PAGE_MAX];
    for (int i = public_list_take(&list, datagram, servers) - 1; i >= 0; i--) {
        assert(!address_is_private(servers[i]));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Datagram datagram = {{.remote = address_ipv4(0xC0000201, 1)},
                         .size = size < DATAGRAM_MAX ? size : DATAGRAM_MAX};
    memcpy(datagram.bytes, data, datagram.size);
    MeetMessage message = {0};
    bool is_message = meet_read(data, datagram.size, &message);
    fuzz_meeting_point(datagram, is_message ? &message : NULL);
    fuzz_callers(&datagram, message.token);

    BundleReader reader;
    if (bundle_open(&datagram, BUNDLE_PLAIN, &reader) ||
        bundle_open(&datagram, BUNDLE_TO_HOST, &reader)) {
        for (Arrival arrival; bundle_next(&reader, &arrival);) {
            assert(arrival.bytes + arrival.size <= datagram.bytes + datagram.size);
            assert(!address_is_private(peer_route_sender(&arrival.route)));
        }
    }
    return 0;
}
