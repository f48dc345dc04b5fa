// Valve's A2S server query, which server lists and monitoring tools speak: the server's answers,
// and the part that the Server Browser asks and reads.
#pragma once

#include "common/base/limits.h"
#include "protocol/enet/enet_transport.h"

// --- The server's side

typedef struct {
    const char *name;
    int score;
    int seconds; // Connected for.
} A2sPlayer;

typedef struct {
    const char *key, *value;
} A2sRule;

// NULL text is sent as empty.
typedef struct {
    const char *name, *map;
    int players, players_max, bots; // `players` includes the bots.
    bool has_password;
    uint16_t port;
    int modes; // A bit for each that is played in a room that anyone may join.
    // Of these lists, as much is sent as fits one datagram: never more than A2S_LISTED_MAX.
    const A2sPlayer *listed;
    int listed_count;
    const A2sRule *rules;
    int rule_count;
} A2sServer;

enum { A2S_LISTED_MAX = 120 };

typedef enum { A2S_NOTHING, A2S_CHALLENGE, A2S_INFO, A2S_PLAYERS, A2S_RULES } A2sAnswer;

// What `a2s_answer` will send, so that a caller gathers only that. The first two need nothing.
A2sAnswer a2s_answer_due(const Query *query);
// The body of a QueryAnswer. Until it returns its challenge, a sender gets no more than it sent.
size_t a2s_answer(const A2sServer *server, const Query *query, uint8_t *reply);

// --- The client's side

enum { A2S_REQUEST_MAX = 29 };

// Its text is clean.
typedef struct {
    char name[NAME_SIZE], map[NAME_SIZE], version[NAME_SIZE];
    int players, players_max, bots, modes;
    bool has_password;
    bool is_compatible; // It speaks our PROTOCOL_VERSION.
} A2sInfo;

// `challenge` is 0 until the server has given one.
size_t a2s_ask_info(uint32_t challenge, uint8_t request[A2S_REQUEST_MAX]);
bool a2s_read_challenge(const uint8_t *bytes, size_t size, uint32_t *challenge);
// False for another game's server too.
bool a2s_read_info(const uint8_t *bytes, size_t size, A2sInfo *info);
