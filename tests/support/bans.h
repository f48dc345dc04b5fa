// Bans of single IPv4 addresses, for tests that need something in the database.
#pragma once

#include "server/store/community.h"

Sanction ban_of(uint32_t host, int64_t expires, const char *reason);
// As DatabaseWork, whose context is a Sanction.
bool ban_save(sqlite3 *database, void *ban, Error *error);
// The ban that a stranger at `host` would meet, or NULL.
const Sanction *ban_at(const Sanctions *bans, uint32_t host, int64_t now);
