// What each charm is worth to two bots who both hold it, and what a heap of charms costs a tick.
#include <stdio.h>

#include "common/base/hash.h"
#include "common/defs/district.h"
#include "common/defs/weapon.h"
#include "common/game/world/state.h"
#include "common/maps/generator/generator.h"
#include "tests/balance/study.h"

enum {
    ROUNDS = 144,
    ROUND_TICKS = 90 * TICK_RATE,
    PLAIN_TAKES = 3, // Every charm is compared with no charm, so that is measured most exactly.
    // In per cent: the mean of the hits saved, the falls saved and the score gained.
    WORTH_LEAST = 5,
    WORTH_MOST = 50,
    HEAP_PLAYERS = 4,
    HEAP_GHOSTS = 40,
    HEAP_TICKS = 30 * TICK_RATE,
    HEAP_MICROS_MAX = 1000000 / TICK_RATE / 20,
};

// Either side of the first boss: there is plenty to fight, and one charm can turn the fight.
static const int STAGES[] = {DISTRICT_STAGES - 2, DISTRICT_STAGES};

// Each is a count a minute.
typedef struct {
    double acts, hits, falls, beaten, score;
} Rates;

// Each take of a round has the same map, and other luck.
static Match *open_stage(const Study *study, int round, int take, int team_size, const Carry *carry)
{
    NightStage night = {.number =
                            STAGES[round / (WEAPON_COUNT * DISTRICT_COUNT) % COUNT_OF(STAGES)],
                        .district = round / WEAPON_COUNT % DISTRICT_COUNT,
                        .seed = study_seed(study, round)};
    PendingLevel pending = stage_order(&night);
    WorldSetup setup = {.mode = MODE_NIGHT,
                        .level = pending_level_finish(&pending),
                        .seed = hash_int(night.seed, take),
                        .stage = night.number,
                        .team_size = team_size,
                        .carry = *carry,
                        .night = night};
    Match *match = match_new(&setup, SKILL_NORMAL);
    level_release(setup.level);
    return match;
}

// With ANY_WEAPON, the rounds take turns.
static Rates measure(const Study *study, CharmSet charms, int weapon, int first_take, int takes)
{
    Rates sum = {0};
    double minutes = 0;
    for (int i = 0; i < study_rounds(study, ROUNDS) * takes; i++) {
        int round = i / takes;
        int held = weapon == ANY_WEAPON ? round % WEAPON_COUNT : weapon;
        Match *match = open_stage(study, round, first_take + i % takes, 2,
                                  &(Carry){.charms = {charms, charms}, .weapons = {held, held}});
        while (world_tick(match->world) < ROUND_TICKS && match_step(match)) {
            match->world->status.lives = LIVES_MAX; // Or the worst rounds would be the shortest.
            sum.acts += match_count(match, EVENT_CHARM);
            sum.hits += match_count(match, EVENT_HIT);
            sum.falls += match_count(match, EVENT_DOWN);
            sum.beaten += match_count(match, EVENT_GHOST_SCATTERED) +
                          match_count(match, EVENT_GHOST_STUNNED) + match_count(match, EVENT_BASH);
        }
        const Status *status = world_status(match->world);
        sum.score += status->scores[TEAM_NONE] - status->time_bonus;
        minutes += (double)world_tick(match->world) / TICK_RATE / 60;
        match_free(match);
    }
    return (Rates){sum.acts / minutes, sum.hits / minutes, sum.falls / minutes,
                   sum.beaten / minutes, sum.score / minutes};
}

static int percent_of(double part, double whole)
{
    return whole > 0 ? (int)(100 * part / whole + 0.5) : 100;
}

// Returns its worth.
static int print_row(const char *name, Rates with, Rates without)
{
    int hits = percent_of(with.hits, without.hits);
    int falls = percent_of(with.falls, without.falls);
    int beaten = percent_of(with.beaten, without.beaten);
    int score = percent_of(with.score, without.score);
    int worth = (100 - hits + 100 - falls + score - 100) / 3;
    printf("%-14s %5.1f %6d %5d %5d %5d %5d", name, with.acts - without.acts, beaten, hits, falls,
           score, worth);
    return worth;
}

