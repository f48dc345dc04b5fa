// The Long Night on a server: choosing, dropping in, its tables, and saved runs on a real disk.
#include <inttypes.h>
#include <stdlib.h>

#include "client/bots/driver.h"
#include "client/net/run.h"
#include "common/defs/district.h"
#include "common/game/ground/terrain.h"
#include "protocol/replay/list.h"
#include "protocol/replay/playback.h"
#include "server/record/recorder.h"
#include "server/store/file/run_files.h"
#include "tests/netcode/fixture.h"
#include "tests/netcode/score_book.h"
#include "tests/support/scratch.h"

enum { KEY = 77, TODAY = 20819, JOBS_MAX = 8 };

typedef struct {
    Testbed *testbed;
    Path *folder;
    ScoreBook book;
    RunJob jobs[JOBS_MAX];
    int job_count;
    Error failure; // The last.
    Recorder *recorder;
} Bench;

static void keep_scores(void *context, const ScoreJob *job)
{
    Bench *bench = context;
    score_book_serve(&bench->book, bench->testbed->server, job);
}

static void post_job(void *context, const RunJob *job)
{
    Bench *bench = context;
    assert_true(bench->job_count < JOBS_MAX);
    bench->jobs[bench->job_count++] = *job;
}

static void do_jobs(Testbed *testbed)
{
    Bench *bench = testbed->context;
    for (int i = 0; i < bench->job_count; i++) {
        run_files_serve(bench->folder->text, &bench->jobs[i], &bench->failure);
        server_run_done(testbed->server, &bench->jobs[i], &bench->failure);
    }
    bench->job_count = 0;
}

static int32_t today(void)
{
    return TODAY;
}

static void serve(Bench *bench)
{
    Services services = {.context = bench, .scores = keep_scores, .runs = post_job, .today = today};
    bench->testbed = testbed_new(&(TestbedOptions){.seed = 1, .services = services});
    bench->testbed->context = bench;
    bench->testbed->after_tick = do_jobs;
}

// Whatever the old server would have written as it stopped is lost.
static void kill_server(Bench *bench)
{
    bench->testbed->after_tick = NULL;
    testbed_free(bench->testbed);
    bench->job_count = 0;
    serve(bench);
}

static int bench_setup(void **state)
{
    Bench *bench = NEW(Bench);
    scratch_setup((void **)&bench->folder);
    serve(bench);
    *state = bench;
    return 0;
}

static int bench_teardown(void **state)
{
    Bench *bench = *state;
    testbed_free(bench->testbed);
    score_book_clear(&bench->book);
    scratch_teardown((void **)&bench->folder);
    free(bench);
    return 0;
}

#define BENCH_TEST(name) cmocka_unit_test_setup_teardown(name, bench_setup, bench_teardown)

static TestClient *begin_in(Bench *bench, const char *room, RunPlan plan)
{
    JoinRequest join = {JOIN_NAMED, .mode = MODE_NIGHT, .starts_at_once = true, .plan = plan,
                        .run_key = KEY};
    TEXT_COPY(join.room, room);
    TestClient *owner = enter(bench->testbed, "Ada", join);
    testbed_run(bench->testbed, SECOND);
    return owner;
}

static TestClient *begin(Bench *bench, RunKind kind)
{
    return begin_in(bench, "den", (RunPlan){.kind = kind});
}

static const RunInfo *info_of(const TestClient *test_client)
{
    return client_run(test_client->client);
}

static void set_out(TestClient *owner)
{
    choose_first_of_each(owner);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
}

static void end_stage(TestClient *owner, Outcome outcome)
{
    World *world = test_client_world(owner);
    world->status.scores[TEAM_NONE] += 100;
    world_end(world, outcome, TEAM_NONE);
    testbed_run(owner->testbed, SECOND);
}

static void win_stages(TestClient *owner, int count)
{
    for (int i = 0; i < count; i++) {
        set_out(owner);
        end_stage(owner, OUTCOME_ALL_LIT);
    }
}

static Path save_file(const Bench *bench, const TestClient *owner)
{
    return path_join(
        bench->folder->text,
        short_text(RUN_FOLDER "/%016" PRIx64 ".json", test_client_room(owner)->night.game).text);
}

static char *text_of(Path path)
{
    char *text = file_read(path.text, 1 << 20, &(size_t){0}, &(Error){{0}});
    assert_non_null(text);
    return text;
}

