// Where a co-op score comes from, by team size.
#include <stdio.h>

#include "common/game/world/score.h"
#include "common/view/status.h"
#include "tests/balance/study.h"

enum { ROUNDS = 40, STAGES = 20, SHARE_MAX = 40 };

typedef enum { FROM_LANTERNS, FROM_CLOCK, FROM_CATCHES, FROM_FINDS, SOURCE_COUNT } Source;

typedef struct {
    double points[SOURCE_COUNT];
    double total, ticks;
} Earnings;

static void earn(Match *match, Earnings *earnings)
{
    double *points = earnings->points;
    for (bool is_on = true; is_on;) {
        is_on = match_step(match);
        for (int i = 0; i < match->whole.event_count; i++) {
            const Event *event = &match->whole.events[i];
            points[FROM_CATCHES] += event->type == EVENT_GHOST_CAUGHT ? event->value : 0;
        }
    }
    const Status *status = world_status(match->world);
    points[FROM_LANTERNS] += status->lanterns[TEAM_NONE] * POINTS_LANTERN;
    points[FROM_CLOCK] += status->time_bonus;
    earnings->total += status->scores[TEAM_NONE];
    earnings->ticks += world_tick(match->world);
    points[FROM_FINDS] =
        earnings->total - points[FROM_LANTERNS] - points[FROM_CLOCK] - points[FROM_CATCHES];
}

void study_scores(Study *study)
{
    static const int TEAMS[] = {1, 2, 4, 8, 16};
    int rounds = study_rounds(study, ROUNDS);
    printf("Scores: hard bots on levels 1 to %d, %d rounds a team\n"
           "team  lanterns   clock catches   finds  days to the cap\n",
           STAGES, rounds);
    for (int team = 0; team < COUNT_OF(TEAMS); team++) {
        Earnings earnings = {0};
        for (int round = 0; round < rounds; round++) {
            WorldSetup setup = {.mode = MODE_COOP,
                                .seed = study_seed(study, round),
                                .stage = round % STAGES,
                                .team_size = TEAMS[team]};
            Match *match = study_match(study, setup, SKILL_HARD);
            earn(match, &earnings);
            match_free(match);
        }
        printf("%4d  ", TEAMS[team]);
        bool is_spread = true;
        for (int source = 0; source < SOURCE_COUNT; source++) {
            double share = 100 * earnings.points[source] / earnings.total;
            printf("%7.0f%%", share);
            is_spread &= share <= SHARE_MAX;
        }
        double days = SCORE_MAX / earnings.total * earnings.ticks / TICK_RATE / (24 * 3600);
        printf("%17.0f", days);
        study_judge(study, is_spread && days > 7, "no source over 40%; over a week");
    }
}
