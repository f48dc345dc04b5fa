// The server that runs inside the client.
#include "server/host/embedded.h"

#include <stdatomic.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "common/defs/mode.h"
#include "common/platform/clock.h"
#include "server/store/scores.h"
#include "tests/support/guest.h"
#include "tests/support/namespace.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// Global, because the C library's clocks take no context.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static _Atomic int64_t wall_clock_shift;

// These two replace the C library's for the whole program, ENet included.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): its names are reserved.
int gettimeofday(struct timeval *restrict now, void *restrict zone)
{
    int result = (int)syscall(SYS_gettimeofday, now, zone);
    now->tv_sec += wall_clock_shift;
    return result;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): its names are reserved.
time_t time(time_t *copy)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    if (copy) {
        *copy = now.tv_sec;
    }
    return now.tv_sec;
}

static Embedded *start_hosting(const char *folder)
{
    Error error;
    Embedded *embedded = embedded_start(
        &(EmbeddedOptions){.data_folder = folder, .secret = guest_secret("Ada")}, &error);
    if (!embedded) {
        fail_msg("%s", error.text);
    }
    return embedded;
}

static void await_snapshots(Client *guest, int count)
{
    uint64_t wanted = client_stats(guest).snapshots + (uint64_t)count;
    for (int steps = 0; client_stats(guest).snapshots < wanted; steps++) {
        assert_in_range(steps, 0, 4000);
        assert_int_equal(client_state(guest), CLIENT_IN_ROOM);
        guest_step(guest);
    }
}

static void two_games_share_one_folder_of_scores(void **state)
{
    const Path *folder = *state;
    close(namespace_enter_new()); // A hosted game listens on every network.
    Embedded *games[] = {start_hosting(folder->text), start_hosting(folder->text)};
    Error error;
    ScoreTable table;
    sqlite3 *database = database_open(folder->text, &error);
    ScoreJob job = {.key = {MODE_COOP, mode_at(MODE_COOP)->score_rules, .team_size = 1},
                    .game = 1,
                    .row = {.initials = "ADA", .score = 70}};
    assert_true(scores_serve(database, &job, &table, &error));
    sqlite3_close(database);

    for (int i = 0; i < COUNT_OF(games); i++) {
        Client *guest = guest_enter(embedded_port(games[i]), "Ada", "solo");
        assert_int_equal(guest_scores(guest, MODE_COOP, 1)->rows[0].score, 70);
        embedded_stop(games[i]);
        guest_expect_farewell(guest, "The host has ended the game.");
    }
}

static void assert_plays_without_scores(const char *folder)
{
    Embedded *embedded = start_hosting(folder);
    Client *guest = guest_enter(embedded_port(embedded), "Ada", "solo");
    assert_int_equal(guest_scores(guest, MODE_COOP, 1)->count, 0);
    assert_string_not_equal(client_problem(guest)->error.text, "");
    await_snapshots(guest, 3);
    client_free(guest);
    embedded_stop(embedded);
}

static void a_broken_database_or_unwritable_folder_does_not_stop_play(void **state)
{
    close(namespace_enter_new());
    Path file = scratch_write(*state, DATABASE_NAME, "These are my notes, and no database.");
    assert_plays_without_scores(((Path *)*state)->text);
    assert_plays_without_scores(path_join(file.text, "no folder can be made here").text);
}

static void a_jumping_wall_clock_disturbs_no_game(void **state)
{
    static const int64_t SHIFTS[] = {3600, -7200, 40 * 86400, 0};
    close(namespace_enter_new());
    Embedded *embedded = start_hosting(((Path *)*state)->text);
    Client *guest = guest_enter(embedded_port(embedded), "Ada", "solo");
    await_snapshots(guest, 1);
    for (int i = 0; i < COUNT_OF(SHIFTS); i++) {
        client_chat(guest, "A reliable message is in flight.");
        guest_step(guest);
        // The clock jumps while the server waits for its echo to be acknowledged.
        clock_sleep_until(clock_now() + 50 * MILLISECOND);
        wall_clock_shift = SHIFTS[i];
        clock_sleep_until(clock_now() + 50 * MILLISECOND);
        await_snapshots(guest, 20);
    }
    client_free(guest);
    embedded_stop(embedded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(two_games_share_one_folder_of_scores),
        SCRATCH_TEST(a_broken_database_or_unwritable_folder_does_not_stop_play),
        SCRATCH_TEST(a_jumping_wall_clock_disturbs_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
