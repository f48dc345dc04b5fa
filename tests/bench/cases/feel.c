// How the game feels over real UDP, through a relay that delays, drops and duplicates.
#include "tests/support/feel.h"

#include "common/defs/mode.h"
#include "tests/bench/cases/cases.h"

enum { ROOMS = 24, OUTAGE_SECONDS = 20, PATIENCE_SECONDS = 30 };

static const LinkConditions CLEAN = {0};
static const LinkConditions BAD = {150, 40, 5, .duplicate_percent = 2};
static const LinkConditions DREADFUL = {300, 40, 20, .duplicate_percent = 2};

static FeelTrial trial_in(const Bench *bench, LinkConditions conditions)
{
    return (FeelTrial){1, .is_real = true, conditions, ROOMS, .seconds = 2 * bench->seconds};
}

static void roam(Bench *bench, LinkConditions conditions)
{
    FeelTrial trial = trial_in(bench, conditions);
    Roaming result = feel_roaming(&trial);
    bench_section(bench, "link of %d ms, %d%% loss", conditions.round_trip_ms,
                  conditions.loss_percent);
    bench_report(bench, "commands_given", (double)result.commands_given);
    bench_report(bench, "commands_applied", (double)result.commands_applied);
    bench_report(bench, "snapshots", (double)result.snapshots);
    bench_report(bench, "corrections", result.corrections);
    bench_report(bench, "corrections_over_a_tenth_tile", result.corrections_over_a_tenth);
    bench_report(bench, "players_diverged", result.diverged);
    bench_report(bench, "reconnections", result.reconnections);
    bench_report(bench, "interpolation_ms", result.interpolation_ms);
}

static void fence(Bench *bench, bool forgoes_rewind)
{
    FeelTrial trial = trial_in(bench, BAD);
    trial.forgoes_rewind = forgoes_rewind;
    Swings swings = feel_swings(&trial);
    bench_section(bench, "swings %s rewind", forgoes_rewind ? "without" : "with");
    bench_report(bench, "hits_on_screen", swings.hits_on_screen);
    bench_report(bench, "confirmed_percent", 100.0 * swings.confirmed / swings.hits_on_screen);
}

void case_link(Bench *bench)
{
    roam(bench, CLEAN);
    roam(bench, BAD);
    roam(bench, DREADFUL);
    fence(bench, false);
    fence(bench, true);
}

static Micros time_until_playing(TestClient *test_client)
{
    Testbed *testbed = test_client->testbed;
    Micros start = testbed->now;
    uint64_t applied = client_stats(test_client->client).commands_applied;
    while (client_stats(test_client->client).commands_applied == applied) {
        bench_require(testbed->now - start < PATIENCE_SECONDS * SECOND,
                      &(Error){"the player is not playing"});
        testbed_run(testbed, MILLISECOND);
    }
    return testbed->now - start;
}

void case_outage(Bench *bench)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1, .is_real = true});
    JoinRequest join = {JOIN_NAMED, "outage", .mode = MODE_VERSUS, .starts_at_once = true};
    testbed_join(testbed, "Ada", CLEAN, &join);
    TestClient *test_client = testbed_join(testbed, "Bo", BAD, &join);
    time_until_playing(test_client);
    Session before = *test_client_session(test_client);
    int player = test_client_number(test_client);

    test_client->conditions.loss_percent = 100;
    testbed_run(testbed, OUTAGE_SECONDS * SECOND);
    test_client->conditions = BAD;
    bench_section(bench, "outage of %d s", OUTAGE_SECONDS);
    bench_time(bench, "playing_again_ms", time_until_playing(test_client));
    const Session *after = test_client_session(test_client);
    bench_report(bench, "is_same_player",
                 after->id == before.id && test_client_number(test_client) == player);
    bench_report(bench, "has_new_port", after->address.port != before.address.port);
    testbed_free(testbed);
}
