// What players are sent over real UDP, through a relay that makes the link long or slow.
#include "tests/bench/cases/cases.h"
#include "tests/support/crowd.h"

enum { SETTLING_SECONDS = 3, RECOVERY_SECONDS = 7 };

static Testbed *gather(Crowd *crowd, int players, LinkConditions conditions)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1, .is_real = true});
    bench_require(crowd_gather(crowd, testbed, players, conditions),
                  &(Error){"the players are not playing"});
    return testbed;
}

static void report(Bench *bench, Reception got)
{
    bench_report(bench, "down_bytes_per_player_second", got.bytes);
    bench_report(bench, "snapshots_per_player_second", got.snapshots);
    bench_report(bench, "lost_percent", got.loss_percent);
    bench_report(bench, "acknowledgement_age_ms", got.age_ms);
}

void case_far(Bench *bench)
{
    for (int players = USUAL_ROOM; players <= ROOM_PLAYERS_MAX; players *= 4) {
        Crowd crowd;
        Testbed *testbed = gather(&crowd, players, (LinkConditions){.round_trip_ms = 100});
        crowd_run(testbed, players, SETTLING_SECONDS);
        bench_section(bench, "room of %d at 100 ms", players);
        report(bench, crowd_run(testbed, players, bench->seconds));
        testbed_free(testbed);
    }
}

void case_slow(Bench *bench)
{
    Crowd crowd;
    Testbed *testbed = gather(&crowd, ROOM_PLAYERS_MAX, (LinkConditions){0});
    LinkConditions *link = &testbed->test_clients[0].conditions;
    for (link->kbit_per_second = 64; link->kbit_per_second >= 32; link->kbit_per_second /= 2) {
        crowd_run(testbed, 1, SETTLING_SECONDS);
        bench_section(bench, "one of 64 at %d kbit/s", link->kbit_per_second);
        report(bench, crowd_run(testbed, 1, bench->seconds));
    }
    link->kbit_per_second = 0;
    crowd_run(testbed, 1, RECOVERY_SECONDS);
    bench_section(bench, "%d s after the link recovers", RECOVERY_SECONDS);
    report(bench, crowd_run(testbed, 1, SETTLING_SECONDS));
    testbed_free(testbed);
}
