// The input is each JSON file that a server keeps: a saved run, the runs' ledger, a file of scores,
// the chat log, and the checkpoint of a restart, which a real server then restores.
#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/platform/entropy.h"
#include "server/handlers/restart.h"
#include "server/store/chat_log.h"
#include "server/store/checkpoint_file.h"
#include "server/store/file/run_files.h"
#include "server/store/file/run_json.h"
#include "server/store/file/score_file.h"
#include "tests/fuzz/conversation.h"
#include "tests/fuzz/fuzz.h"

// Anyone who edits a run can mend its checksum, and the fuzzer could not.
static bool read_run(const char *path)
{
    Error error;
    SavedRun saved;
    cJSON *json = json_load(path, &error);
    if (cJSON_IsObject(json)) {
        run_json_sign(json);
    }
    bool is_read = json && run_from_json(&saved, json, &error);
    if (is_read) {
        cJSON *written = run_to_json(&saved);
        assert(run_from_json(&saved, written, &error));
        cJSON_Delete(written);
        for (int runner = 0; runner < RUN_PLAYERS_MAX; runner++) {
            run_offer(&saved.run, runner);
        }
    }
    cJSON_Delete(json);
    return is_read;
}

static bool restore(const char *path)
{
    static const ServerSettings SETTINGS = {
        .max_players = 8, .snapshot_rate = 30, .allows_private_rooms = true};
    Checkpoint checkpoint;
    if (!checkpoint_take(path, &checkpoint, 0, &(Error){0})) {
        return false;
    }
    MockTransport mock = mock_transport();
    Log silent = {0};
    Server *server = server_new(&(ServerSetup){
        &SETTINGS, &mock.transport, fuzz_stock_levels(), &silent, {0}, 1, entropy_fill});
    int held = server_restore(server, &checkpoint, SECOND);
    for (int tick = 0; tick <= TICK_RATE; tick++) {
        server_tick(server, SECOND + ticks_to_micros(tick));
    }
    server_free(server);
    checkpoint_free(&checkpoint);
    return held > 0;
}

static bool read_ledger(const FuzzFile *file)
{
    FuzzFolder folder = fuzz_folder_open(file, RUN_LEDGER);
    RunJob job = {.kind = RUN_JOB_PEEK};
    Error error = {""};
    run_files_serve(folder.path.text, &job, &error);
    fuzz_folder_close(&folder);
    return strstr(error.text, "/" RUN_FOLDER "/"); // It got as far as looking for the run.
}

static bool read_chat(const FuzzFile *file)
{
    FuzzFolder folder = fuzz_folder_open(file, CHAT_FOLDER "/chat.jsonl");
    Log silent = {0};
    ChatLog *chat_log = chat_log_open(folder.path.text, 1, &silent);
    cJSON *lines = chat_log_read(chat_log, "Ada", 2);
    int count = cJSON_GetArraySize(lines);
    assert(count <= 2);
    cJSON_Delete(lines);
    chat_log_close(chat_log);
    fuzz_folder_close(&folder);
    return count > 0;
}

static bool read_scores(const char *path)
{
    ScoreJob job = {.key = {.team_size = 1, .difficulty = DIFFICULTY_NORMAL}};
    ScoreTable table;
    return score_file_serve(path, &job, &table, &(Error){0}) && table.count > 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzFile file = fuzz_file_open(data, size);
    int readers = read_run(file.path.text) + restore(file.path.text) + read_ledger(&file) +
                  read_chat(&file) + read_scores(file.path.text);
    fuzz_expect_of_seed(size == 0 || readers == 1, "one reader to take it");
    fuzz_file_close(&file);
    return 0;
}
