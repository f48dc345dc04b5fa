// What clients send, to the real server. The first byte puts the first peer in a session state.
#include "common/platform/entropy.h"
#include "server/handlers/control.h"
#include "server/room/cycle.h"
#include "tests/fuzz/conversation.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    MockTransport mock;
    Server *server;
    Micros now;
} Rig;

static void tick(Rig *rig)
{
    rig->now += ticks_to_micros(1);
    server_tick(rig->server, rig->now);
}

static void deliver(Rig *rig, int peer, TransportEvent event)
{
    event.peer = peer;
    rig->mock.event = event;
    rig->mock.has_event = true;
    tick(rig);
}

static void say(Rig *rig, int peer, const Message *message)
{
    Packet packet;
    message_write(message, &packet);
    deliver(rig, peer,
            (TransportEvent){.type = TRANSPORT_MESSAGE,
                             .channel = packet.channel,
                             .bytes = packet.bytes,
                             .size = packet.size});
}

static void bring_to(Rig *rig, int peer, SessionState state, int mode)
{
    deliver(rig, peer, (TransportEvent){.type = TRANSPORT_CONNECTED});
    if (state >= SESSION_BROWSING) {
        PeerInfo connection = transport_peer_info(&rig->mock.transport, peer);
        KeyProof proof = key_proof_make(&(PlayerSecret){{(uint8_t)peer}}, &connection);
        say(rig, peer, &(Message){MESSAGE_HELLO, .hello.proof = proof});
        rig->server->session_of_peer[peer]->person->role = peer ? ROLE_GUEST : ROLE_MODERATOR;
    }
    if (state >= SESSION_PLAYING) {
        JoinRequest join = {.kind = JOIN_NAMED,
                            .room = "r",
                            .mode = mode,
                            .starts_at_once = true,
                            .is_spectator = state == SESSION_SPECTATING};
        say(rig, peer, &(Message){MESSAGE_JOIN, .join = join});
        say(rig, peer, &(Message){MESSAGE_LOADED, .loaded_stream = 1});
        Room *room = rig->server->rooms;
        room->ticks_left = min_int(room->ticks_left, 1);
    }
    if (state == SESSION_DROPPED) {
        deliver(rig, peer, (TransportEvent){.type = TRANSPORT_CLOSED});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const ServerSettings SETTINGS = {
        .max_players = 8, .snapshot_rate = 30, .allows_private_rooms = true};
    static const Log SILENT;
    if (size == 0) {
        return 0;
    }
    Rig rig = {.mock = mock_transport()};
    rig.server = server_new(&(ServerSetup){
        &SETTINGS, &rig.mock.transport, fuzz_stock_levels(), &SILENT, {0}, 1, entropy_fill});
    bring_to(&rig, 0, data[0] % SESSION_CLOSED, data[0] / SESSION_CLOSED % MODE_COUNT);
    bring_to(&rig, 1, SESSION_BROWSING, 0);

    Conversation conversation = {data + 1, size - 1};
    for (Utterance next; rig.server->ticks < 200 && conversation_next(&conversation, &next);) {
        int peer = next.number % MOCK_PEERS;
        bool is_connected = rig.server->session_of_peer[peer] != NULL;
        if (next.is_message && !is_connected) {
            deliver(&rig, peer, (TransportEvent){.type = TRANSPORT_CONNECTED});
        }
        if (next.is_message) {
            deliver(&rig, peer, next.event);
        } else if (next.number >= 60 && is_connected) {
            deliver(&rig, peer, (TransportEvent){.type = TRANSPORT_CLOSED});
        } else {
            tick(&rig);
        }
    }
    fuzz_expect_of_seed(rig.server->refusals[REFUSAL_MALFORMED] == 0, "no malformed message");
    server_free(rig.server);
    return 0;
}
