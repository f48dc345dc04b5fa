// A transport around a transport: a versioned handshake, then every message encrypted and
// authenticated. TRANSPORT_CONNECTED is raised only after the handshake, and an altered or replayed
// message never is.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/transport.h"

// A server's long-term signing key.
typedef struct {
    uint8_t secret[64];
    ServerKey key;
} Identity;

Identity identity_new(void);
// Reads the key file, or makes it if there is none. A bad file is reported and left alone.
bool identity_load(const char *path, Identity *identity, Error *error);

typedef struct {
    char text[48];
} Fingerprint;

// A short form of the key, for people to compare.
Fingerprint key_fingerprint(const ServerKey *key);

// Both take ownership of `inner`.
Transport *seal_server(Transport *inner, const Identity *identity);
Transport *seal_client(Transport *inner);
