#include "tests/server/meet_rig.h"

#include <stdlib.h>

#include "common/platform/entropy.h"
#include "tests/support/test.h"

void node_send(void *node, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    Node *sender = node;
    MeetRig *rig = sender->rig;
    assert_true(rig->flight_count < FLIGHTS_MAX);
    Flight *flight = &rig->flights[rig->flight_count];
    *flight = (Flight){sender->address, {to->udp, .size = to->channel ? 0 : size}};
    memcpy(to->channel ? bundle_add(&flight->datagram, BUNDLE_PLAIN, to, size)
                       : flight->datagram.bytes,
           bytes, size);
    sender->bytes_out += flight->datagram.size;
    rig->flight_count += !rng_percent(&rig->rng, rig->loss_percent);
}

void meet_rig_restart(MeetRig *rig)
{
    meeting_point_free(rig->point);
    rig->point = meeting_point_new(&(MeetingSetup){
        rig->limits, {node_send, &rig->point_node}, {node_send, &rig->probe_node}, entropy_fill});
}

MeetRig *meet_rig_new(MeetingLimits limits, uint64_t seed)
{
    MeetRig *rig = NEW(MeetRig);
    rig->limits = limits;
    rig->rng = (Rng){seed};
    rig->now = SECOND;
    rig->point_node = (Node){rig, .address = address_ipv4(POINT_IPV4, DEFAULT_PORT)};
    rig->probe_node = (Node){rig, .address = address_ipv4(POINT_IPV4, 1)};
    meet_rig_restart(rig);
    return rig;
}

void meet_rig_free(MeetRig *rig)
{
    meeting_point_free(rig->point);
    free(rig);
}

Node *meet_rig_stranger(MeetRig *rig, uint32_t ipv4)
{
    assert_true(rig->node_count < NODES_MAX);
    Node *node = &rig->nodes[rig->node_count++];
    *node =
        (Node){rig, .address = address_ipv4(ipv4, (uint16_t)rig->node_count), .is_walled = true};
    return node;
}

Node *meet_rig_host(MeetRig *rig, uint32_t ipv4)
{
    Node *host = meet_rig_stranger(rig, ipv4);
    Destination point = destination_at(rig->point_node.address);
    host->is_walled = false;
    host->claims = (HostClaims){identity_new(), .port = host->address.port};
    host->registration =
        (Registration){&host->claims, {node_send, host}, .token = (uint32_t)rng_next(&rig->rng)};
    registration_aim(&host->registration, &point, true);
    return host;
}

Node *meet_rig_guest(MeetRig *rig, uint32_t ipv4, const Node *host)
{
    Node *guest = meet_rig_stranger(rig, ipv4);
    Destination point = destination_at(rig->point_node.address);
    point.invite = (Invite){INVITE_MEETING, .host = key_hash(&host->claims.identity.key)};
    guest->finder =
        route_finder_new(&point, (Outlet){node_send, guest}, (uint32_t)rng_next(&rig->rng));
    guest->is_searching = true;
    guest->is_walled = false;
    return guest;
}

// A host answers requests for cookies, and a guest stops at the first cookie.
static void take_arrival(Node *node, const Arrival *arrival)
{
    OutOfBandPacket oob;
    if (node->is_searching && route_finder_take(&node->finder, arrival, node->rig->now, &oob)) {
        node->is_searching = false;
        node->found = arrival->route;
    } else if (node->registration.claims && oob_read(arrival->bytes, arrival->size, &oob)) {
        uint8_t answer[COOKIE_REQUEST_SIZE];
        oob.kind = OOB_COOKIE;
        node->last_caller = peer_route_sender(&arrival->route);
        node_send(node, &arrival->route, answer, oob_write(oob, answer));
    }
}

static void take_datagram(Node *node, Datagram *datagram)
{
    node->bytes_in += datagram->size;
    node->last = *datagram;
    BundleReader reader;
    if (bundle_open(datagram, node->registration.claims ? BUNDLE_TO_HOST : BUNDLE_PLAIN, &reader)) {
        for (Arrival arrival; bundle_next(&reader, &arrival);) {
            take_arrival(node, &arrival);
        }
    } else if (!registration_take(&node->registration, datagram, node->rig->now)) {
        take_arrival(node, &(Arrival){{.udp = datagram->route}, datagram->bytes, datagram->size});
    }
}

static void deliver(MeetRig *rig, Flight *flight)
{
    Address to = flight->datagram.route.remote;
    flight->datagram.route.remote = flight->from;
    if (address_equal(to, rig->point_node.address)) {
        meeting_point_take(rig->point, &flight->datagram, rig->now);
    }
    for (Node *node = rig->nodes; node < rig->nodes + rig->node_count; node++) {
        if (address_equal(to, node->address) &&
            (!node->is_walled || address_equal(flight->from, rig->point_node.address))) {
            take_datagram(node, &flight->datagram);
        }
    }
}

void meet_rig_run(MeetRig *rig, Micros duration)
{
    for (Micros end = rig->now + duration; rig->now < end; rig->now += MEET_STEP) {
        int count = rig->flight_count;
        for (int i = 0; i < count; i++) {
            deliver(rig, &rig->flights[i]);
        }
        rig->flight_count -= count;
        memmove(rig->flights, rig->flights + count, (size_t)rig->flight_count * sizeof(Flight));
        meeting_point_update(rig->point, rig->now);
        for (Node *node = rig->nodes; node < rig->nodes + rig->node_count; node++) {
            registration_update(&node->registration, rig->now);
            if (node->is_searching) {
                route_finder_update(&node->finder, rig->now);
            }
        }
    }
}
