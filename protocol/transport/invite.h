// An invite: what a link adds to an address, so that a guest can tell the host from an impostor,
// and the host a guest from a stranger.
#pragma once

#include "protocol/transport/transport.h"

enum { KEY_HASH_SIZE = 16, INVITE_SECRET_SIZE = 8, LINK_SIZE = 336 };

// Of a server's key. Its fingerprint spells this, and a meeting point knows it by this.
typedef struct {
    uint8_t bytes[KEY_HASH_SIZE];
} KeyHash;

KeyHash key_hash(const ServerKey *key);

typedef struct {
    char text[2 * KEY_HASH_SIZE + 1];
} KeyHashText;

// In hexadecimal.
KeyHashText key_hash_text(KeyHash hash);
bool key_hash_from_text(const char *text, KeyHash *hash);

static inline bool key_hash_equal(KeyHash a, KeyHash b)
{
    return memcmp(a.bytes, b.bytes, KEY_HASH_SIZE) == 0;
}

typedef struct {
    uint8_t bytes[INVITE_SECRET_SIZE];
} InviteSecret;

typedef enum {
    INVITE_NONE,
    INVITE_DIRECT,  // The address beside it is the host's.
    INVITE_MEETING, // The address is that of the host's meeting point.
    INVITE_KIND_COUNT,
} InviteKind;

typedef struct {
    InviteKind kind;
    KeyHash host;
    InviteSecret secret;
} Invite;

typedef struct {
    char text[LINK_SIZE];
} Link;

// `place` is HOST:PORT. The invite is all in the fragment, which a browser sends to no server.
Link invite_link(const Invite *invite, const char *place);
// Reads a link's fragment, without the '#'. One that is about something else is INVITE_NONE.
bool invite_read(const char *fragment, Invite *invite, Error *error);
