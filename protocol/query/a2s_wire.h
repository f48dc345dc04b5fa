// What both sides of A2S agree on. Each datagram is FF FF FF FF, a letter, then little-endian
// numbers and terminated strings.
#pragma once

#include "common/base/basics.h"

#define A2S_INFO_WORDS "Source Engine Query"
#define A2S_FOLDER "gloam"

enum {
    A2S_ASK_INFO = 'T',
    A2S_ASK_PLAYERS = 'U',
    A2S_ASK_RULES = 'V',
    A2S_TELL_CHALLENGE = 'A',
    A2S_TELL_INFO = 'I',
    A2S_TELL_PLAYERS = 'D',
    A2S_TELL_RULES = 'E',

    // Flags for what follows an info reply's version.
    A2S_HAS_PORT = 0x80,
    A2S_HAS_KEYWORDS = 0x20,
};

// For both, running off the end sticks, so that a caller checks once.
typedef struct {
    uint8_t *bytes;
    size_t room, size;
    bool has_failed;
} A2sWriter;

typedef struct {
    const uint8_t *bytes;
    size_t left;
    bool has_failed;
} A2sReader;

A2sWriter a2s_start_writing(uint8_t *bytes, size_t room, int letter);
void a2s_put_number(A2sWriter *writer, int size, uint32_t value);
// Cleans the text, and cuts it to fit NAME_SIZE.
void a2s_put_text(A2sWriter *writer, const char *text);

// Returns the datagram's letter; 0 if it is not A2S.
int a2s_start_reading(A2sReader *reader, const uint8_t *bytes, size_t size);
uint32_t a2s_get_number(A2sReader *reader, int size);
const char *a2s_get_text(A2sReader *reader);
