// The reliable messages. Each is a type, then that type's fields, through one codec.
#pragma once

#include "common/view/event.h"
#include "protocol/messages/level_card.h"
#include "protocol/messages/packet.h"
#include "protocol/messages/people.h"
#include "protocol/messages/results.h"
#include "protocol/messages/room.h"
#include "protocol/messages/run.h"
#include "protocol/transport/invite.h"

typedef enum {
    // From a client.
    MESSAGE_HELLO,
    MESSAGE_ASK_ROOMS,
    MESSAGE_JOIN,
    MESSAGE_REQUEST,
    MESSAGE_SAY,
    MESSAGE_LOADED,
    MESSAGE_ASK_SCORES,
    MESSAGE_INITIALS,
    MESSAGE_ASK_CARD,
    MESSAGE_RENAME,
    MESSAGE_CHOOSE,
    MESSAGE_ASK_SAVED,
    // From the server.
    MESSAGE_WELCOME,
    MESSAGE_BYE,
    MESSAGE_ROOMS,
    MESSAGE_NO_ROOM, // A join was refused, or the player is out of their room.
    MESSAGE_ROOM,
    MESSAGE_MEMBER,
    MESSAGE_STANDINGS,
    MESSAGE_CHAT,
    MESSAGE_ROUND,
    MESSAGE_LEVEL,
    MESSAGE_EVENTS,
    MESSAGE_HIGH_SCORE,
    MESSAGE_SCORES,
    MESSAGE_CARD,
    MESSAGE_RESULTS,
    MESSAGE_RUN,
    MESSAGE_SAVED,
    MESSAGE_ROLE,
    MESSAGE_PEOPLE,
    MESSAGE_TYPE_COUNT,
} MessageType;

// The counts are what is sure to fit one datagram.
enum {
    TOKEN_SIZE = 16,
    REASON_SIZE = 400,
    ROOMS_A_MESSAGE = 5,
    LEVEL_BYTES_A_MESSAGE = 1024,
    RELIABLE_EVENTS_A_MESSAGE = 64,
    PING_MAX = 9999,
};

// How long clients wait for a server that is restarting.
enum { RESTART_WAIT_SECONDS = 180 };

// Proves the right to a held place.
typedef struct {
    uint8_t bytes[TOKEN_SIZE];
} Token;

typedef struct {
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
    bool is_returning;
    Token token;
    bool is_invited;
    InviteSecret invite;
    int32_t seat;
    KeyProof proof;
} Hello;

typedef struct {
    char name[NAME_SIZE];
    char motd[CHAT_SIZE];
    bool is_casual, is_meeting_point;
    Token token;
} Welcome;

typedef struct {
    bool wants_password;
    bool is_restart; // Whoever has a place will find it held by the next server.
    char text[REASON_SIZE];
} Reason;

typedef struct {
    int32_t kind;
    int32_t value;
} Request;

typedef struct {
    bool is_first; // It replaces the list; the others add to it.
    int32_t count;
    RoomSummary rooms[ROOMS_A_MESSAGE];
} RoomList;

typedef struct {
    int32_t player;
    Member member;
} MemberUpdate;

typedef struct {
    int32_t count;
    struct {
        int32_t player, score, ping_ms;
    } rows[ROOM_PLAYERS_MAX];
} Standings;

// Starts a stream. The level follows, in chunks.
typedef struct {
    int32_t stream;
    int32_t mode;
    int32_t slot_limit;
    int32_t interval;
    int32_t level_size; // In bytes.
} RoundStart;

// The next bytes of the stored level.
typedef struct {
    int32_t size;
    uint8_t bytes[LEVEL_BYTES_A_MESSAGE];
} LevelChunk;

// Reliable events reach those who cannot see them happen, so they carry no positions.
typedef struct {
    int32_t stream;
    int32_t tick;
    int32_t count;
    Event events[RELIABLE_EVENTS_A_MESSAGE];
} EventBatch;

typedef struct {
    ScoreTable table;
    char failure[REASON_SIZE]; // Empty if all went well.
} ScoreAnswer;

typedef struct {
    MessageType type;
    union {
        Hello hello;
        JoinRequest join;
        Request request;
        char say[CHAT_SIZE];
        int32_t loaded_stream;
        ScoreKey question;
        char initials[INITIALS_SIZE];
        CardKey card_key;
        char new_name[NAME_SIZE];
        ChoiceRequest choose;
        RunKey run_key;
        Welcome welcome;
        Reason reason;
        RoomList rooms;
        RoomInfo room;
        MemberUpdate member;
        Standings standings;
        ChatLine chat;
        RoundStart round;
        LevelChunk level;
        EventBatch event_batch;
        ScoreAnswer scores;
        LevelCard card;
        ResultChunk results;
        RunInfo run;
        SavedAnswer saved;
        int32_t role;
        PeopleChunk people;
    };
} Message;

typedef enum { FROM_CLIENT, FROM_SERVER } Sender;

const char *message_name(MessageType type);
Sender message_sender(MessageType type);

void message_write(const Message *message, Packet *packet);
void message_send(const Message *message, Transport *transport, int peer);
// Refuses anything but one whole, valid message that `sender` may send.
bool message_read(const uint8_t *bytes, size_t size, Sender sender, Message *message, Error *error);
