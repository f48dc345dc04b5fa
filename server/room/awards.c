#include "server/room/awards.h"

static int best_measure(Result *const *results, int count, int award)
{
    int best = 0;
    for (int i = 0; i < count; i++) {
        best = max_int(best, award_measure(award, &results[i]->tally));
    }
    return best;
}

// Where the player comes nearest to the best, among the awards that nobody has if there are any.
static int runner_up_award(const Result *result, const int *bests, unsigned given)
{
    int chosen = AWARD_GOOD_COMPANY;
    int most = 0;
    for (int award = 0; award < AWARD_GOOD_COMPANY; award++) {
        int measure = award_measure(award, &result->tally);
        int merit = measure ? 1 + 100 * measure / bests[award] + (given >> award & 1 ? 0 : 101) : 0;
        if (merit > most) {
            chosen = award;
            most = merit;
        }
    }
    return chosen;
}

void awards_give(Result *const *results, int count)
{
    int bests[AWARD_GOOD_COMPANY];
    unsigned given = 0;
    for (int i = 0; i < count; i++) {
        results[i]->award = AWARD_GOOD_COMPANY;
    }
    for (int award = 0; award < AWARD_GOOD_COMPANY; award++) {
        bests[award] = best_measure(results, count, award);
        for (int i = 0; i < count && bests[award] > 0; i++) {
            if (results[i]->award == AWARD_GOOD_COMPANY &&
                award_measure(award, &results[i]->tally) == bests[award]) {
                results[i]->award = award;
                given |= 1U << award;
                break;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        if (results[i]->award == AWARD_GOOD_COMPANY) {
            results[i]->award = runner_up_award(results[i], bests, given);
            given |= 1U << results[i]->award;
        }
    }
}
