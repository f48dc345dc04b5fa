// The two messages that agree a connection's keys, as pure functions:
//
//   hello    client to server: version, the client's fresh key
//   welcome  server to client: its long-term key, its fresh key, a signature over all of that
#pragma once

#include "protocol/seal/cipher.h"
#include "protocol/seal/seal.h"

enum { HELLO_SIZE = 2 + 32, WELCOME_SIZE = 32 + 32 + 64 };

// An X25519 key pair, used for one connection.
typedef struct {
    uint8_t secret[32];
    uint8_t key[32];
} FreshKey;

FreshKey fresh_key_new(void);

void hello_write(const FreshKey *client, uint8_t hello[HELLO_SIZE]);
// The version comes first in every version of the protocol.
bool hello_is_other_version(const uint8_t *hello, size_t size);

// The server's step, and then the client's. Each fills in `cipher`, or refuses the message.
bool hello_answer(const Identity *identity, const FreshKey *server, const uint8_t *hello,
                  size_t size, uint8_t welcome[WELCOME_SIZE], Cipher *cipher);
bool welcome_accept(const FreshKey *client, const uint8_t *welcome, size_t size, ServerKey *key,
                    Cipher *cipher);
