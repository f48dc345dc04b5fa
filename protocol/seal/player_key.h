// Who a player is. A machine keeps one secret and derives from it a key for each server, so that no
// two servers see the same one. Each connection proves its key by signing its channel binding.
#pragma once

#include "protocol/transport/transport.h"

enum { PLAYER_SECRET_SIZE = 16, PLAYER_KEY_SIZE = 32, SIGNATURE_SIZE = 64 };
enum { SEATS_MAX = 4 }; // The players of one machine, who share its key.

typedef struct {
    uint8_t bytes[PLAYER_SECRET_SIZE];
} PlayerSecret;

// The public half. All zeros stands for nobody, since no proof of that is ever accepted.
typedef struct {
    uint8_t bytes[PLAYER_KEY_SIZE];
} PlayerKey;

typedef struct {
    PlayerKey key;
    uint8_t signature[SIGNATURE_SIZE];
} KeyProof;

PlayerSecret player_secret_new(void);
bool player_secret_is_set(const PlayerSecret *secret);

PlayerKey player_key_at(const PlayerSecret *secret, const ServerKey *server);
// `peer` is the other end of a sealed connection, as each side sees it.
KeyProof key_proof_make(const PlayerSecret *secret, const PeerInfo *peer);
bool key_proof_holds(const KeyProof *proof, const PeerInfo *peer);

static inline bool player_key_equal(const PlayerKey *a, const PlayerKey *b)
{
    return memcmp(a->bytes, b->bytes, PLAYER_KEY_SIZE) == 0;
}

static inline bool player_key_is_set(const PlayerKey *key)
{
    return !player_key_equal(key, &(PlayerKey){0});
}

enum { KEY_TAG_DIGITS = 12 };

typedef struct {
    char text[KEY_TAG_DIGITS + 1];
} KeyTag;

// The key's first digits in hexadecimal, by which people name it.
KeyTag player_key_tag(const PlayerKey *key);
