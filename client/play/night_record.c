#include "client/play/night_record.h"

#include "client/net/run.h"
#include "common/platform/entropy.h"
#include "protocol/seal/key_file.h"

// These are kept among the medals, in place of levels' ids.
#define BEGUN "begun"
#define DAWN_AT_DEPTH "dawn-%d"

enum { FIRST_LEVELS = 2 };

bool night_is_main_game(const Context *context)
{
    return context->profile.level_reached > FIRST_LEVELS ||
           progress_medals(&context->progress, MODE_NIGHT, BEGUN);
}

int night_depth_open(const Context *context)
{
    int depth = DEPTH_MAX;
    while (depth > 0 && !progress_medals(&context->progress, MODE_NIGHT,
                                         short_text(DAWN_AT_DEPTH, depth - 1).text)) {
        depth--;
    }
    return depth;
}

void night_note_progress(Context *context)
{
    const RunInfo *info = client_run(context->session.client);
    if (client_runner(context->session.client) == NO_RUNNER) {
        return;
    }
    progress_add_medals(&context->progress, MODE_NIGHT, BEGUN, MEDAL_CLEARED);
    if (info->run.phase == RUN_WON && info->is_ranked) {
        progress_add_medals(&context->progress, MODE_NIGHT,
                            short_text(DAWN_AT_DEPTH, info->run.plan.depth).text, MEDAL_CLEARED);
    }
}

static bool load_secret(const char *path, uint8_t secret[SERVER_KEY_SIZE], Error *error)
{
    cJSON *root = key_file_load(path, error);
    bool is_read = root && (key_from_json(cJSON_GetObjectItem(root, "secret"), secret) ||
                            error_set(error, "%s: secret: expected a key in base64", path));
    cJSON_Delete(root);
    return is_read;
}

static bool make_secret(const char *path, uint8_t secret[SERVER_KEY_SIZE], Error *error)
{
    entropy_fill(secret, SERVER_KEY_SIZE);
    cJSON *root = key_file_new();
    cJSON_AddItemToObject(root, "secret", key_to_json(secret));
    bool is_saved = folder_make(path_parent(path).text, error) && json_save(path, root, error);
    cJSON_Delete(root);
    return is_saved;
}

RunKey night_run_key(Context *context)
{
    Path path = path_join(context->session.data_folder.text, "run-key.json");
    uint8_t secret[SERVER_KEY_SIZE];
    Error error;
    if (!(file_is_missing(path.text) ? make_secret : load_secret)(path.text, secret, &error)) {
        error_wrap(&error, "Runs on this server will not be saved");
        notices_report(&context->notices, &error);
        return 0;
    }
    return client_run_key(context->session.client, secret);
}
