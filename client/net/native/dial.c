#include "client/net/dial.h"

#include "protocol/enet/enet_transport.h"

Transport *dial(const Destination *server, Error *error)
{
    return enet_transport_connect(server, error);
}
