#include "tests/support/udp_rig.h"

#include <string.h>

#include "protocol/seal/seal.h"
#include "protocol/transport/address.h"
#include "protocol/transport/big_endian.h"
#include "tests/support/test.h"

UdpRig rig_listen(ListenOptions options)
{
    options.address = address_is_any(options.address) ? address_loopback(0) : options.address;
    Error error;
    Transport *transport = enet_transport_listen(&options, &error);
    assert_non_null(transport);
    Identity identity = identity_new();
    return (UdpRig){
        .server = {.transport = seal_server(transport, &identity)},
        .address = address_at_port(options.address, enet_transport_port(transport)),
        .now = 100000 * SECOND,
    };
}

void rig_connector(UdpRig *rig, Address address)
{
    transport_free(rig->client.transport);
    Error error;
    Destination server = destination_at(address);
    Transport *transport = enet_transport_connect(&server, &error);
    assert_non_null(transport);
    rig->client = (Party){.transport = seal_client(transport)};
}

void rig_free(UdpRig *rig)
{
    transport_free(rig->client.transport);
    transport_free(rig->server.transport);
    if (rig->relay) {
        relay_free(rig->relay);
    }
}

void rig_run(UdpRig *rig, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        rig->now += RIG_TICK;
        if (rig->client.transport) {
            party_pump(&rig->client, rig->now);
        }
        if (rig->relay) {
            relay_pump(rig->relay, rig->now);
        }
        party_pump(&rig->server, rig->now);
    }
}

int rig_settle(UdpRig *rig)
{
    int ticks = 0;
    for (; rig->client.connects + rig->client.closes == 0; ticks++) {
        assert_true(ticks < 1000);
        rig_run(rig, 1);
    }
    rig_run(rig, 1);
    return ticks + 1;
}

int rig_socket(uint32_t host)
{
    Error error;
    int socket = udp_open(address_ipv4(host, 0), &error);
    assert_true(socket >= 0);
    return socket;
}

bool rig_ask(UdpRig *rig, int socket, const uint8_t *bytes, size_t size, Datagram *reply)
{
    assert_true(udp_send(socket, rig->address, bytes, size));
    rig_run(rig, 1);
    return udp_receive(socket, reply);
}

uint32_t rig_fetch_cookie(UdpRig *rig, int socket)
{
    uint8_t request[COOKIE_REQUEST_SIZE];
    size_t size =
        oob_write((OutOfBandPacket){OOB_REQUEST, PROTOCOL_VERSION, 7, .value = 0}, request);
    Datagram reply;
    OutOfBandPacket oob = {0};
    assert_true(rig_ask(rig, socket, request, size, &reply));
    assert_true(oob_read(reply.bytes, reply.size, &oob));
    assert_int_equal(oob.kind, OOB_COOKIE);
    return oob.value;
}

void connect_write(uint32_t connect_id, uint32_t cookie, uint8_t bytes[CONNECT_SIZE])
{
    static const uint8_t START[] = {0x8F, 0xFF, 0, 0, 0x82, 0xFF, 0, 1, 0, 0, 0xFF, 0xFF};
    const uint32_t words[] = {4096, 65536, CHANNEL_COUNT, 0, 0, 5000, 2, 2, connect_id, cookie};
    memcpy(bytes, START, sizeof START);
    for (int i = 0; i < COUNT_OF(words); i++) {
        big_endian_put(bytes + sizeof START + 4 * i, 4, words[i]);
    }
}

uint16_t rig_acknowledge(const UdpRig *rig, int socket, const Datagram *acceptance)
{
    const uint8_t *got = acceptance->bytes;
    uint16_t header = (uint16_t)(big_endian_get(got + 8, 2) | (uint32_t)got[11] << 12);
    uint8_t answer[] = {0, 0, 0x01, 0xFF, got[6], got[7], got[6], got[7], got[2], got[3]};
    big_endian_put(answer, 2, header);
    assert_true(udp_send(socket, rig->address, answer, sizeof answer));
    return header;
}

uint16_t rig_connect_by_hand(UdpRig *rig, int socket)
{
    uint8_t connect[CONNECT_SIZE];
    connect_write(1, rig_fetch_cookie(rig, socket), connect);
    Datagram acceptance;
    assert_true(rig_ask(rig, socket, connect, sizeof connect, &acceptance));
    uint16_t header = rig_acknowledge(rig, socket, &acceptance);
    rig_run(rig, 1);
    return header;
}
