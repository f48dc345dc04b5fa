// Runs of the Long Night on a server that is killed again and again as it saves them. The server,
// its stores and their threads are real, and so is the client; only the clock is hurried.
#include "client/net/run.h"
#include "common/game/world/state.h"
#include "common/platform/clock.h"
#include "server/store/file/run_files.h"
#include "server/store/file/run_store.h"
#include "server/store/score_store.h"
#include "tests/support/killing.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/testbed.h"

// A run is lost on this stage. Its score starts at a multiple of MARK, which tells its rows.
enum { KILLS = 40, KEY = 77, LAST_STAGE = 2, MARK = 100000 };

// What the player has seen, which outlasts each server.
typedef struct {
    int runs_begun;
    int saved_step;  // The furthest that was shown as saved.
    int doomed_mark; // The last run that was lost,
    int ended_mark;  // and the last whose loss was shown as saved.
} Witness;

typedef struct Trial Trial;

typedef struct {
    const Trial *trial;
    Testbed *testbed;
    TestClient *player;
    TaskQueue *replies;
    RunStore *runs;
    ScoreStore *scores;
} Sitting;

struct Trial {
    Path folder; // First, so that `save_until_killed` can hand the rest on.
    Witness *witness;
    Sitting *sitting;
};

static int mark_of(const Run *run)
{
    return run->score / MARK;
}

// It grows with each choice, stage and run.
static int step_of(const Run *run)
{
    return 100 * mark_of(run) + 10 * run->stage + run->runners[0].picks;
}

static void post_run(void *sitting, const RunJob *job)
{
    run_store_post(((Sitting *)sitting)->runs, job);
}

static void answer_run(void *sitting, const RunJob *job, const Error *failure)
{
    assert_int_not_equal(job->result, RUN_JOB_FAILED);
    server_run_done(((Sitting *)sitting)->testbed->server, job, failure);
}

static void post_score(void *sitting, const ScoreJob *job)
{
    score_store_ask(((Sitting *)sitting)->scores, job);
}

static void answer_score(void *sitting, const ScoreJob *job, const ScoreTable *table,
                         const Error *failure)
{
    server_scores_done(((Sitting *)sitting)->testbed->server, job, table, failure);
}

static const RunInfo *info_of(const Trial *trial)
{
    return client_run(trial->sitting->player->client);
}

static void watch(Testbed *testbed)
{
    const Trial *trial = ((const Sitting *)testbed->context)->trial;
    task_queue_run(trial->sitting->replies);
    score_store_poll(trial->sitting->scores);
    const RunInfo *info = info_of(trial);
    if (info && info->is_written && info->run.phase == RUN_LOST) {
        trial->witness->ended_mark = mark_of(&info->run);
    } else if (info && info->is_written) {
        trial->witness->saved_step = step_of(&info->run);
    }
}

// The disk keeps real time.
static void await_disk(const Trial *trial)
{
    testbed_run(trial->sitting->testbed, SECOND / 4);
    for (Micros end = clock_now() + 60 * SECOND;
         !info_of(trial) || (info_of(trial)->run.stage > 0 && !info_of(trial)->is_written);) {
        assert_true(clock_now() < end);
        clock_sleep_until(clock_now() + MILLISECOND);
        testbed_run(trial->sitting->testbed, ticks_to_micros(1));
    }
}

static void sit_down(const Trial *trial)
{
    Sitting *sitting = trial->sitting;
    Services services = {.context = sitting, .scores = post_score, .runs = post_run};
    sitting->testbed = testbed_new(&(TestbedOptions){.seed = 1, .services = services});
    sitting->trial = trial;
    sitting->testbed->context = sitting;
    sitting->testbed->after_tick = watch;
    sitting->replies = task_queue_new();
    sitting->runs = run_store_open(trial->folder.text, sitting->replies, answer_run, sitting);
    sitting->scores =
        score_store_open(trial->folder.text, &sitting->testbed->log, answer_score, sitting);
    JoinRequest join = {JOIN_NAMED,
                        .room = "den",
                        .mode = MODE_NIGHT,
                        .starts_at_once = true,
                        .plan.kind = RUN_SAVED,
                        .run_key = KEY};
    sitting->player = testbed_join(sitting->testbed, "Ada", (LinkConditions){0}, &join);
    await_disk(trial);
    const RunInfo *info = info_of(trial);
    assert_false(info->is_ranked && info->run.stage > 0 &&
                 mark_of(&info->run) == trial->witness->doomed_mark);
}

