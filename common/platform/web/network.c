// A page sees no addresses and no networks: the browser finds its server.
#include "common/platform/network.h"

// 192.0.2.1 is kept for examples, so it stands for that server without being anyone's address.
int address_look_up(const char *name, Address *addresses, int max, Error *error)
{
    (void)name;
    (void)max;
    (void)error;
    addresses[0] = address_ipv4(0xC0000201, 0);
    return 1;
}

int address_own_networks(Network *networks, int max)
{
    (void)networks;
    (void)max;
    return 0;
}