static void put_back(Path path, const char *text)
{
    assert_true(file_write(path.text, text, strlen(text), 0600, &(Error){{0}}));
}

static void twelve_stages_lead_to_dawn_and_one_row(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin_in(bench, "den", (RunPlan){.depth = 2});
    win_stages(owner, RUN_STAGES);
    assert_int_equal(room_state_of(owner), ROOM_GAME_OVER);
    assert_int_equal(info_of(owner)->run.phase, RUN_WON);
    assert_true(charm_set_count(world_charms(test_client_world(owner), 0)) >= RUN_STAGES);
    assert_int_equal(bench->book.count, 1);
    assert_int_equal(bench->book.games[0].row.stage, RUN_STAGES);
    assert_int_equal(bench->book.games[0].row.score, info_of(owner)->run.score);
    assert_int_equal(bench->book.games[0].key.depth, 2);
    assert_true(file_is_missing(save_file(bench, owner).text));

    int32_t seed = info_of(owner)->run.plan.seed;
    ask(owner, REQUEST_START_OVER, 0);
    assert_int_equal(info_of(owner)->run.stage, 0);
    assert_int_not_equal(info_of(owner)->run.plan.seed, seed);
}

// Alone in a private room there is no clock, so only its own choices can start the stage.
static void a_headless_bot_makes_its_choices_and_sets_out(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    Driver driver;
    driver_init(&driver, owner->client, true, 1);
    for (int frame = 0; frame < 3 * TICK_RATE; frame++) {
        driver_update(&driver, bench->testbed->now);
        testbed_run(bench->testbed, SECOND / TICK_RATE);
    }
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    assert_int_equal(charm_set_count(info_of(owner)->run.runners[0].charms), 1);
}

static void one_alone_may_take_their_time_but_holds_a_friend_up_for_twenty_seconds(void **state)
{
    Bench *bench = *state;
    TestClient *slow = begin(bench, RUN_FRESH);
    testbed_run(bench->testbed, 40 * SECOND);
    assert_int_equal(room_state_of(slow), ROOM_CHOOSING);

    TestClient *quick = enter_private(bench->testbed, "Bo", MODE_NIGHT);
    choose_first_of_each(quick);
    testbed_run(bench->testbed, 18 * SECOND);
    assert_int_equal(room_state_of(quick), ROOM_CHOOSING);
    testbed_run(bench->testbed, 2 * SECOND);
    assert_int_not_equal(room_state_of(quick), ROOM_CHOOSING);
    assert_int_equal(charm_set_count(info_of(slow)->run.runners[0].charms), 1);
}

static void it_goes_on_at_once_when_all_have_chosen_and_a_spectator_sees_it_all(void **state)
{
    Bench *bench = *state;
    TestClient *player = enter_public(bench->testbed, "Ada", MODE_NIGHT);
    assert_true(testbed_await_room(player, ROOM_CHOOSING));
    TestClient *watcher =
        enter(bench->testbed, "Bo", (JoinRequest){.mode = MODE_NIGHT, .is_spectator = true});
    choose_first_of_each(player);
    testbed_run(bench->testbed, SECOND);
    assert_int_not_equal(room_state_of(player), ROOM_CHOOSING);
    assert_int_equal(client_runner(watcher->client), NO_RUNNER);
    assert_int_equal(run_hash(&info_of(watcher)->run),
                     run_hash(&test_client_room(player)->night.run));
}

static void quick_play_finds_a_standing_night_room_only_when_asked(void **state)
{
    Testbed *testbed = ((Bench *)*state)->testbed;
    ServerSettings settings = testbed_settings();
    settings.rooms[settings.room_count++] = (RoomSettings){.name = "Vigil", .mode = MODE_NIGHT};
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    assert_true(test_client_room(enter_public(testbed, "Ada", MODE_NIGHT))->is_standing);
    assert_int_equal(test_client_room(enter_public(testbed, "Bo", ANY_MODE))->settings.mode,
                     MODE_COOP);
}

static void a_double_press_takes_one_charm(void **state)
{
    TestClient *owner = begin(*state, RUN_FRESH);
    test_client_room(owner)->night.run.picks = 3;
    client_choose(owner->client, (Choice){CHOICE_CHARM, 0});
    client_choose(owner->client, (Choice){CHOICE_CHARM, 0});
    testbed_run(owner->testbed, SECOND);
    assert_int_equal(info_of(owner)->run.runners[0].picks, 1);
}

