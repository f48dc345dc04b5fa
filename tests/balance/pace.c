// How a co-op level is paced: when the first ghost is met, and how long the lulls are.
#include <stdio.h>

#include "common/defs/ghost_kind.h"
#include "common/level/sight.h"
#include "tests/balance/study.h"

enum { ROUNDS = 30, FIRST_SECONDS = 10, LULL_SECONDS = 25 };

typedef struct {
    int met_in_time;
    int longest_lull;         // In ticks.
    int moods[MOOD_COUNT];    // Ticks of each.
    int mood_met[MOOD_COUNT]; // Those with a ghost in sight.
} Pace;

// A ghost is met while it is solid, within a lamp's reach of a player, and with no wall between.
static bool is_ghost_met(const View *view)
{
    FOR_EACH_ENTITY(ghost, view)
    {
        if (ghost->type != ENTITY_GHOST || !ghost_state_is_solid(ghost->state)) {
            continue;
        }
        FOR_EACH_ENTITY(player, view)
        {
            if (player->type != ENTITY_PLAYER) {
                break;
            }
            if (vec_within(player->at, ghost->at, LAMP_RADIUS) &&
                sight_is_clear(view->level, player->at, ghost->at)) {
                return true;
            }
        }
    }
    return false;
}

static void play(const Study *study, WorldSetup setup, Pace *pace)
{
    Match *match = study_match(study, setup, SKILL_NORMAL);
    int met_at = 0;
    while (match_step(match)) {
        int tick = world_tick(match->world);
        int mood = world_status(match->world)->mood;
        bool is_met = is_ghost_met(&match->whole);
        pace->met_in_time += is_met && met_at == 0 && tick <= FIRST_SECONDS * TICK_RATE;
        met_at = is_met ? tick : met_at;
        pace->longest_lull = max_int(pace->longest_lull, tick - met_at);
        pace->moods[mood]++;
        pace->mood_met[mood] += is_met;
    }
    match_free(match);
}

static double share_met(const Pace *pace, DirectorMood mood)
{
    return 100.0 * pace->mood_met[mood] / max_int(pace->moods[mood], 1);
}

void study_pace(Study *study)
{
    static const int TEAMS[] = {1, 2, 4};
    int rounds = study_rounds(study, ROUNDS);
    printf("Pace: one, two and four normal bots in turn, %d rounds a level\n"
           "                               a ghost is in sight during\n"
           "        met in 10 s  longest lull  build   peak   rest climax\n",
           rounds);
    for (int stage = 0; stage < COOP_LEVELS; stage++) {
        Pace pace = {0};
        for (int round = 0; round < rounds; round++) {
            play(study,
                 (WorldSetup){.mode = MODE_COOP,
                              .seed = study_seed(study, round),
                              .stage = stage,
                              .team_size = TEAMS[round % COUNT_OF(TEAMS)]},
                 &pace);
        }
        printf("level %d %10.0f%% %11.1f s %5.0f%% %5.0f%% %5.0f%% %5.0f%%", stage + 1,
               100.0 * pace.met_in_time / rounds, (double)pace.longest_lull / TICK_RATE,
               share_met(&pace, MOOD_BUILD), share_met(&pace, MOOD_PEAK),
               share_met(&pace, MOOD_REST), share_met(&pace, MOOD_CLIMAX));
        study_judge(study,
                    10 * pace.met_in_time >= 9 * rounds &&
                        pace.longest_lull <= LULL_SECONDS * TICK_RATE,
                    "90%, and no lull over 25 s");
    }
}
