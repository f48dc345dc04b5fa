// A player's secret as text to carry to another machine: its bytes and a checksum, in groups of
// four hexadecimal digits.
#pragma once

#include "common/base/error.h"
#include "protocol/seal/player_key.h"

enum { KEY_CODE_GROUPS = 10 };

typedef struct {
    char text[5 * KEY_CODE_GROUPS];
} KeyCode;

KeyCode key_code_of(const PlayerSecret *secret);
// Its last group, which is checksum alone, and so may be shown to tell keys apart.
const char *key_code_ending(const KeyCode *code);
// Letter case, spaces, dashes and quotes make no difference. The error says where a slip is.
bool key_code_read(const char *text, PlayerSecret *secret, Error *error);
