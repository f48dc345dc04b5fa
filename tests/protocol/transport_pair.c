#include "tests/protocol/transport_pair.h"

#include "protocol/transport/address.h"

void pair_begin(Pair *pair, uint64_t seed, LinkConditions conditions)
{
    *pair = (Pair){.net = sim_net_new(seed), .conditions = conditions};
    pair->server.transport = sim_net_listen(pair->net, 1);
    pair->client.transport = sim_net_connect(pair->net, LOOPBACK_IPV4, &pair->conditions);
}

void pair_run(Pair *pair, Micros time)
{
    for (Micros end = pair->now + time; pair->now < end;) {
        pair->now += PAIR_STEP;
        party_pump(&pair->client, pair->now);
        party_pump(&pair->server, pair->now);
    }
}

void pair_finish(Pair *pair)
{
    transport_free(pair->client.transport);
    transport_free(pair->server.transport);
    sim_net_free(pair->net);
}
