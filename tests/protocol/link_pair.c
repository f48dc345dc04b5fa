#include "tests/protocol/link_pair.h"

#include "protocol/link/address.h"

void pair_begin(Pair *pair, uint64_t seed, NetWeather weather)
{
    *pair = (Pair){.net = sim_net_new(seed), .weather = weather};
    pair->server.link = sim_net_listen(pair->net, 1);
    pair->client.link = sim_net_connect(pair->net, LOOPBACK_HOST, &pair->weather);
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
    link_free(pair->client.link);
    link_free(pair->server.link);
    sim_net_free(pair->net);
}