static void a_friend_who_leaves_and_comes_back_in_mid_stage_has_their_charms(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    TestClient *friend = enter_private(bench->testbed, "Bo", MODE_NIGHT);
    choose_first_of_each(friend);
    set_out(owner);
    CharmSet charms = world_charms(test_client_world(owner), 1);
    assert_int_equal(charm_set_count(charms), 1);
    test_client_leave(friend);
    testbed_run(bench->testbed, SECOND);
    friend = enter_private(bench->testbed, "Bo", MODE_NIGHT);
    testbed_run(bench->testbed, 2 * SECOND);
    assert_int_equal(world_charms(test_client_world(owner), 1), charms);
    assert_int_equal(run_charms_owed(&info_of(friend)->run, client_runner(friend->client)), 0);
}

static void a_latecomer_is_lent_charms_at_once_and_still_chooses_their_own(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    win_stages(owner, 3);
    set_out(owner);
    TestClient *friend = enter_private(bench->testbed, "Bo", MODE_NIGHT);
    testbed_run(bench->testbed, 2 * SECOND);
    int earned = charm_set_count(world_charms(test_client_world(owner), 0));
    assert_true(earned >= 4);
    assert_int_equal(charm_set_count(entity_charms(view_find(client_view(friend->client), 1))),
                     earned);

    end_stage(owner, OUTCOME_ALL_LIT);
    assert_true(testbed_await_room(friend, ROOM_CHOOSING));
    const Run *run = &info_of(friend)->run;
    assert_int_equal(run->runners[1].charms, 0);
    assert_int_equal(run_charms_owed(run, 1), run->picks);

    // Time runs out, and one is taken for them. The rest are lent again.
    choose_first_of_each(owner);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    assert_int_equal(charm_set_count(world_charms(test_client_world(owner), 1)), run->picks);
}

static void a_runs_seed_does_not_tell_its_secret(void **state)
{
    uint64_t seeds[2];
    uint64_t secrets[2];
    for (int i = 0; i < 2; i++) {
        TestClient *owner = begin_in(*state, i ? "den" : "nook", (RunPlan){.kind = RUN_TONIGHT});
        set_out(owner);
        seeds[i] = test_client_world(owner)->setup.seed;
        secrets[i] = test_client_world(owner)->setup.secret;
    }
    assert_int_equal(seeds[0], seeds[1]);
    assert_int_not_equal(secrets[0], secrets[1]);
}

static void tonight_is_the_servers_to_choose_and_has_its_own_table(void **state)
{
    Bench *bench = *state;
    TestClient *owner =
        begin_in(bench, "den", (RunPlan){RUN_TONIGHT, .depth = 3, .seed = 5, .day = 9});
    RunPlan tonight = run_plan_tonight(TODAY);
    assert_memory_equal(&info_of(owner)->run.plan, &tonight, sizeof tonight);
    win_stages(owner, 1);
    assert_int_equal(bench->book.games[0].key.tonight, TODAY);
}

static void a_typed_seed_enters_no_table_even_when_resumed_and_no_other_is_obeyed(void **state)
{
    Bench *bench = *state;
    int32_t seed = run_plan_tonight(TODAY).seed;
    TestClient *owner = begin_in(bench, "den", (RunPlan){RUN_SEEDED, .seed = seed, .day = TODAY});
    assert_int_equal(info_of(owner)->run.plan.seed, seed);
    win_stages(owner, 1);
    kill_server(bench);
    win_stages(begin(bench, RUN_SAVED), 1);
    assert_int_equal(bench->book.count, 0);
    owner = begin_in(bench, "other", (RunPlan){RUN_FRESH, .seed = seed});
    assert_int_not_equal(info_of(owner)->run.plan.seed, seed);
}

static void a_run_survives_its_server_and_keeps_its_one_row(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    win_stages(owner, 2);
    uint64_t hash = run_hash(&info_of(owner)->run);
    kill_server(bench);

    owner = begin(bench, RUN_SAVED);
    assert_int_equal(run_hash(&info_of(owner)->run), hash);
    win_stages(owner, 1);
    assert_int_equal(bench->book.count, 1);
    assert_int_equal(bench->book.games[0].row.stage, 2);
    assert_int_equal(bench->book.games[0].row.score, info_of(owner)->run.score);
}

