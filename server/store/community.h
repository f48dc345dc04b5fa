// Sanctions, and what is remembered of players' keys, in the database.
#pragma once

#include "server/core/sanctions.h"
#include "server/store/database.h"

typedef struct {
    Sanctions sanctions[SANCTION_KIND_COUNT];
    PersonList persons; // In order of key.
} Community;

// Sanctions that have run out are loaded too, so that a wrong clock cannot make one be forgotten.
bool community_load(sqlite3 *database, int64_t now, Community *community, Error *error);
void community_free(Community *community);

// Any part may be left out.
typedef struct {
    int64_t now;
    PersonList persons;      // Saved but for their roles. Guests past the limits are forgotten.
    const Person *appointed; // Saved with their role.
    const Sanction *imposed; // Replaces any of its kind on the same key or range.
    const Sanction *lifted;
} CommunityChange;

// Durably, and all or nothing.
bool community_save(sqlite3 *database, const CommunityChange *change, Error *error);
