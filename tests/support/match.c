#include "tests/support/match.h"

void match_set_people(Match *match, uint64_t people)
{
    for (int player = 0; player < match->bot_count; player++) {
        bot_set_people(match->bots[player], people);
    }
}

void match_drop_habits(Match *match, int habits)
{
    for (int player = 0; player < match->bot_count; player++) {
        bot_drop_habits(match->bots[player], habits);
    }
}

int match_count(const Match *match, EventType type)
{
    int count = 0;
    for (int i = 0; i < match->whole.event_count; i++) {
        count += match->whole.events[i].type == (int32_t)type;
    }
    return count;
}
