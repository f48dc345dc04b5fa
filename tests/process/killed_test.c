// Each stored format, saved as the program is killed or as the disk fills. The client's settings
// and progress are in saving_test; replays on a full disk are in recorder_test and small_disk_test.
#include <signal.h>
#include <stdlib.h>

#include "client/net/key_ring.h"
#include "client/net/known_servers.h"
#include "common/base/text.h"
#include "common/maps/keeping.h"
#include "common/platform/clock.h"
#include "protocol/replay/list.h"
#include "protocol/replay/playback.h"
#include "protocol/replay/replay.h"
#include "protocol/seal/seal.h"
#include "server/store/chat_log.h"
#include "server/store/checkpoint_file.h"
#include "server/store/file/run_files.h"
#include "server/store/file/score_file.h"
#include "server/store/scores.h"
#include "server/store/spool.h"
#include "tests/support/bans.h"
#include "tests/support/guest.h"
#include "tests/support/killing.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

// Makes a test of save_NAME and expect_NAME.
#define FORMAT_TEST(name)                                                         \
    static void no_##name##_is_lost(void **state)                                 \
    {                                                                             \
        assert_loses_nothing(*state, (StoredFormat){save_##name, expect_##name}); \
    }

static Path in(const Path *folder, const char *name)
{
    return path_join(folder->text, name);
}

// --- The database

#define FIRST_BANNED 0x0A000000U

static bool save_ban(const Path *folder, int number, Error *error)
{
    sqlite3 *database = database_open(folder->text, error);
    Sanction ban = ban_of(FIRST_BANNED + number, 0, "");
    bool is_saved = database && ban_save(database, &ban, error);
    sqlite3_close(database);
    return is_saved;
}

static void expect_ban(const Path *folder, int count)
{
    sqlite3 *database = database_open(folder->text, &(Error){0});
    Community community = {0};
    assert_true(database && community_load(database, 1, &community, &(Error){0}));
    for (int i = 0; i < count; i++) {
        assert_non_null(ban_at(&community.sanctions[SANCTION_BAN], FIRST_BANNED + i, 1));
    }
    community_free(&community);
    sqlite3_close(database);
}

FORMAT_TEST(ban)

// --- Scores that wait beside the database, and those of a game without one

// Each has a table to itself.
static ScoreJob score_job(int number)
{
    return (ScoreJob){.key = {.team_size = 1, .tonight = number + 1},
                      .game = number + 1,
                      .row = {.score = number + 1, .initials = "ADA"}};
}

static bool save_spooled_score(const Path *folder, int number, Error *error)
{
    ScoreJob job = score_job(number);
    return spool_write(folder->text, &(ScoreQueue){&job, 1, 1}, &(Path){0}, error);
}

static void expect_spooled_score(const Path *folder, int count)
{
    assert_true(spool_import(folder->text, &(Log){0}, &(Error){0}));
    sqlite3 *database = database_open(folder->text, &(Error){0});
    ScoreJob *jobs = NULL;
    int loaded = 0;
    assert_true(scores_load(database, &jobs, &loaded, &(Error){0}));
    assert_in_range(loaded, count, count + 1);
    free(jobs);
    sqlite3_close(database);
}

FORMAT_TEST(spooled_score)

static bool save_filed_score(const Path *folder, int number, Error *error)
{
    ScoreJob job = score_job(number);
    return score_file_serve(in(folder, "scores").text, &job, &(ScoreTable){0}, error);
}

static void expect_filed_score(const Path *folder, int count)
{
    for (int i = 0; i <= count; i++) {
        ScoreTable table;
        assert_true(score_file_serve(in(folder, "scores").text,
                                     &(ScoreJob){.key = score_job(i).key}, &table, &(Error){0}));
        assert_true(i == count || (table.count == 1 && table.rows[0].score == i + 1));
    }
}

FORMAT_TEST(filed_score)

// --- Keys

static bool save_server_key(const Path *folder, int number, Error *error)
{
    return identity_load(in(folder, short_text("%d.key", number).text).text, &(Identity){0}, error);
}

// Opening one that is missing would make it.
static void expect_server_key(const Path *folder, int count)
{
    for (int i = 0; i <= count; i++) {
        bool exists = file_exists(in(folder, short_text("%d.key", i).text).text);
        assert_true(exists ? save_server_key(folder, i, &(Error){0}) : i == count);
    }
}

FORMAT_TEST(server_key)

static bool save_known_server(const Path *folder, int number, Error *error)
{
    return known_servers_remember(in(folder, "known").text, short_text("inn%d", number).text,
                                  &(ServerKey){{(uint8_t)number}}, error);
}

static void expect_known_server(const Path *folder, int count)
{
    for (int i = 0; i < count; i++) {
        assert_int_equal(known_servers_check(in(folder, "known").text, short_text("inn%d", i).text,
                                             &(ServerKey){{(uint8_t)i}}, &(Error){0}),
                         KEY_SAME);
    }
}

FORMAT_TEST(known_server)

// The ring's other place is for the key that it was made with.
enum { IMPORTS_MAX = KEY_RING_MAX - 1 };

static bool save_player_secret(const Path *folder, int number, Error *error)
{
    return key_ring_import(in(folder, KEY_RING_NAME).text,
                           &(PlayerSecret){{(uint8_t)(1 + number % IMPORTS_MAX)}}, &(KeyRing){0},
                           error);
}

static void expect_player_secret(const Path *folder, int count)
{
    KeyRing ring;
    assert_true(key_ring_load(in(folder, KEY_RING_NAME).text, &ring, &(Error){0}));
    assert_true(ring.count > min_int(count, IMPORTS_MAX));
    int in_use = ring.secrets[0].bytes[0] - 1;
    assert_true(count == 0 || in_use == (count - 1) % IMPORTS_MAX || in_use == count % IMPORTS_MAX);
}

FORMAT_TEST(player_secret)

// --- Runs and their ledger: each run is saved twice

static bool save_run(const Path *folder, int number, Error *error)
{
    RunJob job = {.kind = RUN_JOB_PEEK};
    run_files_serve(SOURCE_DIR "/tests/fixtures/run-1", &job, error);
    job.kind = RUN_JOB_SAVE;
    job.key = job.lease = job.saved.game = 1 + number / 2;
    job.is_new = number % 2 == 0;
    job.saved.serial = 1 + number % 2;
    run_files_serve(folder->text, &job, error);
    return job.result == RUN_JOB_DONE;
}

static void expect_run(const Path *folder, int count)
{
    for (int i = 0; i <= count; i++) {
        RunJob job = {RUN_JOB_PEEK, .key = 1 + i / 2};
        run_files_serve(folder->text, &job, &(Error){0});
        assert_int_not_equal(job.result, RUN_JOB_FAILED);
        assert_true(i == count || (job.result == RUN_JOB_DONE && job.saved.serial > i % 2));
    }
}

FORMAT_TEST(run)

// --- Kept levels

static bool save_kept_level(const Path *folder, int number, Error *error)
{
    (void)number; // Each copy gets a name of its own.
    Level *level = sketch_level_with(&(LevelInfo){.name = "attic"}, "PL\n");
    Catalogue *known = catalogue_of_one(level);
    bool is_kept = level_keep(level, known, folder->text, &(Path){0}, error);
    catalogue_close(known);
    level_release(level);
    return is_kept;
}

static void expect_kept_level(const Path *folder, int count)
{
    Catalogue *kept =
        catalogue_open(SOURCE_DIR "/data/levels", folder->text, (Warnings){0}, &(Error){0});
    assert_int_equal(catalogue_skipped(kept), 0);
    int copies = 0;
    for (int i = 0; i < catalogue_count(kept); i++) {
        copies += text_starts_with(catalogue_at(kept, i)->info.name, "kept-attic");
    }
    assert_true(copies >= count);
    catalogue_close(kept);
}

FORMAT_TEST(kept_level)

// --- The chat log, whose lines count as saved once `ctl chat` would show them

enum { CHAT_BYTES_MAX = 1 << 20 };

static bool has_line(ChatLog *chat_log, int number)
{
    cJSON *lines = chat_log_read(chat_log, short_text("Ada %d", number).text, 1);
    bool has = cJSON_GetArraySize(lines) == 1;
    cJSON_Delete(lines);
    return has;
}

static bool save_chat_line(const Path *folder, int number, Error *error)
{
    Log log = {.file = fmemopen(error->text, sizeof error->text, "w")};
    ChatLog *chat_log = chat_log_open(folder->text, CHAT_BYTES_MAX, &log);
    ChatRecord record = {.text = "over here!"};
    TEXT_COPY(record.name, short_text("Ada %d", number).text);
    chat_log_add(chat_log, &record);
    chat_log_close(chat_log);
    fclose(log.file);
    chat_log = chat_log_open(folder->text, CHAT_BYTES_MAX, &(Log){0});
    bool is_shown = has_line(chat_log, number);
    chat_log_close(chat_log);
    return is_shown;
}

static void expect_chat_line(const Path *folder, int count)
{
    ChatLog *chat_log = chat_log_open(folder->text, CHAT_BYTES_MAX, &(Log){0});
    for (int i = 0; i < count; i++) {
        assert_true(has_line(chat_log, i));
    }
    chat_log_close(chat_log);
}

FORMAT_TEST(chat_line)

// --- What a server leaves for the next

static bool save_checkpoint(const Path *folder, int number, Error *error)
{
    Checkpoint checkpoint = {&(RoomRecord){.stage = number % STAGE_MAX}, &(PlaceRecord){0}, 1, 1};
    return checkpoint_save(in(folder, "restart").text, &checkpoint, 1, error);
}

// Reading it removes it, so it is put back.
static void expect_checkpoint(const Path *folder, int count)
{
    Checkpoint checkpoint;
    assert_true(checkpoint_take(in(folder, "restart").text, &checkpoint, 1, &(Error){0}));
    if (count > 0) {
        assert_int_equal(checkpoint.place_count, 1);
        int stage = checkpoint.rooms[0].stage;
        assert_true(stage == (count - 1) % STAGE_MAX || stage == count % STAGE_MAX);
        assert_true(save_checkpoint(folder, stage, &(Error){0}));
    }
    checkpoint_free(&checkpoint);
}

FORMAT_TEST(checkpoint)

// --- Replays

static Micros recorded_length(const Path *replays, Path *file)
{
    ReplayList replay_list = replay_list_read(replays->text);
    *file = path_join(replays->text, replay_list.count > 0 ? replay_list.files[0].name : "");
    replay_list_free(&replay_list);
    ReplaySummary summary;
    return replay_summarise(file->text, &summary, &(Error){0}) ? summary.length : 0;
}

static void the_replay_of_a_killed_server_plays(void **state)
{
    const Path *folder = *state;
    Path replays = path_join(folder->text, REPLAY_FOLDER);
    Path file;
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--replays"), &port);
    Client *guest = guest_enter(port, "Ada", "inn");
    client_request(guest, REQUEST_START, 0);
    for (Micros end = clock_now() + 60 * SECOND;
         recorded_length(&replays, &file) < SECOND && clock_now() < end;) {
        guest_step(guest);
    }

    process_signal(server, SIGKILL);
    process_wait(server);

    assert_true(recorded_length(&replays, &file) >= SECOND);
    Playback *playback = playback_open(file.text, &(Error){0});
    assert_non_null(playback);
    playback_free(playback);
    client_free(guest);
    process_free(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_ban_is_lost),
        SCRATCH_TEST(no_spooled_score_is_lost),
        SCRATCH_TEST(no_filed_score_is_lost),
        SCRATCH_TEST(no_server_key_is_lost),
        SCRATCH_TEST(no_known_server_is_lost),
        SCRATCH_TEST(no_player_secret_is_lost),
        SCRATCH_TEST(no_run_is_lost),
        SCRATCH_TEST(no_kept_level_is_lost),
        SCRATCH_TEST(no_chat_line_is_lost),
        SCRATCH_TEST(no_checkpoint_is_lost),
        SCRATCH_TEST(the_replay_of_a_killed_server_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
