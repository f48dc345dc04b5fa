// How long people wait for what is on disk: replays and high scores.
#include <stdlib.h>

#include "client/bots/script.h"
#include "common/defs/mode.h"
#include "common/game/world/world.h"
#include "common/maps/tiled/tiled.h"
#include "common/platform/clock.h"
#include "protocol/replay/playback.h"
#include "server/store/scores.h"
#include "tests/bench/cases/cases.h"
#include "tests/bench/maze.h"

enum { TRIALS = 5, QUICK_TRIALS = 101, FILMED_PLAYERS = 16, TICKS_A_FRAME = 2 };

static Bytes film(Level *level, int minutes)
{
    World *world = world_new(&(WorldSetup){MODE_VERSUS, level, .team_size = FILMED_PLAYERS});
    BotScript scripts[FILMED_PLAYERS];
    Roster roster = {0};
    for (int player = 0; player < FILMED_PLAYERS; player++) {
        scripts[player] = (BotScript){.rng = {(uint64_t)player}};
        roster.members[player] = (Member){.is_present = true, .team = TEAM_SUN + player % 2};
        world_join(world, player, (Team)roster.members[player].team);
    }
    Bytes bytes = {0};
    View whole = {0};
    ReplayWriter *writer = replay_begin("Bench", MODE_VERSUS, level, 0, &bytes);
    for (int tick = 1; tick <= minutes * 60 * TICK_RATE; tick++) {
        for (int player = 0; player < FILMED_PLAYERS; player++) {
            world_command(world, player, script_next(&scripts[player]), world_tick(world));
        }
        world_step(world);
        if (tick % TICKS_A_FRAME == 0) {
            world_capture(world, &whole);
            replay_record(writer, &whole, &roster, &bytes);
        }
    }
    replay_end(writer, &bytes);
    view_free(&whole);
    world_free(world);
    return bytes;
}

typedef struct {
    Path path;
    Playback *playback;
    Rng rng;
} Viewing;

static Micros time_open(void *context)
{
    Viewing *viewing = context;
    Error error;
    playback_free(viewing->playback);
    Micros start = clock_now();
    viewing->playback = playback_open(viewing->path.text, &error);
    bench_require(viewing->playback, &error);
    return clock_now() - start;
}

static Micros time_seek(void *context)
{
    Viewing *viewing = context;
    Micros length = playback_summary(viewing->playback)->length;
    Micros start = clock_now();
    playback_seek(viewing->playback, rng_below(&viewing->rng, (int)length));
    return clock_now() - start;
}

void case_replay(Bench *bench)
{
    Error error;
    Path folder = bench_folder(bench);
    Path map = maze_save(&folder, "maze", (MazePlan){48, 40, 3});
    Level *level = tiled_load(map.text, (Warnings){0}, &error);
    bench_require(level, &error);
    for (int times = 1; times <= WIDE; times *= WIDE) {
        Viewing viewing = {.path = path_join(folder.text, "round" REPLAY_SUFFIX)};
        Bytes bytes = film(level, 3 * times);
        bench_require(file_write(viewing.path.text, bytes.data, bytes.size, 0600, &error), &error);
        bench_section(bench, "replay of %d minutes", 3 * times);
        bench_report(bench, "file_mib", (double)bytes.size / (1 << 20));
        bench_trials(bench, "open", TRIALS, time_open, &viewing);
        bench_trials(bench, "seek", QUICK_TRIALS, time_seek, &viewing);
        playback_free(viewing.playback);
        free(bytes.data);
    }
    level_release(level);
}

typedef struct {
    Path folder;
    sqlite3 *database;
    ScoreJob job;
} Scoring;

static Micros time_database_open(void *context)
{
    Scoring *scoring = context;
    Error error;
    sqlite3_close(scoring->database);
    Micros start = clock_now();
    scoring->database = database_open(scoring->folder.text, &error);
    bench_require(scoring->database, &error);
    return clock_now() - start;
}

static Micros time_job(void *context)
{
    Scoring *scoring = context;
    ScoreTable table;
    Error error;
    scoring->job.game += scoring->job.game != 0; // Each save is of another game.
    Micros start = clock_now();
    bench_require(scores_serve(scoring->database, &scoring->job, &table, &error), &error);
    bench_require(table.count == SCORE_ROWS_MAX, &(Error){"the table of scores is not full"});
    return clock_now() - start;
}

// All in the one table that is then asked for, which is the worst case.
static void add_scores(sqlite3 *database, int rows)
{
    Error error;
    sqlite3_stmt *insert = database_prepare(
        database, "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                  " INSERT INTO scores (mode, team_size, initials, score, stage, day, had_bots)"
                  " SELECT 'coop', 1, 'ABC', i * 7919 % 100003, 0, 0, 0 FROM n");
    sqlite3_bind_int(insert, 1, rows);
    sqlite3_step(insert);
    bench_require(database_finish(database, insert, &error), &error);
}

void case_scores(Bench *bench)
{
    for (int times = 1; times <= WIDE; times *= WIDE) {
        Scoring scoring = {bench_folder(bench),
                           .job = {.key = {.mode = MODE_COOP, .rules = 1, .team_size = 1}}};
        time_database_open(&scoring);
        add_scores(scoring.database, 100000 * times);
        bench_section(bench, "%d high scores", 100000 * times);
        bench_trials(bench, "open", TRIALS, time_database_open, &scoring);
        bench_trials(bench, "read", QUICK_TRIALS, time_job, &scoring);
        scoring.job.game = 1;
        scoring.job.row = (ScoreRow){"XYZ", .score = 50000};
        bench_trials(bench, "save", TRIALS, time_job, &scoring);
        sqlite3_close(scoring.database);
    }
}
