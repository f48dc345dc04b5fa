#include "server/store/file/run_json.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/defs/district.h"

enum { RUN_FILE_VERSION = 1 };

typedef Standing Record;
static const Field STANDING_FIELD_LIST[] = {STANDING_ROWS(NUMBER_FIELD)};
static const FieldTable STANDING_FIELDS = {STANDING_FIELD_LIST, COUNT_OF(STANDING_FIELD_LIST)};

static const Field HEAD_FIELD_LIST[] = {
    STORED_FIELD("serial", SavedRun, serial, 1, INT32_MAX - 1),
    STORED_FIELD("depth", SavedRun, run.plan.depth, 0, DEPTH_MAX),
    STORED_FIELD("seed", SavedRun, run.plan.seed, 0, SEED_MAX),
    STORED_FIELD("day", SavedRun, run.plan.day, 0, RUN_DAY_MAX),
    STORED_FIELD("is_in_stage", SavedRun, run.phase, RUN_CHOOSING, RUN_IN_STAGE),
};
static const FieldTable HEAD_FIELDS = {HEAD_FIELD_LIST, COUNT_OF(HEAD_FIELD_LIST)};

void json_add_id(cJSON *object, const char *name, uint64_t id)
{
    cJSON_AddStringToObject(object, name, short_text("%016" PRIx64, id).text);
}

uint64_t json_id(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    return text ? strtoull(text, NULL, 16) : 0;
}

// Of the values, so that the file's layout does not count.
static uint64_t checksum_of(const cJSON *json)
{
    cJSON *copy = cJSON_Duplicate(json, true);
    cJSON_DeleteItemFromObject(copy, "checksum");
    char *text = cJSON_PrintUnformatted(copy);
    uint64_t checksum = hash_text(HASH_START, text ? text : "");
    cJSON_free(text);
    cJSON_Delete(copy);
    return checksum;
}

void run_json_sign(cJSON *json)
{
    cJSON_DeleteItemFromObject(json, "checksum");
    json_add_id(json, "checksum", checksum_of(json));
}

static void put_fields(cJSON *object, const FieldTable *table, const void *record)
{
    for (int i = 0; i < table->count; i++) {
        cJSON_AddNumberToObject(object, table->fields[i].name,
                                field_get(&table->fields[i], record));
    }
}

static cJSON *runner_to_json(const Runner *runner)
{
    cJSON *json = cJSON_CreateObject();
    put_fields(json, &RUNNER_FIELDS, runner);
    cJSON_AddStringToObject(json, "weapon", weapon_name(runner->weapon));
    cJSON *charms = cJSON_AddArrayToObject(json, "charms");
    for (int charm = 0; charm < CHARM_COUNT; charm++) {
        if (charm_set_has(runner->charms, charm)) {
            cJSON_AddItemToArray(charms, cJSON_CreateString(charm_name(charm)));
        }
    }
    return json;
}

cJSON *run_to_json(const SavedRun *saved)
{
    const Run *run = &saved->run;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "version", RUN_FILE_VERSION);
    json_add_id(json, "game", saved->game);
    cJSON_AddStringToObject(json, "kind", run_kind_name(run->plan.kind));
    cJSON_AddStringToObject(json, "difficulty", difficulty_name(run->difficulty));
    put_fields(json, &HEAD_FIELDS, saved);
    put_fields(json, &RUN_FIELDS, run);
    put_fields(cJSON_AddObjectToObject(json, "standing"), &STANDING_FIELDS, &saved->standing);
    cJSON *districts = cJSON_AddArrayToObject(json, "districts");
    for (int i = 0; i < RUN_DISTRICTS; i++) {
        cJSON_AddItemToArray(districts, cJSON_CreateString(district_name(run->districts[i])));
    }
    cJSON *runners = cJSON_AddArrayToObject(json, "runners");
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        cJSON_AddItemToArray(runners, runner_to_json(&run->runners[i]));
    }
    run_json_sign(json);
    return json;
}

// A field that an earlier release did not write takes its fallback.
static bool get_fields(const cJSON *object, const FieldTable *table, void *record, Error *error)
{
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        const cJSON *item = cJSON_GetObjectItem(object, field->name);
        int64_t value = max_int(field->fallback, field->min);
        if (item && !json_to_int(item, field->min, field->max, &value)) {
            return error_set(error, "%s: expected a whole number from %d to %d", field->name,
                             field->min, field->max);
        }
        field_set(field, record, (int32_t)value);
    }
    return true;
}

static bool get_name(const cJSON *item, const char *(*name_at)(int index), int count,
                     int32_t *index, Error *error)
{
    const char *name = cJSON_IsString(item) ? item->valuestring : "";
    *index = text_find_name(name, name_at, count);
    return *index >= 0 || error_set(error, "\"%s\" is nothing that this Gloam knows", name);
}

// A charm that a later release has dropped is owed again.
static bool runner_from_json(Runner *runner, const cJSON *json, Error *error)
{
    if (!get_fields(json, &RUNNER_FIELDS, runner, error)) {
        return false;
    }
    const cJSON *charms = cJSON_GetObjectItem(json, "charms");
    for (const cJSON *item = charms ? charms->child : NULL; item; item = item->next) {
        int32_t charm;
        if (get_name(item, charm_name, CHARM_COUNT, &charm, error)) {
            runner->charms = charm_set_with(runner->charms, charm);
        } else {
            runner->picks = max_int(runner->picks - 1, 0);
        }
    }
    runner->player = NO_PLAYER;
    runner->vote = NO_WAY;
    return get_name(cJSON_GetObjectItem(json, "weapon"), weapon_name, WEAPON_COUNT, &runner->weapon,
                    error);
}

static bool check(const cJSON *json, Error *error)
{
    int64_t version = 0;
    if (json_to_int(cJSON_GetObjectItem(json, "version"), RUN_FILE_VERSION + 1, INT32_MAX,
                    &version)) {
        return error_set(error, "version: %d is from a later release of Gloam", (int)version);
    }
    return json_id(json, "checksum") == checksum_of(json) ||
           error_set(error, "it is damaged: its checksum does not match");
}

bool run_from_json(SavedRun *saved, const cJSON *json, Error *error)
{
    *saved = (SavedRun){.game = json_id(json, "game")};
    Run *run = &saved->run;
    const cJSON *districts = cJSON_GetObjectItem(json, "districts");
    const cJSON *runners = cJSON_GetObjectItem(json, "runners");
    bool is_read = check(json, error) && get_fields(json, &HEAD_FIELDS, saved, error) &&
                   get_fields(json, &RUN_FIELDS, run, error) &&
                   get_fields(cJSON_GetObjectItem(json, "standing"), &STANDING_FIELDS,
                              &saved->standing, error) &&
                   get_name(cJSON_GetObjectItem(json, "kind"), run_kind_name, RUN_SAVED,
                            &run->plan.kind, error) &&
                   get_name(cJSON_GetObjectItem(json, "difficulty"), difficulty_name,
                            DIFFICULTY_COUNT, &run->difficulty, error);
    for (int i = 0; is_read && i < RUN_DISTRICTS; i++) {
        is_read = get_name(cJSON_GetArrayItem(districts, i), district_name, DISTRICT_COUNT,
                           &run->districts[i], error);
    }
    for (int i = 0; is_read && i < RUN_PLAYERS_MAX; i++) {
        is_read = runner_from_json(&run->runners[i], cJSON_GetArrayItem(runners, i), error);
    }
    return is_read;
}
