#include "protocol/messages/message.h"

#include "protocol/messages/layouts.h"

// A whole byte, so that types can be added without moving any field.
enum { TYPE_BITS = 8 };

static const struct {
    const char *name;
    Layout *layout; // NULL for a message without fields.
} TYPES[MESSAGE_TYPE_COUNT] = {
    [MESSAGE_HELLO] = {"hello", hello_layout},
    [MESSAGE_ASK_ROOMS] = {"ask_rooms", NULL},
    [MESSAGE_JOIN] = {"join", join_layout},
    [MESSAGE_REQUEST] = {"request", request_layout},
    [MESSAGE_SAY] = {"say", say_layout},
    [MESSAGE_LOADED] = {"loaded", loaded_layout},
    [MESSAGE_ASK_SCORES] = {"ask_scores", ask_scores_layout},
    [MESSAGE_INITIALS] = {"initials", initials_layout},
    [MESSAGE_ASK_CARD] = {"ask_card", ask_card_layout},
    [MESSAGE_RENAME] = {"rename", rename_layout},
    [MESSAGE_CHOOSE] = {"choose", choose_layout},
    [MESSAGE_ASK_SAVED] = {"ask_saved", ask_saved_layout},
    [MESSAGE_WELCOME] = {"welcome", welcome_layout},
    [MESSAGE_BYE] = {"bye", reason_layout},
    [MESSAGE_ROOMS] = {"rooms", rooms_layout},
    [MESSAGE_NO_ROOM] = {"no_room", reason_layout},
    [MESSAGE_ROOM] = {"room", room_layout},
    [MESSAGE_MEMBER] = {"member", member_layout},
    [MESSAGE_STANDINGS] = {"standings", standings_layout},
    [MESSAGE_CHAT] = {"chat", chat_layout},
    [MESSAGE_ROUND] = {"round", round_layout},
    [MESSAGE_LEVEL] = {"level", level_layout},
    [MESSAGE_EVENTS] = {"events", event_batch_layout},
    [MESSAGE_HIGH_SCORE] = {"high_score", NULL},
    [MESSAGE_SCORES] = {"scores", scores_layout},
    [MESSAGE_CARD] = {"card", card_layout},
    [MESSAGE_RESULTS] = {"results", results_layout},
    [MESSAGE_RUN] = {"run", run_layout},
    [MESSAGE_SAVED] = {"saved", saved_layout},
    [MESSAGE_ROLE] = {"role", role_layout},
    [MESSAGE_PEOPLE] = {"people", people_layout},
};

const char *message_name(MessageType type)
{
    return TYPES[type].name;
}

Sender message_sender(MessageType type)
{
    return type < MESSAGE_WELCOME ? FROM_CLIENT : FROM_SERVER;
}

static void message_codec(Codec *codec, Sender sender, Message *message)
{
    uint64_t type = codec_bits(codec, "type", message->type, TYPE_BITS);
    if (type >= MESSAGE_TYPE_COUNT || message_sender((MessageType)type) != sender) {
        codec_fail(codec, "type", "unknown");
        return;
    }
    message->type = (MessageType)type;
    if (TYPES[type].layout) {
        TYPES[type].layout(codec, message);
    }
}

void message_write(const Message *message, Packet *packet)
{
    Message copy = *message;
    Codec codec =
        packet_begin(packet, copy.type == MESSAGE_EVENTS ? CHANNEL_EVENTS : CHANNEL_CONTROL);
    message_codec(&codec, message_sender(copy.type), &copy);
    packet_end(packet, &codec);
}

void message_send(const Message *message, Transport *transport, int peer)
{
    Packet packet;
    message_write(message, &packet);
    packet_send(&packet, transport, peer);
}

bool message_read(const uint8_t *bytes, size_t size, Sender sender, Message *message, Error *error)
{
    memset(message, 0, sizeof *message);
    Codec codec = codec_reader(bytes, size);
    message_codec(&codec, sender, message);
    return codec_finish(&codec, error) > 0;
}
