// The vectors in docs/transport.md are what the code sends and accepts.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "protocol/seal/handshake.h"
#include "protocol/transport/address.h"
#include "protocol/transport/big_endian.h"
#include "tests/support/page.h"
#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

static Vector vector(const char *name)
{
    return page_vector("transport.md", name);
}

static void assert_vector(const char *name, const uint8_t *bytes, size_t size)
{
    page_assert_vector("transport.md", name, bytes, size);
}

static void assert_oob(const char *name, OutOfBandPacket oob)
{
    uint8_t bytes[COOKIE_REQUEST_SIZE];
    assert_vector(name, bytes, oob_write(oob, bytes));
}

TEST(the_out_of_band_packets_match)
{
    assert_oob("request", (OutOfBandPacket){OOB_REQUEST, PROTOCOL_VERSION, 0x11223344, .value = 0});
    assert_oob("cookie",
               (OutOfBandPacket){OOB_COOKIE, PROTOCOL_VERSION, 0x11223344, .value = 0xC00C1E55});
    assert_oob("refusal",
               (OutOfBandPacket){OOB_REFUSAL, PROTOCOL_VERSION, 0xC00C1E55, .value = CLOSE_FULL});
}

TEST(a_real_client_answers_the_pages_cookie_with_the_pages_connect)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1});
    int server = rig_socket(LOOPBACK_IPV4);
    rig_connector(&rig, address_loopback(udp_port(server)));
    rig_run(&rig, 1);
    Datagram sent;
    assert_true(udp_receive(server, &sent));
    Vector cookie = vector("cookie");
    memcpy(cookie.bytes + 10, sent.bytes + 10, 4);

    udp_send(server, sent.route.remote, cookie.bytes, cookie.size);
    rig_run(&rig, 1);

    assert_true(udp_receive(server, &sent));
    big_endian_put(sent.bytes + 2, 2, 0);  // The time
    big_endian_put(sent.bytes + 44, 4, 0); // and the connect id differ each time.
    assert_vector("connect", sent.bytes, sent.size);
    close(server);
    rig_free(&rig);
}

static FreshKey fresh_key_from(const char *name)
{
    FreshKey fresh;
    memcpy(fresh.secret, vector(name).bytes, sizeof fresh.secret);
    assert_int_equal(crypto_scalarmult_base(fresh.key, fresh.secret), 0);
    return fresh;
}

static void assert_sealed(const char *name, Cipher *cipher, Channel channel, const char *text)
{
    uint8_t sealed[SEALED_MAX];
    size_t size = cipher_seal(cipher, channel, (const uint8_t *)text, strlen(text), sealed);
    assert_vector(name, sealed, size);
}

TEST(the_handshake_and_the_sealed_messages_match)
{
    Identity identity;
    crypto_sign_seed_keypair(identity.key.bytes, identity.secret, vector("long-term seed").bytes);
    FreshKey client_key = fresh_key_from("client's fresh secret");
    FreshKey server_key = fresh_key_from("server's fresh secret");
    uint8_t hello[HELLO_SIZE];
    uint8_t welcome[WELCOME_SIZE];
    Cipher client;
    Cipher server;
    ServerKey key;

    hello_write(&client_key, hello);
    assert_true(hello_answer(&identity, &server_key, hello, sizeof hello, welcome, &server));
    assert_true(welcome_accept(&client_key, welcome, sizeof welcome, &key, &client));

    assert_vector("hello", hello, sizeof hello);
    assert_vector("welcome", welcome, sizeof welcome);
    assert_vector("client to server key", client.send_key, CIPHER_KEY_SIZE);
    assert_vector("server to client key", server.send_key, CIPHER_KEY_SIZE);
    assert_sealed("proof", &client, CHANNEL_CONTROL, "");
    assert_sealed("\"lamp\" from the client, control, counter 1", &client, CHANNEL_CONTROL, "lamp");
    assert_sealed("\"lamp\" from the server, events, counter 0", &server, CHANNEL_EVENTS, "lamp");
    server.sent[CHANNEL_STATE] = 65538;
    assert_sealed("\"lamp\" from the server, state, counter 65538", &server, CHANNEL_STATE, "lamp");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_out_of_band_packets_match),
        cmocka_unit_test(a_real_client_answers_the_pages_cookie_with_the_pages_connect),
        cmocka_unit_test(the_handshake_and_the_sealed_messages_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
