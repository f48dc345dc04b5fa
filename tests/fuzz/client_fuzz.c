// What a server sends, to the real headless client, with a bot playing on whatever it is shown.
#include "client/bots/driver.h"
#include "client/net/state.h"
#include "tests/fuzz/conversation.h"
#include "tests/fuzz/fuzz.h"

static Transport *connect_mock(void *context, const Destination *server, Error *error)
{
    (void)server;
    (void)error;
    return context;
}

// The seal has a fuzzer of its own, so the conversation takes its place each time the client dials.
static void update(Driver *driver, MockTransport *mock, Micros now)
{
    driver_update(driver, now);
    Client *client = driver->client;
    if (client->transport && client->transport != &mock->transport) {
        transport_free(client->transport);
        client->transport = &mock->transport;
        mock->event = (TransportEvent){.type = TRANSPORT_CONNECTED};
        mock->has_event = true;
        driver_update(driver, now);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    MockTransport mock = mock_transport();
    Micros now = SECOND;
    Client *client = client_new(
        &(ClientOptions){.connector = connect_mock, .connector_context = &mock.transport}, now);
    client_join(client, &(JoinRequest){.kind = JOIN_PUBLIC});

    Driver driver;
    driver_init(&driver, client, false, 1);
    update(&driver, &mock, now);
    Conversation conversation = {data, size};
    for (Utterance next;
         client_state(client) != CLIENT_CLOSED && conversation_next(&conversation, &next);) {
        mock.event = next.event;
        mock.has_event = next.is_message;
        now += next.is_message ? 0 : next.number * MILLISECOND;
        update(&driver, &mock, now);
        client_view(client);
    }
    bool has_played = client_state(client) != CLIENT_CLOSED && client->stats.commands_applied > 0;
    fuzz_expect_of_seed(size == 0 || has_played, "the client to play");
    driver_free(&driver);
    return 0;
}
