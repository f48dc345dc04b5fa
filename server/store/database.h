// The SQLite file that holds scores, sanctions and players. Every call here may block on the disk.
#pragma once

#include <sqlite3.h>

#include "common/base/error.h"
#include "protocol/seal/player_key.h"

#define DATABASE_NAME "gloam.db"

// Makes the file if there is none, and brings an older one up to date. One that is damaged, newer
// or another program's is reported and left as it is. Close it with sqlite3_close.
sqlite3 *database_open(const char *folder, Error *error);
// The same, for a file of another name in a folder that exists.
sqlite3 *database_open_file(const char *path, Error *error);

bool database_execute(sqlite3 *database, const char *sql, Error *error);
// NULL on failure, which `database_finish` then reports.
sqlite3_stmt *database_prepare(sqlite3 *database, const char *sql);
// Frees the statement. False if it could not be prepared or run.
bool database_finish(sqlite3 *database, sqlite3_stmt *statement, Error *error);

// A column's text, made clean: other tools may have written the row.
void database_text(sqlite3_stmt *statement, int column, char *text, size_t size);
// A key is stored in hexadecimal, and nobody's as the empty text.
void database_bind_key(sqlite3_stmt *statement, int place, const PlayerKey *key);
PlayerKey database_key(sqlite3_stmt *statement, int column);

typedef bool DatabaseWrites(sqlite3 *database, const void *context, Error *error);

// Does all of the writes, durably, or none.
bool database_transact(sqlite3 *database, DatabaseWrites *writes, const void *context,
                       Error *error);
