// A page has no UDP. No socket opens, so the calls that need one are never reached.
#include "common/platform/udp.h"

#include <stdlib.h>

int udp_open(Address address, Error *error)
{
    (void)address;
    error_set(error, "a browser has no UDP");
    return -1;
}

void udp_close(int socket)
{
    (void)socket;
    abort();
}

void udp_allow_broadcast(int socket)
{
    (void)socket;
    abort();
}

int udp_receive_batch(int socket, Datagram *datagrams, int max)
{
    (void)socket;
    (void)datagrams;
    (void)max;
    abort();
}

bool udp_send(int socket, Address to, const uint8_t *bytes, size_t size)
{
    (void)socket;
    (void)to;
    (void)bytes;
    (void)size;
    abort();
}
