// The file that keeps a player's secret, and every earlier one that an import has replaced.
#pragma once

#include "common/base/error.h"
#include "protocol/seal/player_key.h"

#define KEY_RING_NAME "player-key.json"

enum { KEY_RING_MAX = 32 };

typedef struct {
    PlayerSecret secrets[KEY_RING_MAX]; // The first is in use.
    int count;
} KeyRing;

// Each reads the file afresh, since other clients may share it, and makes it if there is none. One
// that cannot be read is reported and left alone. On failure `ring` is unchanged.
bool key_ring_load(const char *path, KeyRing *ring, Error *error);
// Puts the secret first.
bool key_ring_import(const char *path, const PlayerSecret *secret, KeyRing *ring, Error *error);
// Puts the first last.
bool key_ring_turn(const char *path, KeyRing *ring, Error *error);
