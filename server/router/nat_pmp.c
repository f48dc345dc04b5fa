// NAT-PMP, through libnatpmp.
#include <natpmp.h>
#include <stdlib.h>

#include "common/platform/clock.h"
#include "protocol/transport/big_endian.h"
#include "server/router/gateway.h"

// Time for three tries; the library would go on for two minutes.
#define PATIENCE (900 * MILLISECOND)

static bool await_answer(natpmp_t *client, natpmpresp_t *answer)
{
    int result = NATPMP_TRYAGAIN;
    for (Micros end = clock_now() + PATIENCE; result == NATPMP_TRYAGAIN && clock_now() < end;) {
        clock_sleep_until(clock_now() + 5 * MILLISECOND);
        result = readnatpmpresponseorretry(client, answer);
    }
    return result == 0;
}

static bool ask_address(natpmp_t *client, Address *outside)
{
    natpmpresp_t answer;
    if (sendpublicaddressrequest(client) < 0 || !await_answer(client, &answer) ||
        answer.type != NATPMP_RESPTYPE_PUBLICADDRESS) {
        return false;
    }
    const uint8_t *bytes = (const uint8_t *)&answer.pnu.publicaddress.addr;
    *outside = address_ipv4((uint32_t)big_endian_get(bytes, 4), outside->port);
    return true;
}

static void close_client(void *router)
{
    closenatpmp(router);
    free(router);
}

static void *find(const GatewayProtocol *protocol)
{
    (void)protocol;
    natpmp_t *client = NEW(natpmp_t);
    if (initnatpmp(client, 0, 0) != 0 || !ask_address(client, &(Address){0})) {
        close_client(client);
        return NULL;
    }
    return client;
}

static bool ask(natpmp_t *client, int protocol, Lease *lease, int seconds)
{
    natpmpresp_t answer;
    if (sendnewportmappingrequest(client, protocol, lease->port, lease->outside.port, seconds) <
            0 ||
        !await_answer(client, &answer) || answer.type == NATPMP_RESPTYPE_PUBLICADDRESS) {
        return false;
    }
    uint32_t granted = answer.pnu.newportmapping.lifetime;
    lease->outside.port = answer.pnu.newportmapping.mappedpublicport;
    lease->seconds = granted < LEASE_SECONDS ? (int)granted : LEASE_SECONDS;
    return true;
}

// The game needs only UDP. TCP, for the page, is asked for on whichever port UDP was given.
static bool map(void *router, Lease *lease)
{
    if (!ask_address(router, &lease->outside) ||
        !ask(router, NATPMP_PROTOCOL_UDP, lease, LEASE_SECONDS)) {
        return false;
    }
    if (lease->has_tcp) {
        Lease page = *lease;
        ask(router, NATPMP_PROTOCOL_TCP, &page, LEASE_SECONDS);
    }
    return true;
}

static void unmap(void *router, const Lease *lease)
{
    ask(router, NATPMP_PROTOCOL_UDP, &(Lease){.port = lease->port}, 0);
    if (lease->has_tcp) {
        ask(router, NATPMP_PROTOCOL_TCP, &(Lease){.port = lease->port}, 0);
    }
}

const GatewayProtocol NAT_PMP = {find, map, unmap, close_client};
