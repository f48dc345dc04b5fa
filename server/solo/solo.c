#include "server/solo/solo.h"

#include <stdlib.h>

#include "common/platform/entropy.h"
#include "common/platform/features.h"
#include "common/platform/file.h"
#include "protocol/memory/memory_transport.h"
#include "protocol/replay/replay.h"
#include "protocol/seal/seal.h"
#include "server/core/tick_clock.h"
#include "server/handlers/control.h"
#include "server/record/recorder.h"
#include "server/store/file/run_store.h"
#include "server/store/score_store.h"

// A page holds all its files in memory.
enum { REPLAYS_MIB = 256, PAGE_REPLAYS_MIB = 8 };

static const ServerSettings SETTINGS = {
    .name = "Gloam",
    .max_players = ROOM_PLAYERS_MAX,
    .snapshot_rate = TICK_RATE / 2,
    .allows_private_rooms = true,
    .is_casual = true,
    .is_solo = true,
};

struct Solo {
    Log log;
    Catalogue *catalogue;
    ScoreStore *scores;
    RunStore *runs;
    TaskQueue *run_replies;
    Recorder *recorder;
    Transport *listener;
    Transport *sealed; // It owns the listener.
    Server *server;
    TickClock tick_clock;
    bool is_trial;
};

static void ask_for_scores(void *solo, const ScoreJob *job)
{
    score_store_ask(((Solo *)solo)->scores, job);
}

static void answer_scores(void *context, const ScoreJob *job, const ScoreTable *table,
                          const Error *failure)
{
    const Solo *solo = context;
    if (failure) {
        log_write(&solo->log, LOG_ERROR, "high scores: %s", failure->text);
    }
    server_scores_done(solo->server, job, table, failure);
}

static void ask_for_run(void *solo, const RunJob *job)
{
    run_store_post(((Solo *)solo)->runs, job);
}

static void answer_run(void *solo, const RunJob *job, const Error *failure)
{
    server_run_done(((Solo *)solo)->server, job, failure);
}

// A maker's many tries would push the player's real replays off the disk.
static void *begin_recording(void *context, const char *room, int mode, const Level *level)
{
    const Solo *solo = context;
    return solo->is_trial ? NULL : recorder_begin(solo->recorder, room, mode, level);
}

static Server *new_server(Solo *solo)
{
    ServerSetup setup = {
        .settings = &SETTINGS,
        .transport = solo->sealed,
        .catalogue = solo->catalogue,
        .log = &solo->log,
        .services = {.context = solo,
                     .scores = ask_for_scores,
                     .runs = ask_for_run,
                     .today = score_day_today,
                     .record_begin = begin_recording,
                     .record = recorder_record,
                     .record_end = recorder_end},
        .entropy = entropy_fill,
    };
    entropy_fill(&setup.seed, sizeof setup.seed);
    return server_new(&setup);
}

Solo *solo_start(const char *data_folder, Micros now, Error *error)
{
    Catalogue *catalogue = catalogue_open_players(data_folder, (Warnings){0}, error);
    if (!catalogue) {
        return NULL;
    }
    Solo *solo = NEW(Solo);
    solo->log = (Log){.file = stderr, .least = LOG_ERROR};
    solo->catalogue = catalogue;
    solo->scores = score_store_open(data_folder, &solo->log, answer_scores, solo);
    solo->run_replies = task_queue_new();
    solo->runs = run_store_open(data_folder, solo->run_replies, answer_run, solo);
    int64_t replays_mib = platform_has(FEATURE_DESKTOP) ? REPLAYS_MIB : PAGE_REPLAYS_MIB;
    solo->recorder =
        recorder_new(path_join(data_folder, REPLAY_FOLDER).text, replays_mib << 20, &solo->log);
    Identity identity = identity_new();
    solo->listener = memory_transport_listen(SETTINGS.max_players);
    solo->sealed = seal_server(solo->listener, &identity);
    solo->server = new_server(solo);
    solo->tick_clock.origin = now;
    return solo;
}

void solo_try_level(Solo *solo, Level *level)
{
    ServerSettings settings = SETTINGS;
    settings.skips_countdown = true;
    Catalogue *catalogue = catalogue_of_one(level);
    server_reconfigure(solo->server, &settings, catalogue);
    catalogue_close(solo->catalogue);
    solo->catalogue = catalogue;
    solo->is_trial = true;
}

bool solo_is_trial(const Solo *solo)
{
    return solo && solo->is_trial;
}

void solo_stop(Solo *solo)
{
    if (!solo) {
        return;
    }
    // One more tick reads the player's last words, such as their initials.
    server_tick(solo->server, tick_clock_due(&solo->tick_clock));
    server_shut_down(solo->server, "The game has ended.");
    score_store_close(solo->scores);
    run_store_close(solo->runs);
    solo->runs = NULL;
    task_queue_run(solo->run_replies);
    task_queue_free(solo->run_replies);
    server_free(solo->server);
    recorder_free(solo->recorder);
    transport_free(solo->sealed);
    catalogue_close(solo->catalogue);
    free(solo);
}

void solo_update(Solo *solo, Micros now)
{
    score_store_poll(solo->scores);
    task_queue_run(solo->run_replies);
    while (tick_clock_due(&solo->tick_clock) <= now) {
        tick_clock_take(&solo->tick_clock, now);
        server_tick(solo->server, now);
    }
}

Transport *solo_connect(Solo *solo)
{
    return memory_transport_connect(solo->listener);
}