static void a_restart_brings_the_room_back_to_its_saved_run(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    win_stages(owner, 2);
    uint64_t hash = run_hash(&info_of(owner)->run);
    testbed_restart_server(bench->testbed, SECOND);
    assert_true(testbed_await_client(owner, CLIENT_IN_ROOM));
    assert_null(info_of(owner));

    ask(owner, REQUEST_START, 0);
    testbed_run(bench->testbed, SECOND);
    assert_int_equal(run_hash(&info_of(owner)->run), hash);
}

static void a_run_killed_in_mid_stage_goes_on_but_earns_no_more(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    win_stages(owner, 1);
    set_out(owner);
    testbed_run(bench->testbed, SECOND);
    kill_server(bench);
    int32_t score = bench->book.games[0].row.score;

    owner = begin(bench, RUN_SAVED);
    assert_int_equal(info_of(owner)->run.stage, 1);
    win_stages(owner, 1);
    kill_server(bench);
    win_stages(begin(bench, RUN_SAVED), 1);
    assert_int_equal(bench->book.count, 1);
    assert_int_equal(bench->book.games[0].row.score, score);
}

static void a_file_copied_back_undoes_neither_a_stage_nor_a_loss(void **state)
{
    for (int has_lost = 0; has_lost < 2; has_lost++) {
        TestClient *owner = begin(*state, RUN_FRESH);
        win_stages(owner, 1);
        Path path = save_file(*state, owner);
        char *copy = text_of(path);
        set_out(owner);
        if (has_lost) {
            end_stage(owner, OUTCOME_ALL_DOWN);
        }
        kill_server(*state);
        put_back(path, copy);
        free(copy);

        owner = begin(*state, RUN_SAVED);
        assert_int_equal(info_of(owner)->run.stage, 0);
        assert_true(has_heard(owner, "This is a new run."));
        kill_server(*state);
    }
}

static void a_run_resumed_twice_counts_only_in_the_later_room(void **state)
{
    Bench *bench = *state;
    TestClient *first = begin(bench, RUN_FRESH);
    win_stages(first, 1);
    TestClient *second = begin_in(bench, "other", (RunPlan){.kind = RUN_SAVED});
    int32_t score = bench->book.games[0].row.score;
    win_stages(first, 1);
    assert_false(info_of(first)->is_ranked);
    assert_true(info_of(second)->is_ranked);
    assert_int_equal(bench->book.games[0].row.score, score);
}

static void a_damaged_file_is_named_and_left_alone_and_later_runs_are_saved(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    win_stages(owner, 1);
    Path path = save_file(bench, owner);
    char *damaged = text_of(path);
    strstr(damaged, "lives")[0] = 'h';
    kill_server(bench);
    put_back(path, damaged);

    win_stages(begin(bench, RUN_SAVED), 2);
    assert_non_null(strstr(bench->failure.text, path.text));
    char *after = text_of(path);
    assert_string_equal(after, damaged);
    kill_server(bench);
    assert_int_equal(info_of(begin(bench, RUN_SAVED))->run.stage, 2);
    free(after);
    free(damaged);
}

static void a_run_is_shown_as_saved_only_once_it_is(void **state)
{
    Bench *bench = *state;
    TestClient *owner = begin(bench, RUN_FRESH);
    set_out(owner);
    bench->testbed->after_tick = NULL;
    end_stage(owner, OUTCOME_ALL_LIT);
    assert_false(info_of(owner)->is_written);
    bench->testbed->after_tick = do_jobs;
    testbed_run(bench->testbed, SECOND);
    assert_true(info_of(owner)->is_written);

    put_back(path_join(bench->folder->text, RUN_LEDGER), "spoilt");
    choose_first_of_each(owner);
    assert_false(info_of(owner)->is_written);
}

static void expect_the_fight(const View *view, CharmSet charms, Vec burnt)
{
    assert_int_equal(entity_charms(view_find(view, 0)), charms);
    assert_true(mask_has(view_mask(view, MASK_CHANGED), burnt));
    assert_int_equal(view->status.boss_phase, 1);
    int bosses = 0;
    FOR_EACH_ENTITY(entity, view)
    {
        bosses += entity_is_boss(entity) && entity->variant == GHOST_THORNKING;
    }
    assert_int_equal(bosses, 1);
}

static Vec burn_a_hedge(World *world)
{
    for (int i = 0; i < world->level->width * world->level->height; i++) {
        Vec tile = {i % world->level->width, i / world->level->width};
        if (level_tile(world->level, tile) == TILE_HEDGE) {
            terrain_clear(world, tile);
            return tile;
        }
    }
    fail_msg("there is no hedge");
    return (Vec){0};
}

