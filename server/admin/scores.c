// The commands that list the high scores, and remove one.
#include "common/base/text.h"
#include "server/admin/order.h"
#include "server/store/score_tables.h"

// Someone may still be asking about yesterday's Tonight.
enum { TONIGHTS_SHOWN = 2 };

typedef struct {
    Phrase wanted;
    int id;
    cJSON *rows;
} ScoreQuery;

static bool list_rows(sqlite3 *database, void *context, Error *error)
{
    const ScoreQuery *query = context;
    return score_rows_list(database, query->wanted.text, score_day_today() - TONIGHTS_SHOWN + 1,
                           query->rows, error);
}

bool report_scores(Order *order)
{
    ScoreQuery query = {order->count ? order_name(order, 0) : (Phrase){""},
                        .rows = cJSON_CreateArray()};
    if (!database_worker_call(order->host->db_worker, list_rows, &query, &order->error)) {
        cJSON_Delete(query.rows);
        return false;
    }
    return order_show(order, query.rows);
}

static bool remove_row(sqlite3 *database, void *context, Error *error)
{
    const ScoreQuery *query = context;
    return score_row_remove(database, query->id, query->rows, error);
}

// The log keeps the whole row, in case it was the wrong one.
bool operate_unscore(Order *order)
{
    ScoreQuery query = {0};
    if (!text_to_int(order->operands[0], 1, INT32_MAX, &query.id)) {
        return error_set(&order->error, "expected an id from `scores`");
    }
    query.rows = cJSON_CreateArray();
    bool is_done = database_worker_call(order->host->db_worker, remove_row, &query, &order->error);
    if (is_done) {
        char *row = cJSON_PrintUnformatted(query.rows->child);
        order_done(order, "removed the score %s", row);
        cJSON_free(row);
    }
    cJSON_Delete(query.rows);
    return is_done;
}
