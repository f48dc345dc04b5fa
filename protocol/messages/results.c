#include "protocol/messages/results.h"

#include "common/base/text.h"

#define AWARD_ROW(id, member, title, one, several) \
    {title, one, several, FIELD(Tally, member, 0, TALLY_MAX)},
static const Award ALL[AWARD_COUNT] = {AWARDS(AWARD_ROW){.title = "Good Company"}};

const Award *award_at(int award)
{
    return &ALL[award];
}

int award_measure(int award, const Tally *tally)
{
    return award == AWARD_GOOD_COMPANY ? 0 : field_get(&ALL[award].counted, tally);
}

bool results_add(Results *results, const ResultChunk *chunk)
{
    if (chunk->is_first) {
        *results = (Results){0};
        TEXT_COPY(results->level_id, chunk->level_id);
    }
    for (int i = 0; i < chunk->count; i++) {
        results->players[chunk->rows[i].player] = chunk->rows[i].result;
    }
    return chunk->is_last;
}
