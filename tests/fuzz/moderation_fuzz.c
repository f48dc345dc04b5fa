// The input is a moderator's command, and every column of a row of sanctions and of players.
#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/config/duration.h"
#include "server/admin/order.h"
#include "server/core/state.h"
#include "server/store/community.h"
#include "tests/fuzz/fuzz.h"

static Community load_as_rows(const char *text)
{
    static const char *const INSERTS[] = {
        "INSERT INTO sanctions VALUES ('ban', ?1, ?1, ?1, ?1, ?1, ?1, ?1),"
        " (?1, '01', '192.0.2.1', ?1, ?1, ?1, ?1, ?1)",
        "INSERT INTO players VALUES (?1, ?1, ?1, ?1, ?1, ?1, ?1, ?1),"
        " ('01' || ?1, ?1, '192.0.2.1', ?1, ?1, ?1, ?1, 'member')",
    };
    Error error;
    sqlite3 *database = database_open_file(":memory:", &error);
    for (int i = 0; i < COUNT_OF(INSERTS); i++) {
        sqlite3_stmt *insert = database_prepare(database, INSERTS[i]);
        sqlite3_bind_text(insert, 1, text, -1, SQLITE_STATIC);
        sqlite3_step(insert);
        sqlite3_finalize(insert);
    }
    Community community;
    bool is_loaded = community_load(database, 0, &community, &error);
    assert(is_loaded && community.persons.count > 0);
    sqlite3_close(database);
    return community;
}

static void read_command(const Server *server, char *line)
{
    Words words;
    Order order = {.operands = words.items};
    order.count = words_split(line, &words, &order.error) ? words.count : 0;
    for (int i = 0; i < order.count; i++) {
        PersonReport report;
        Phrase reason;
        if (server_find_person(server, order_name(&order, i).text, i % 2, &report, &order.error)) {
            assert(text_is_clean(report.name, NAME_CHARS_MAX));
        }
        duration_read(words.items[i], &(int64_t){0}, &order.error);
        if (order_text(&order, i, "", &reason)) {
            assert(text_is_clean(reason.text, CHAT_CHARS_MAX));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(NEW_ARRAY(char, size + 1), data, size);
    Community community = load_as_rows(text);
    Server *server = NEW(Server);
    persons_merge(&server->persons, &community.persons);
    for (int kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        const Sanctions *list = &community.sanctions[kind];
        server->sanctions[kind] = *list;
        if (list->count > 0 && sanction_is_in_force(list->items, 1)) {
            assert(text_is_clean(sanction_explain(list->items, &list->items->key, 1).text,
                                 CHAT_CHARS_MAX));
        }
    }
    read_command(server, text);
    persons_free(&server->persons);
    free(server);
    community_free(&community);
    free(text);
    return 0;
}
