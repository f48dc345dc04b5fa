// The server for one player, which runs in their frames.
#include "server/solo/solo.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "client/net/ticket.h"
#include "common/defs/mode.h"
#include "common/platform/clock.h"
#include "protocol/replay/list.h"
#include "server/store/scores.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    Solo *solo;
    Client *client;
    Micros now;
} SoloRig;

static Transport *connect_in_memory(void *solo, const Destination *server, Error *error)
{
    (void)server;
    (void)error;
    return solo_connect(solo);
}

static Client *new_client(const SoloRig *rig)
{
    ClientOptions options = {.secret = {{1}},
                             .name = "Ada",
                             .connector = connect_in_memory,
                             .connector_context = rig->solo};
    return client_new(&options, rig->now);
}

static void run_frames(SoloRig *rig, int count, Micros period)
{
    for (int i = 0; i < count; i++) {
        rig->now += period;
        solo_update(rig->solo, rig->now);
        client_update(rig->client, rig->now);
        for (int due = client_commands_due(rig->client); due > 0; due--) {
            client_command(rig->client, (Command){0});
        }
    }
}

static SoloRig start_playing(const char *folder)
{
    SoloRig rig = {.solo = solo_start(folder, SECOND, &(Error){{0}}), .now = SECOND};
    rig.client = new_client(&rig);
    client_join(rig.client,
                &(JoinRequest){
                    .kind = JOIN_NAMED, .room = "solo", .mode = MODE_COOP, .starts_at_once = true});
    run_frames(&rig, 300, 20 * MILLISECOND);
    assert_non_null(client_view(rig.client));
    return rig;
}

static void stop(SoloRig *rig)
{
    client_free(rig->client);
    solo_stop(rig->solo);
}

static const ScoreTable *await_scores(SoloRig *rig)
{
    client_ask_scores(
        rig->client,
        (ScoreKey){.mode = MODE_COOP, .rules = mode_at(MODE_COOP)->score_rules, .team_size = 1});
    for (int frames = 0; !client_scores(rig->client); frames++) {
        assert_in_range(frames, 0, 30000);
        clock_sleep_until(clock_now() + MILLISECOND);
        run_frames(rig, 1, MILLISECOND);
    }
    return client_scores(rig->client);
}

static bool is_descriptor(const char *name)
{
    return name[0] != '.';
}

static int count_sockets(void)
{
    int count = 0;
    int sockets = 0;
    FileInfo *files = folder_list("/proc/self/fd", is_descriptor, &count, &(Error){{0}});
    for (int i = 0; i < count; i++) {
        struct stat facts;
        sockets += stat(path_join("/proc/self/fd", files[i].name).text, &facts) == 0 &&
                   S_ISSOCK(facts.st_mode);
    }
    free(files);
    return sockets;
}

static void it_keeps_the_time_of_the_frames_and_opens_no_socket(void **state)
{
    int sockets = count_sockets();
    SoloRig rig = start_playing(((Path *)*state)->text);
    static const int RATES[] = {20, 50, 250};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        uint64_t before = client_stats(rig.client).snapshots;
        run_frames(&rig, RATES[i], SECOND / RATES[i]);
        assert_in_range(client_stats(rig.client).snapshots - before, 29, 31);
    }
    assert_int_equal(count_sockets(), sockets);
    stop(&rig);
}

static void it_reads_the_scores_and_leaves_a_replay(void **state)
{
    const char *folder = ((Path *)*state)->text;
    Error error;
    sqlite3 *database = database_open(folder, &error);
    ScoreJob job = {.key = {MODE_COOP, mode_at(MODE_COOP)->score_rules, .team_size = 1},
                    .game = 1,
                    .row = {.initials = "ADA", .score = 70}};
    assert_true(scores_store(database, &job, 1, &error));
    sqlite3_close(database);

    SoloRig rig = start_playing(folder);
    assert_int_equal(await_scores(&rig)->rows[0].score, 70);
    stop(&rig);

    ReplayList replays = replay_list_read(path_join(folder, "replays").text);
    assert_int_equal(replays.count, 1);
    replay_list_free(&replays);
}

static void an_unwritable_folder_does_not_stop_play(void **state)
{
    Path file = scratch_write(*state, "notes", "No folder can be made here.");
    SoloRig rig = start_playing(path_join(file.text, "gloam").text);
    assert_int_equal(await_scores(&rig)->count, 0);
    assert_string_not_equal(client_problem(rig.client)->error.text, "");
    assert_int_equal(client_state(rig.client), CLIENT_IN_ROOM);
    stop(&rig);
}

static void a_ticket_gives_a_new_client_the_place_and_the_round(void **state)
{
    SoloRig rig = start_playing(((Path *)*state)->text);
    Client *old = rig.client;
    Ticket ticket = client_ticket(old);
    rig.client = new_client(&rig);
    client_resume(rig.client, &ticket);
    run_frames(&rig, 50, 20 * MILLISECOND);

    assert_int_equal(client_state(rig.client), CLIENT_IN_ROOM);
    assert_int_equal(client_room(rig.client)->you, client_room(old)->you);
    assert_non_null(client_view(rig.client));
    client_free(old);
    stop(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_keeps_the_time_of_the_frames_and_opens_no_socket),
        SCRATCH_TEST(it_reads_the_scores_and_leaves_a_replay),
        SCRATCH_TEST(an_unwritable_folder_does_not_stop_play),
        SCRATCH_TEST(a_ticket_gives_a_new_client_the_place_and_the_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
