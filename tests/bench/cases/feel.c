// How the game feels over real UDP, through a relay that delays, drops and duplicates.
#include "tests/support/feel.h"

#include "common/modes/mode.h"
#include "tests/bench/cases/cases.h"

enum { ROOMS = 24, OUTAGE_SECONDS = 20, PATIENCE_SECONDS = 30 };

static const NetWeather CLEAN = {0};
static const NetWeather BAD = {150, 40, 5, 2};
static const NetWeather DREADFUL = {300, 40, 20, 2};

static FeelTrial trial_in(const Bench *bench, NetWeather weather)
{
    return (FeelTrial){1, .is_real = true, weather, ROOMS, .seconds = 2 * bench->seconds};
}

static void roam(Bench *bench, NetWeather weather)
{
    FeelTrial trial = trial_in(bench, weather);
    Roaming result = feel_roaming(&trial);
    bench_section(bench, "link of %d ms, %d%% loss", weather.round_trip_ms, weather.loss_percent);
    bench_figure(bench, "commands_given", (double)result.commands_given);
    bench_figure(bench, "commands_applied", (double)result.commands_applied);
    bench_figure(bench, "snapshots", (double)result.snapshots);
    bench_figure(bench, "corrections", result.corrections);
    bench_figure(bench, "corrections_over_a_tenth_tile", result.corrections_over_a_tenth);
    bench_figure(bench, "players_diverged", result.diverged);
    bench_figure(bench, "reconnections", result.reconnections);
    bench_figure(bench, "interpolation_ms", result.interpolation_ms);
}

static void fence(Bench *bench, bool forgoes_rewind)
{
    FeelTrial trial = trial_in(bench, BAD);
    trial.forgoes_rewind = forgoes_rewind;
    Swings swings = feel_swings(&trial);
    bench_section(bench, "swings %s rewind", forgoes_rewind ? "without" : "with");
    bench_figure(bench, "hits_on_screen", swings.hits_on_screen);
    bench_figure(bench, "confirmed_percent", 100.0 * swings.confirmed / swings.hits_on_screen);
}

void case_link(Bench *bench)
{
    roam(bench, CLEAN);
    roam(bench, BAD);
    roam(bench, DREADFUL);
    fence(bench, false);
    fence(bench, true);
}

static Micros time_until_playing(Visitor *visitor)
{
    Troupe *troupe = visitor->troupe;
    Micros start = troupe->now;
    uint64_t applied = client_stats(visitor->client).commands_applied;
    while (client_stats(visitor->client).commands_applied == applied) {
        bench_require(troupe->now - start < PATIENCE_SECONDS * SECOND,
                      &(Error){"the player is not playing"});
        troupe_run(troupe, MILLISECOND);
    }
    return troupe->now - start;
}

void case_outage(Bench *bench)
{
    Troupe *troupe = troupe_new(&(TroupeOptions){.seed = 1, .is_real = true});
    JoinRequest join = {JOIN_NAMED, "outage", .mode = MODE_VERSUS, .starts_at_once = true};
    troupe_join(troupe, "Ada", CLEAN, &join);
    Visitor *visitor = troupe_join(troupe, "Bo", BAD, &join);
    time_until_playing(visitor);
    Session before = *visitor_session(visitor);
    int player = visitor_number(visitor);

    visitor->weather.loss_percent = 100;
    troupe_run(troupe, OUTAGE_SECONDS * SECOND);
    visitor->weather = BAD;
    bench_section(bench, "outage of %d s", OUTAGE_SECONDS);
    bench_time(bench, "playing_again_ms", time_until_playing(visitor));
    const Session *after = visitor_session(visitor);
    bench_figure(bench, "is_same_player",
                 after->id == before.id && visitor_number(visitor) == player);
    bench_figure(bench, "has_new_port", after->address.port != before.address.port);
    troupe_free(troupe);
}
