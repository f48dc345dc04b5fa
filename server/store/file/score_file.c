// The file is an object of tables, such as "coop/2/1/alone": [{"game": ...}, ...], each best first.
#include "server/store/file/score_file.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/text.h"
#include "common/config/json.h"
#include "common/defs/mode.h"
#include "common/platform/file.h"

// Spare rows move up when a game leaves for another table.
enum { ROWS_KEPT = 2 * SCORE_ROWS_MAX };

static ShortText table_name(ScoreKey key)
{
    ShortText name = short_text("%s/%d/%d/%s", mode_name(key.mode), key.rules, key.team_size,
                                key.has_bots ? "bots" : "alone");
    bool is_plain = key.difficulty == DIFFICULTY_NORMAL && !key.depth && !key.tonight;
    return is_plain ? name
                    : short_text("%s/%s/%d/%d", name.text, difficulty_name(key.difficulty),
                                 key.depth, key.tonight);
}

static ShortText game_name(const ScoreJob *job)
{
    return short_text("%016" PRIx64, job->game);
}

static const char *text_of(const cJSON *row, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(row, name));
    return text ? text : "";
}

static int32_t number_of(const cJSON *row, const char *name, int max)
{
    int64_t number = 0;
    json_to_int(cJSON_GetObjectItem(row, name), 0, max, &number);
    return (int32_t)number;
}

static ScoreRow row_from_json(const cJSON *json)
{
    ScoreRow row = {.score = number_of(json, "score", INT32_MAX),
                    .stage = number_of(json, "stage", STAGE_MAX),
                    .day = number_of(json, "day", SCORE_DAY_MAX)};
    row.first_stage = number_of(json, "first_stage", row.stage);
    text_copy_chars(row.initials, text_of(json, "initials"), INITIALS_CHARS);
    return row;
}

static cJSON *row_to_json(const ScoreJob *job)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "game", game_name(job).text);
    cJSON_AddStringToObject(json, "initials", job->row.initials);
    cJSON_AddNumberToObject(json, "score", job->row.score);
    cJSON_AddNumberToObject(json, "first_stage", job->row.first_stage);
    cJSON_AddNumberToObject(json, "stage", job->row.stage);
    cJSON_AddNumberToObject(json, "day", job->row.day);
    return json;
}

static bool is_game(const cJSON *row, const ScoreJob *job)
{
    return job->game && strcmp(text_of(row, "game"), game_name(job).text) == 0;
}

// Returns the place that the game had in `own`, or ROWS_KEPT.
static int remove_game(cJSON *tables, const cJSON *own, const ScoreJob *job)
{
    for (cJSON *rows = tables->child; rows; rows = rows->next) {
        int place = 0;
        for (cJSON *row = rows->child; row; row = row->next, place++) {
            if (is_game(row, job)) {
                cJSON_Delete(cJSON_DetachItemViaPointer(rows, row));
                return rows == own ? place : ROWS_KEPT;
            }
        }
    }
    return ROWS_KEPT;
}

// Of equal scores the earlier ranks higher, and signing one does not make it later.
static void put_game(cJSON *tables, const ScoreJob *job)
{
    ShortText name = table_name(job->key);
    cJSON *rows = cJSON_GetObjectItem(tables, name.text);
    rows = rows ? rows : cJSON_AddArrayToObject(tables, name.text);
    int old_place = remove_game(tables, rows, job);
    int place = 0;
    for (const cJSON *row = rows->child; row; row = row->next, place++) {
        int32_t score = row_from_json(row).score;
        if (score < job->row.score || (score == job->row.score && place >= old_place)) {
            break;
        }
    }
    // Debian's cJSON_InsertItemInArray refuses the middle, so the lower rows go round to the end.
    int lower = cJSON_GetArraySize(rows) - place;
    cJSON_AddItemToArray(rows, row_to_json(job));
    for (; lower > 0; lower--) {
        cJSON_AddItemToArray(rows, cJSON_DetachItemFromArray(rows, place));
    }
    cJSON_DeleteItemFromArray(rows, ROWS_KEPT);
}

static void read_table(const cJSON *tables, const ScoreJob *job, ScoreTable *table)
{
    *table = (ScoreTable){.key = job->key, .yours = -1};
    const cJSON *rows = cJSON_GetObjectItem(tables, table_name(job->key).text);
    for (const cJSON *row = rows ? rows->child : NULL; row && table->count < SCORE_ROWS_MAX;
         row = row->next) {
        table->yours = is_game(row, job) ? table->count : table->yours;
        table->rows[table->count++] = row_from_json(row);
    }
}

static bool check(const char *path, const cJSON *tables, Error *error)
{
    bool is_sound = cJSON_IsObject(tables);
    for (const cJSON *rows = tables->child; rows; rows = rows->next) {
        is_sound = is_sound && cJSON_IsArray(rows);
    }
    return is_sound || error_set(error, "%s: expected an object of score tables", path);
}

bool score_file_serve(const char *path, const ScoreJob *job, ScoreTable *table, Error *error)
{
    cJSON *tables = file_is_missing(path) ? cJSON_CreateObject() : json_load(path, error);
    bool is_done = tables && check(path, tables, error);
    if (is_done && job->game) {
        put_game(tables, job);
        is_done = folder_make(path_parent(path).text, error) && json_save(path, tables, error);
    }
    if (is_done) {
        read_table(tables, job, table);
    }
    cJSON_Delete(tables);
    return is_done;
}