static void compare_charms(Study *study)
{
    printf("Charms: two normal bots, in per cent of what they do without it\n"
           "       acts a minute beaten  hits falls score worth\n");
    Rates plain[1 + WEAPON_COUNT];
    for (int weapon = ANY_WEAPON; weapon < WEAPON_COUNT; weapon++) {
        plain[1 + weapon] = measure(study, 0, weapon, 1, PLAIN_TAKES);
    }
    print_row("(chance)", measure(study, 0, ANY_WEAPON, 0, 1), plain[0]);
    printf("  no charm, with other luck; plain bots take %.1f hits a minute\n", plain[0].hits);
    for (int charm = 0; charm < CHARM_COUNT; charm++) {
        int weapon = charm_weapon(charm);
        CharmSet base = charm_at(charm)->needs_fire ? charm_set_with(0, CHARM_CINDER_HEELS) : 0;
        Rates without = base ? measure(study, base, weapon, 1, PLAIN_TAKES) : plain[1 + weapon];
        Rates with = measure(study, charm_set_with(base, charm), weapon, 0, 1);
        int worth = print_row(charm_name(charm), with, without);
        study_judge(study, worth >= WORTH_LEAST && worth <= WORTH_MOST, "worth 5 to 50");
    }
}

// As many as there is room for, all round the first player.
static void keep_crowd(World *world)
{
    int count = 0;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        count += ghost_is_solid(ghost);
    }
    Vec at = world_avatar(world, 0)->at;
    Vec tile = tile_of(vec_add(at, vec_from_angle(world->tick * 37, 4 * TILE)));
    if (count < HEAP_GHOSTS && !level_is_wall(world->level, tile)) {
        ghost_raise(world, tile_centre(tile), GHOST_CHASER, ROLE_GUARD);
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        world->players[player->slot].hearts += world->players[player->slot].hearts == 1;
    }
    world->status.lives = LIVES_MAX;
}

static double time_heap(const Study *study, CharmSet shared)
{
    static const CharmId OWN[WEAPON_COUNT][2] = {{CHARM_CRESCENT, CHARM_STORM_EDGE},
                                                 {CHARM_MIRROR, CHARM_BELL},
                                                 {CHARM_FAN, CHARM_TORCH_ARROWS}};
    Carry carry = {0};
    for (int player = 0; player < HEAP_PLAYERS; player++) {
        int weapon = carry.weapons[player] = player % WEAPON_COUNT;
        carry.charms[player] =
            shared ? charm_set_with(charm_set_with(shared, OWN[weapon][0]), OWN[weapon][1]) : 0;
    }
    Match *match = open_stage(study, 0, 0, HEAP_PLAYERS, &carry);
    double start = study_cpu_micros();
    while (world_tick(match->world) < HEAP_TICKS && match_step(match)) {
        keep_crowd(match->world);
    }
    double mean = (study_cpu_micros() - start) / world_tick(match->world);
    match_free(match);
    return mean;
}

void study_charms(Study *study)
{
    static const CharmId BUSIEST[] = {
        CHARM_FIRE_RING, CHARM_LODESTONE,    CHARM_MOTH,        CHARM_LONG_TAPER, CHARM_PYRE,
        CHARM_BELLOWS,   CHARM_CINDER_HEELS, CHARM_SECOND_WIND, CHARM_THREAD,     CHARM_SCORCH};
    CharmSet shared = 0;
    for (int i = 0; i < COUNT_OF(BUSIEST); i++) {
        shared = charm_set_with(shared, BUSIEST[i]);
    }
    compare_charms(study);
    double micros = time_heap(study, shared);
    printf("Four bots with twelve each, in a crowd: %.0f CPU microseconds a tick (%.0f with none)",
           micros, time_heap(study, 0));
    study_judge(study, micros < HEAP_MICROS_MAX, "under a twentieth of a tick");
}
