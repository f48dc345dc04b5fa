#include "server/store/database.h"

#include <sodium.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/platform/file.h"

enum { APPLICATION_ID = 0x476C6F6D /* "Glom" */, BUSY_WAIT_MS = 500 };

// Row N turns version N into version N + 1. Add rows; never change one.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE scores ("
    "  id INTEGER PRIMARY KEY, mode TEXT NOT NULL, team_size INTEGER NOT NULL,"
    "  initials TEXT NOT NULL, score INTEGER NOT NULL, stage INTEGER NOT NULL,"
    "  day INTEGER NOT NULL, had_bots INTEGER NOT NULL);"
    "CREATE INDEX scores_by_rank ON scores (mode, team_size, score DESC);"
    "CREATE TABLE bans ("
    "  address TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL, reason TEXT NOT NULL,"
    "  expires INTEGER NOT NULL);",

    "ALTER TABLE scores ADD rules INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE scores ADD first_stage INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD game INTEGER;"
    "ALTER TABLE scores ADD difficulty TEXT NOT NULL DEFAULT 'normal';"
    "CREATE UNIQUE INDEX scores_by_game ON scores (game);"
    "DROP INDEX scores_by_rank;"
    "CREATE INDEX scores_by_rank ON scores"
    " (mode, rules, team_size, had_bots, difficulty, score DESC);",

    "ALTER TABLE scores ADD depth INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD tonight INTEGER NOT NULL DEFAULT 0;"
    "DROP INDEX scores_by_rank;"
    "CREATE INDEX scores_by_rank ON scores"
    " (mode, rules, team_size, had_bots, difficulty, depth, tonight, score DESC);",

    "ALTER TABLE scores ADD player TEXT NOT NULL DEFAULT '';"
    "CREATE TABLE players ("
    "  key TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL, address TEXT NOT NULL,"
    "  first_seen INTEGER NOT NULL, last_seen INTEGER NOT NULL, seconds_played INTEGER NOT NULL,"
    "  known_since INTEGER NOT NULL, role TEXT NOT NULL);"
    "CREATE TABLE sanctions ("
    "  kind TEXT NOT NULL, player TEXT NOT NULL, address TEXT NOT NULL, name TEXT NOT NULL,"
    "  reason TEXT NOT NULL, moderator TEXT NOT NULL, since INTEGER NOT NULL,"
    "  expires INTEGER NOT NULL);"
    "INSERT INTO sanctions SELECT 'ban', '', address, name, reason, '', 0, expires FROM bans;"
    "DROP TABLE bans;",
};

static bool fail(sqlite3 *database, Error *error)
{
    int code = sqlite3_errcode(database);
    bool is_damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    return error_set(error, DATABASE_NAME ": %s%s", sqlite3_errmsg(database),
                     is_damaged ? "; restore it, or move it away to start afresh" : "");
}

sqlite3_stmt *database_prepare(sqlite3 *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    return statement;
}

bool database_finish(sqlite3 *database, sqlite3_stmt *statement, Error *error)
{
    return (statement && sqlite3_finalize(statement) == SQLITE_OK) || fail(database, error);
}

void database_text(sqlite3_stmt *statement, int column, char *text, size_t size)
{
    const char *stored = (const char *)sqlite3_column_text(statement, column);
    text_copy(text, size, stored ? stored : "");
}

bool database_execute(sqlite3 *database, const char *sql, Error *error)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK || fail(database, error);
}

bool database_transact(sqlite3 *database, DatabaseWrites *writes, const void *context, Error *error)
{
    if (database_execute(database, "BEGIN IMMEDIATE", error) && writes(database, context, error) &&
        database_execute(database, "COMMIT", error)) {
        return true;
    }
    database_execute(database, "ROLLBACK", &(Error){0}); // SQLite may have done so itself.
    return false;
}

void database_bind_key(sqlite3_stmt *statement, int place, const PlayerKey *key)
{
    char digits[2 * PLAYER_KEY_SIZE + 1];
    sodium_bin2hex(digits, sizeof digits, key->bytes, player_key_is_set(key) ? PLAYER_KEY_SIZE : 0);
    sqlite3_bind_text(statement, place, digits, -1, SQLITE_TRANSIENT);
}

PlayerKey database_key(sqlite3_stmt *statement, int column)
{
    char digits[2 * PLAYER_KEY_SIZE + 1];
    database_text(statement, column, digits, sizeof digits);
    PlayerKey key = {0};
    sodium_hex2bin(key.bytes, PLAYER_KEY_SIZE, digits, strlen(digits), NULL, NULL, NULL);
    return key;
}

static bool read_version(sqlite3 *database, int *version, Error *error)
{
    sqlite3_stmt *query = database_prepare(
        database, "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
                  " FROM pragma_user_version, pragma_application_id");
    sqlite3_step(query);
    *version = sqlite3_column_int(query, 0);
    bool is_ours = sqlite3_column_int(query, 1) == APPLICATION_ID && *version > 0;
    bool is_blank = sqlite3_column_int(query, 2) == 0 && *version == 0;
    if (!database_finish(database, query, error)) {
        return false;
    }
    if (!is_ours && !is_blank) {
        return error_set(error, DATABASE_NAME ": another program's database; move it away");
    }
    return *version <= COUNT_OF(MIGRATIONS) ||
           error_set(error, DATABASE_NAME ": made by a newer Gloam (version %d; this reads %d)",
                     *version, COUNT_OF(MIGRATIONS));
}

// The version is read again under the write lock, as another process may have got there first.
static bool migrate(sqlite3 *database, Error *error)
{
    int version = 0;
    if (!database_execute(database, "BEGIN IMMEDIATE", error) ||
        !read_version(database, &version, error)) {
        return false;
    }
    for (; version < COUNT_OF(MIGRATIONS); version++) {
        if (!database_execute(database, MIGRATIONS[version], error)) {
            return false;
        }
    }
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             APPLICATION_ID, version);
    return database_execute(database, stamp, error);
}

// We keep SQLite's rollback journal: unlike a write-ahead log, it lets a full or read-only disk
// still be read. EXTRA makes a commit survive a power cut too.
static bool make_ready(sqlite3 *database, Error *error)
{
    int version = 0;
    sqlite3_busy_timeout(database, BUSY_WAIT_MS);
    return database_execute(database, "PRAGMA synchronous = EXTRA", error) &&
           read_version(database, &version, error) &&
           (version == COUNT_OF(MIGRATIONS) || migrate(database, error));
}

sqlite3 *database_open_file(const char *path, Error *error)
{
    sqlite3 *database = NULL;
    if (sqlite3_open(path, &database) != SQLITE_OK) {
        int cause = sqlite3_system_errno(database);
        error_set(error, DATABASE_NAME ": cannot be opened or made%s",
                  cause ? "; is the folder writable?" : "; is the path too long?");
    } else if (make_ready(database, error)) {
        return database;
    }
    sqlite3_close(database);
    return NULL;
}

sqlite3 *database_open(const char *folder, Error *error)
{
    return folder_make(folder, error)
               ? database_open_file(path_join(folder, DATABASE_NAME).text, error)
               : NULL;
}
