// How soon ghosts land a blow on a lone bot, as a pack and with nothing passing between them.
#include <stdio.h>

#include "common/game/ghosts/pack_state.h"
#include "tests/balance/study.h"

enum { ROUNDS = 200 };

// A round that ends without a catch adds its time but no catch, so the ratio is not flattered.
typedef struct {
    double seconds;
    int catches;
} Hunts;

static void hunt(const Study *study, WorldSetup setup, bool is_pack, Hunts *hunts)
{
    Match *match = study_match(study, setup, SKILL_NORMAL);
    // The director would send ghosts in both arms, and hide what they do for each other.
    match->world->pack->director.is_on = false;
    if (!is_pack) {
        pack_silence(match->world->pack);
    }
    bool is_caught = false;
    while (!is_caught && match_step(match)) {
        is_caught = match_count(match, EVENT_HIT) + match_count(match, EVENT_ARMOUR_BROKEN) > 0;
    }
    hunts->seconds += (double)world_tick(match->world) / TICK_RATE;
    hunts->catches += is_caught;
    match_free(match);
}

// Returns how much sooner the pack catches, as a percentage.
static double print_row(const char *name, const Hunts hunts[2])
{
    double alone = hunts[0].seconds / max_int(hunts[0].catches, 1);
    double pack = hunts[1].seconds / max_int(hunts[1].catches, 1);
    double sooner = 100 * (1 - pack / alone);
    printf("%-10s %6.1f %6.1f %6.1f%%", name, alone, pack, sooner);
    return sooner;
}

void study_pack(Study *study)
{
    int rounds = study_rounds(study, ROUNDS);
    printf("The pack: seconds to the first catch of a lone normal bot, %d rounds a level\n"
           "%-10s  alone   pack  sooner\n",
           rounds, "");
    Hunts all[2] = {0};
    for (int stage = 0; stage < COOP_LEVELS; stage++) {
        Hunts level[2] = {0};
        for (int is_pack = 0; is_pack < 2; is_pack++) {
            for (int round = 0; round < rounds; round++) {
                WorldSetup setup = {.mode = MODE_COOP,
                                    .seed = study_seed(study, round),
                                    .stage = stage,
                                    .team_size = 1};
                hunt(study, setup, is_pack, &level[is_pack]);
            }
            all[is_pack].seconds += level[is_pack].seconds;
            all[is_pack].catches += level[is_pack].catches;
        }
        char name[16];
        snprintf(name, sizeof name, "level %d", stage + 1);
        print_row(name, level);
        puts("");
    }
    study_judge(study, print_row("all", all) >= 30, "at least 30% sooner");
}
