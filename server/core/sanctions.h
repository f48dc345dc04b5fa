// Bans and mutes, from a server or from one room, and whom they cover.
#pragma once

#include "protocol/transport/address_range.h"
#include "server/core/persons.h"

#define SANCTION_FOR_EVER ((int64_t)0)

typedef enum { SANCTION_BAN, SANCTION_MUTE, SANCTION_KIND_COUNT } SanctionKind;

// One on a key covers that key anywhere, and those guests in its range who were not known by the
// time it began, so that a fresh key is no way round it. A second at one address also covers those
// who have not really played, so that spare keys run out. One without a key covers every guest in
// its range.
typedef struct {
    SanctionKind kind;
    PlayerKey key;
    AddressRange range;
    int64_t since, expires;    // Seconds since 1970; the second may be SANCTION_FOR_EVER.
    char name[NAME_SIZE];      // What the key was called.
    char moderator[NAME_SIZE]; // Empty for the host.
    char reason[CHAT_SIZE];
    bool is_exemption; // On the contrary, the others of its list spare this key.
} Sanction;

// Zeroed, it is empty.
typedef struct {
    Sanction *items;
    int count, capacity;
} Sanctions;

const char *sanction_kind_name(int kind);
bool sanction_is_in_force(const Sanction *sanction, int64_t now);
// For the holder of `key`, whom it covers.
Error sanction_explain(const Sanction *sanction, const PlayerKey *key, int64_t now);

void sanctions_append(Sanctions *sanctions, const Sanction *sanction);
// Removes the one on the same key, or if it has none on the same range; and those that have run
// out.
void sanctions_remove(Sanctions *sanctions, const Sanction *like, int64_t now);
// Both.
void sanctions_put(Sanctions *sanctions, const Sanction *sanction, int64_t now);
void sanctions_free(Sanctions *sanctions);

// One that covers the person, their own before any other; or NULL.
const Sanction *sanctions_find(const Sanctions *sanctions, const Person *person, Address address,
                               int64_t now);
