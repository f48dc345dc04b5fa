#include "server/store/community.h"

#include <stdlib.h>

#include "common/base/text.h"

static void bind_text(sqlite3_stmt *statement, int place, const char *text)
{
    sqlite3_bind_text(statement, place, text, -1, SQLITE_TRANSIENT);
}

static bool run(sqlite3 *database, sqlite3_stmt *statement, Error *error)
{
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

static sqlite3_stmt *prepare_for_sanction(sqlite3 *database, const Sanction *sanction,
                                          const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql);
    bind_text(statement, 1, sanction_kind_name(sanction->kind));
    database_bind_key(statement, 2, &sanction->key);
    bind_text(statement, 3, address_range_text(sanction->range).text);
    return statement;
}

static bool delete_sanction(sqlite3 *database, const Sanction *sanction, Error *error)
{
    return run(database,
               prepare_for_sanction(database, sanction,
                                    "DELETE FROM sanctions WHERE kind = ?1 AND player = ?2"
                                    " AND (player != '' OR address = ?3)"),
               error);
}

static bool save_sanction(sqlite3 *database, const Sanction *sanction, Error *error)
{
    if (!delete_sanction(database, sanction, error)) {
        return false;
    }
    sqlite3_stmt *insert = prepare_for_sanction(
        database, sanction,
        "INSERT INTO sanctions (kind, player, address, name, reason, moderator, since, expires)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    bind_text(insert, 4, sanction->name);
    bind_text(insert, 5, sanction->reason);
    bind_text(insert, 6, sanction->moderator);
    sqlite3_bind_int64(insert, 7, sanction->since);
    sqlite3_bind_int64(insert, 8, sanction->expires);
    return run(database, insert, error);
}

// Servers may share the database, so nothing that another has saved is wound back.
static bool save_person(sqlite3 *database, const Person *person, bool sets_role, Error *error)
{
    sqlite3_stmt *upsert = database_prepare(
        database,
        "INSERT INTO players"
        " (key, name, address, first_seen, last_seen, seconds_played, known_since, role)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, coalesce(?8, 'guest'))"
        " ON CONFLICT (key) DO UPDATE SET name = ?2, address = ?3, last_seen = max(last_seen, ?5),"
        " seconds_played = max(seconds_played, ?6), known_since = iif(known_since, known_since, "
        "?7),"
        " role = coalesce(?8, role)");
    database_bind_key(upsert, 1, &person->key);
    bind_text(upsert, 2, person_name(person));
    bind_text(upsert, 3, address_host_text(person->address).text);
    sqlite3_bind_int64(upsert, 4, person->first_seen);
    sqlite3_bind_int64(upsert, 5, person->last_seen);
    sqlite3_bind_int64(upsert, 6, person->seconds_played);
    sqlite3_bind_int64(upsert, 7, person->known_since);
    bind_text(upsert, 8, sets_role ? role_name(person->role) : NULL);
    return run(database, upsert, error);
}

static bool forget_guests(sqlite3 *database, int64_t now, Error *error)
{
    sqlite3_stmt *removal = database_prepare(
        database, "DELETE FROM players WHERE key IN (SELECT key FROM ("
                  "  SELECT key, last_seen, known_since, row_number()"
                  "   OVER (PARTITION BY known_since != 0 ORDER BY last_seen DESC) AS place"
                  "  FROM players WHERE role = 'guest')"
                  " WHERE last_seen < ? OR place > iif(known_since, ?, ?))");
    sqlite3_bind_int64(removal, 1, now - PERSON_KEPT_SECONDS);
    sqlite3_bind_int(removal, 2, KNOWN_GUESTS_MAX);
    sqlite3_bind_int(removal, 3, STRANGERS_MAX);
    return run(database, removal, error);
}

static bool forget_spent_sanctions(sqlite3 *database, int64_t now, Error *error)
{
    sqlite3_stmt *removal = database_prepare(
        database, "DELETE FROM sanctions WHERE player != '' AND expires BETWEEN 1 AND ?");
    sqlite3_bind_int64(removal, 1, now - PERSON_KEPT_SECONDS);
    return run(database, removal, error);
}

static bool write_change(sqlite3 *database, const void *context, Error *error)
{
    const CommunityChange *change = context;
    for (int i = 0; i < change->persons.count; i++) {
        if (!save_person(database, &change->persons.items[i], false, error)) {
            return false;
        }
    }
    return (!change->appointed || save_person(database, change->appointed, true, error)) &&
           (!change->imposed || save_sanction(database, change->imposed, error)) &&
           (!change->lifted || delete_sanction(database, change->lifted, error)) &&
           forget_guests(database, change->now, error) &&
           forget_spent_sanctions(database, change->now, error);
}

bool community_save(sqlite3 *database, const CommunityChange *change, Error *error)
{
    return database_transact(database, write_change, change, error);
}

static int column_name(sqlite3_stmt *query, int column, const char *(*name_at)(int), int count)
{
    char name[NAME_SIZE];
    database_text(query, column, name, sizeof name);
    return text_find_name(name, name_at, count);
}

// A row that a host has edited into nonsense names nobody, and is passed over.
static void read_sanction(sqlite3_stmt *query, Community *community)
{
    int kind = column_name(query, 0, sanction_kind_name, SANCTION_KIND_COUNT);
    Sanction sanction = {.kind = (SanctionKind)kind,
                         .key = database_key(query, 1),
                         .since = sqlite3_column_int64(query, 6),
                         .expires = sqlite3_column_int64(query, 7)};
    AddressText address;
    database_text(query, 2, address.text, sizeof address.text);
    database_text(query, 3, sanction.name, sizeof sanction.name);
    database_text(query, 4, sanction.reason, sizeof sanction.reason);
    database_text(query, 5, sanction.moderator, sizeof sanction.moderator);
    if (kind >= 0 && address_range_read(address.text, &sanction.range, &(Error){0}) == RANGE_READ) {
        sanctions_append(&community->sanctions[kind], &sanction);
    }
}

static int64_t column_seconds(sqlite3_stmt *query, int column)
{
    int64_t seconds = sqlite3_column_int64(query, column);
    return seconds < 0 || seconds > INT64_MAX / 2 ? 0 : seconds;
}

static void read_person(sqlite3_stmt *query, Community *community)
{
    Person person = {.key = database_key(query, 0),
                     .first_seen = column_seconds(query, 3),
                     .last_seen = column_seconds(query, 4),
                     .seconds_played = column_seconds(query, 5),
                     .known_since = column_seconds(query, 6),
                     .role = (Role)max_int(column_name(query, 7, role_name, ROLE_COUNT), 0)};
    AddressText address;
    database_text(query, 1, person.names[0], NAME_SIZE);
    text_copy_chars(person.names[0], person.names[0], NAME_CHARS_MAX);
    database_text(query, 2, address.text, sizeof address.text);
    if (player_key_is_set(&person.key) && address_host_from_text(address.text, &person.address)) {
        *person_list_add(&community->persons) = person;
    }
}

static bool read_rows(sqlite3 *database, sqlite3_stmt *query,
                      void (*read)(sqlite3_stmt *query, Community *community), Community *community,
                      Error *error)
{
    while (sqlite3_step(query) == SQLITE_ROW) {
        read(query, community);
    }
    return database_finish(database, query, error);
}

static sqlite3_stmt *select_persons(sqlite3 *database, int64_t now)
{
    sqlite3_stmt *query = database_prepare(
        database, "SELECT key, name, address, first_seen, last_seen, seconds_played, known_since,"
                  " role FROM players WHERE role != 'guest' OR last_seen >= ? ORDER BY key");
    sqlite3_bind_int64(query, 1, now - PERSON_KEPT_SECONDS);
    return query;
}

bool community_load(sqlite3 *database, int64_t now, Community *community, Error *error)
{
    *community = (Community){0};
    sqlite3_stmt *sanctions = database_prepare(
        database, "SELECT kind, player, address, name, reason, moderator, since, expires"
                  " FROM sanctions ORDER BY rowid");
    if (!read_rows(database, sanctions, read_sanction, community, error) ||
        !read_rows(database, select_persons(database, now), read_person, community, error)) {
        community_free(community);
        return false;
    }
    return true;
}

void community_free(Community *community)
{
    for (int kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        sanctions_free(&community->sanctions[kind]);
    }
    free(community->persons.items);
    *community = (Community){0};
}