static void choose(const Trial *trial)
{
    TestClient *player = trial->sitting->player;
    assert_true(testbed_await_room(player, ROOM_CHOOSING));
    await_disk(trial);
    while (run_offer(&info_of(trial)->run, 0).count > 0) {
        client_choose(player->client, (Choice){CHOICE_CHARM, 0});
        await_disk(trial);
    }
    client_choose(player->client, (Choice){CHOICE_WAY, 0});
    assert_true(testbed_await_room(player, ROOM_RUNNING));
    await_disk(trial);
}

static bool play_stage(const Path *folder, int number, Error *error)
{
    (void)number;
    (void)error;
    const Trial *trial = (const Trial *)folder;
    if (!trial->sitting->testbed) {
        sit_down(trial);
    }
    choose(trial);
    World *world = test_client_world(trial->sitting->player);
    const Run *run = &info_of(trial)->run;
    bool is_lost = run->stage == LAST_STAGE;
    if (run->stage == 0) {
        world->status.scores[TEAM_NONE] += MARK * ++trial->witness->runs_begun;
    } else if (is_lost) {
        trial->witness->doomed_mark = mark_of(run);
    }
    world_end(world, is_lost ? OUTCOME_ALL_DOWN : OUTCOME_ALL_LIT, TEAM_NONE);
    await_disk(trial);
    if (is_lost) {
        testbed_run(trial->sitting->testbed, 2 * SECOND);
        client_request(trial->sitting->player->client, REQUEST_START_OVER, 0);
    }
    return true;
}

static void check_the_saved_run(const Trial *trial)
{
    const Witness *witness = trial->witness;
    RunJob job = {RUN_JOB_PEEK, .key = KEY};
    Error error = {{0}};
    run_files_serve(trial->folder.text, &job, &error);
    assert_string_equal(error.text, "");
    if (job.result == RUN_JOB_NO_RUN) {
        assert_true(witness->saved_step / 100 <= witness->doomed_mark);
        return;
    }
    assert_true(step_of(&job.saved.run) >= witness->saved_step);
    assert_true(mark_of(&job.saved.run) > witness->ended_mark);
}

static void take_table(void *copy, const ScoreJob *job, const ScoreTable *table,
                       const Error *failure)
{
    (void)job;
    assert_null(failure);
    *(ScoreTable *)copy = *table;
}

// Returns how many rows there are.
static int check_the_table(const Trial *trial)
{
    ScoreTable table = {0};
    ScoreStore *store = score_store_open(trial->folder.text, &(Log){0}, take_table, &table);
    ScoreKey key = {MODE_NIGHT, mode_at(MODE_NIGHT)->score_rules, 1,
                    .difficulty = DIFFICULTY_NORMAL};
    score_store_ask(store, &(ScoreJob){.session = 1, .key = key});
    score_store_close(store);
    for (int i = 1; i < table.count; i++) {
        assert_int_not_equal(table.rows[i].score / MARK, table.rows[i - 1].score / MARK);
    }
    return table.count;
}

static void no_kill_loses_a_save_undoes_a_loss_or_doubles_a_row(void **state)
{
    Trial trial = {*(Path *)*state, shared_new(sizeof(Witness)), &(Sitting){0}};
    for (int i = 0, next = 0; i < KILLS; i++) {
        next = save_until_killed(&trial.folder, play_stage, next);
        check_the_saved_run(&trial);
        check_the_table(&trial);
    }
    assert_int_equal(check_the_table(&trial), SCORE_ROWS_MAX);
    assert_true(trial.witness->ended_mark > 0);
    shared_free(trial.witness, sizeof(Witness));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_kill_loses_a_save_undoes_a_loss_or_doubles_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