static void *begin_recording(void *bench, const char *room, int mode, const Level *level)
{
    return recorder_begin(((Bench *)bench)->recorder, room, mode, level);
}

static void a_latecomer_a_spectator_and_a_replay_show_charms_boss_and_ground(void **state)
{
    Bench *bench = *state;
    Testbed *testbed = bench->testbed;
    Path replays = path_join(bench->folder->text, REPLAY_FOLDER);
    bench->recorder = recorder_new(replays.text, 1 << 24, &testbed->log);
    testbed->server->services.record_begin = begin_recording;
    testbed->server->services.record = recorder_record;
    testbed->server->services.record_end = recorder_end;
    TestClient *owner = begin(bench, RUN_FRESH);
    Run *run = &test_client_room(owner)->night.run;
    run->stage = DISTRICT_STAGES - 1;
    run->districts[0] = DISTRICT_GARDEN;
    set_out(owner);
    CharmSet charms = run->runners[0].charms;
    Vec burnt = burn_a_hedge(test_client_world(owner));
    testbed_run(testbed, 3 * SECOND);

    TestClient *late = enter_private(testbed, "Bo", MODE_NIGHT);
    TestClient *watcher =
        enter(testbed, "Cy", (JoinRequest){JOIN_NAMED, .room = "den", .is_spectator = true});
    testbed_run(testbed, 2 * SECOND);
    expect_the_fight(late->view, charms, burnt);
    expect_the_fight(watcher->view, charms, burnt);

    kill_server(bench);
    recorder_free(bench->recorder);
    ReplayList list = replay_list_read(replays.text);
    Playback *playback =
        playback_open(path_join(replays.text, list.files[0].name).text, &(Error){{0}});
    playback_seek(playback, 4 * SECOND);
    expect_the_fight(playback_view(playback), charms, burnt);
    playback_free(playback);
    replay_list_free(&list);
}

static void only_its_key_finds_a_run(void **state)
{
    Bench *bench = *state;
    win_stages(begin(bench, RUN_FRESH), 1);
    TestClient *asker = testbed_connect(bench->testbed, (ClientOptions){.name = "Bo"}, FAIR);
    assert_true(testbed_await_client(asker, CLIENT_BROWSING));
    static const RunKey KEYS[] = {0, KEY + 1, KEY};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        client_ask_saved(asker->client, KEYS[i]);
        testbed_run(bench->testbed, SECOND);
        assert_int_equal(client_saved(asker->client)->has_run, KEYS[i] == KEY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(a_headless_bot_makes_its_choices_and_sets_out),
        BENCH_TEST(twelve_stages_lead_to_dawn_and_one_row),
        BENCH_TEST(one_alone_may_take_their_time_but_holds_a_friend_up_for_twenty_seconds),
        BENCH_TEST(it_goes_on_at_once_when_all_have_chosen_and_a_spectator_sees_it_all),
        BENCH_TEST(quick_play_finds_a_standing_night_room_only_when_asked),
        BENCH_TEST(a_double_press_takes_one_charm),
        BENCH_TEST(a_friend_who_leaves_and_comes_back_in_mid_stage_has_their_charms),
        BENCH_TEST(a_latecomer_is_lent_charms_at_once_and_still_chooses_their_own),
        BENCH_TEST(a_runs_seed_does_not_tell_its_secret),
        BENCH_TEST(tonight_is_the_servers_to_choose_and_has_its_own_table),
        BENCH_TEST(a_typed_seed_enters_no_table_even_when_resumed_and_no_other_is_obeyed),
        BENCH_TEST(a_run_survives_its_server_and_keeps_its_one_row),
        BENCH_TEST(a_run_killed_in_mid_stage_goes_on_but_earns_no_more),
        BENCH_TEST(a_file_copied_back_undoes_neither_a_stage_nor_a_loss),
        BENCH_TEST(a_run_resumed_twice_counts_only_in_the_later_room),
        BENCH_TEST(a_damaged_file_is_named_and_left_alone_and_later_runs_are_saved),
        BENCH_TEST(a_run_is_shown_as_saved_only_once_it_is),
        BENCH_TEST(a_latecomer_a_spectator_and_a_replay_show_charms_boss_and_ground),
        BENCH_TEST(only_its_key_finds_a_run),
        BENCH_TEST(a_restart_brings_the_room_back_to_its_saved_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
