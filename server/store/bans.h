// Banned addresses: kept in the database, and checked from a copy in memory.
#pragma once

#include "common/base/limits.h"
#include "protocol/transport/address.h"
#include "server/store/database.h"

#define BAN_FOR_EVER ((int64_t)0)

typedef struct {
    Origin origin;
    int64_t expires;      // Seconds since 1970, or BAN_FOR_EVER.
    char name[NAME_SIZE]; // Who was there at the time, if anyone.
    char reason[CHAT_SIZE];
} Ban;

// In order of address. Zeroed, it is empty.
typedef struct {
    Ban *bans;
    int count;
} BanList;

// Replaces any earlier ban of the same address.
bool bans_save(sqlite3 *database, const Ban *ban, Error *error);
bool bans_remove(sqlite3 *database, Origin origin, Error *error);
// Expired bans are loaded too, so that a wrong wall clock cannot make one be forgotten.
bool bans_load(sqlite3 *database, BanList *list, Error *error);
void bans_free(BanList *list);

bool ban_is_in_force(const Ban *ban, int64_t now);
// The ban in force on `origin`, or NULL.
const Ban *bans_find(const BanList *list, Origin origin, int64_t now);
