#include "server/store/bans.h"

#include <stdlib.h>

static sqlite3_stmt *prepare_for(sqlite3 *database, Origin origin, const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql);
    AddressText address = origin_text(origin);
    sqlite3_bind_text(statement, 1, address.text, -1, SQLITE_TRANSIENT);
    return statement;
}

bool bans_save(sqlite3 *database, const Ban *ban, Error *error)
{
    sqlite3_stmt *insert =
        prepare_for(database, ban->origin,
                    "REPLACE INTO bans (address, name, reason, expires) VALUES (?,?,?,?)");
    sqlite3_bind_text(insert, 2, ban->name, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, 3, ban->reason, -1, SQLITE_STATIC);
    sqlite3_bind_int64(insert, 4, ban->expires);
    sqlite3_step(insert);
    return database_finish(database, insert, error);
}

bool bans_remove(sqlite3 *database, Origin origin, Error *error)
{
    sqlite3_stmt *removal = prepare_for(database, origin, "DELETE FROM bans WHERE address = ?");
    sqlite3_step(removal);
    return database_finish(database, removal, error);
}

static int compare_origins(const void *a, const void *b)
{
    Origin first = ((const Ban *)a)->origin;
    Origin second = ((const Ban *)b)->origin;
    return (first > second) - (first < second);
}

static bool read_ban(sqlite3_stmt *query, Ban *ban)
{
    AddressText address;
    database_text(query, 0, address.text, sizeof address.text);
    database_text(query, 1, ban->name, sizeof ban->name);
    database_text(query, 2, ban->reason, sizeof ban->reason);
    ban->expires = sqlite3_column_int64(query, 3);
    return origin_from_text(address.text, &ban->origin);
}

bool bans_load(sqlite3 *database, BanList *list, Error *error)
{
    int capacity = 1;
    *list = (BanList){.bans = NEW(Ban)};
    sqlite3_stmt *query =
        database_prepare(database, "SELECT address, name, reason, expires FROM bans");
    while (sqlite3_step(query) == SQLITE_ROW) {
        list->bans = memory_grow(list->bans, list->count, &capacity, sizeof(Ban));
        list->count += read_ban(query, &list->bans[list->count]);
    }
    if (!database_finish(database, query, error)) {
        bans_free(list);
        return false;
    }
    qsort(list->bans, (size_t)list->count, sizeof(Ban), compare_origins);
    return true;
}

void bans_free(BanList *list)
{
    free(list->bans);
    *list = (BanList){0};
}

bool ban_is_in_force(const Ban *ban, int64_t now)
{
    return ban->expires == BAN_FOR_EVER || now < ban->expires;
}

const Ban *bans_find(const BanList *list, Origin origin, int64_t now)
{
    if (list->count == 0) {
        return NULL;
    }
    Ban wanted = {.origin = origin};
    const Ban *ban =
        bsearch(&wanted, list->bans, (size_t)list->count, sizeof(Ban), compare_origins);
    return ban && ban_is_in_force(ban, now) ? ban : NULL;
}
