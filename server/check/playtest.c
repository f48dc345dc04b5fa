#include "server/check/playtest.h"

#include <stdlib.h>

#include "common/defs/mode.h"
#include "common/match/match.h"

// By each lantern's slot, since tilt moves them.
typedef struct {
    bool is_lantern, was_lit;
    Vec tile;
} LanternNote;

static void note_lanterns(const View *view, LanternNote *notes)
{
    FOR_EACH_ENTITY(entity, view)
    {
        if (entity->type == ENTITY_LANTERN) {
            LanternNote *note = &notes[entity->slot];
            note->tile = note->is_lantern ? note->tile : tile_of(entity->at);
            note->is_lantern = true;
            note->was_lit |= entity->state == LANTERN_LIT;
        }
    }
}

// Returns the seconds that it took.
static int play_round(Playtest *test, Level *level, int seed, LanternNote *notes)
{
    WorldSetup setup = {.mode = test->mode,
                        .level = level,
                        .seed = seed + 1,
                        .team_size = test->players,
                        .difficulty = DIFFICULTY_NORMAL};
    Match *match = match_new(&setup, SKILL_NORMAL);
    const Status *status = world_status(match->world);
    test->clock = status->seconds_total;
    for (bool is_on = true; is_on && world_tick(match->world) < LEVEL_CLOCK_MAX * TICK_RATE;) {
        is_on = match_step(match);
        note_lanterns(&match->whole, notes);
    }
    test->clears += status->outcome == OUTCOME_ALL_LIT || status->outcome == OUTCOME_WON;
    test->timeouts += status->outcome == OUTCOME_CLOCK_EXPIRED;
    test->wins[status->winner]++;
    for (int player = 0; player < test->players; player++) {
        test->falls += world_tally(match->world, player)->falls;
    }
    int seconds = world_tick(match->world) / TICK_RATE;
    match_free(match);
    return seconds;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

Playtest playtest_run(Level *level, Vec origin, int mode, int players)
{
    Playtest test = {.mode = mode, .players = players};
    LanternNote *notes = NEW_ARRAY(LanternNote, SLOTS_MAX);
    int seconds[PLAYTEST_ROUNDS];
    for (int round = 0; round < PLAYTEST_ROUNDS; round++) {
        seconds[round] = play_round(&test, level, round, notes);
    }
    qsort(seconds, PLAYTEST_ROUNDS, sizeof *seconds, compare_ints);
    test.seconds = seconds[PLAYTEST_ROUNDS / 2];
    for (int slot = 0; slot < SLOTS_MAX; slot++) {
        if (notes[slot].is_lantern && !notes[slot].was_lit && test.never_lit++ == 0) {
            test.first_never_lit = vec_add(origin, notes[slot].tile);
        }
    }
    free(notes);
    return test;
}

void playtest_print(const Playtest *test, FILE *out)
{
    fprintf(out, "  %s, %d bot%s, %d rounds: ", mode_name(test->mode), test->players,
            test->players == 1 ? "" : "s", PLAYTEST_ROUNDS);
    if (mode_at(test->mode)->has_sides) {
        fprintf(out, "sun won %d, moon won %d", test->wins[TEAM_SUN], test->wins[TEAM_MOON]);
    } else {
        fprintf(out, "cleared %d, out of time %d", test->clears, test->timeouts);
    }
    fprintf(out, "; falls: %d; median: %d s of %d", test->falls, test->seconds, test->clock);
    if (test->never_lit > 0) {
        fprintf(out, "; lanterns never lit: %d, as at tile %d, %d", test->never_lit,
                test->first_never_lit.x, test->first_never_lit.y);
    }
    fputc('\n', out);
}

cJSON *playtest_json(const Playtest *test)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "mode", mode_name(test->mode));
    cJSON_AddNumberToObject(json, "bots", test->players);
    cJSON_AddNumberToObject(json, "rounds", PLAYTEST_ROUNDS);
    if (mode_at(test->mode)->has_sides) {
        cJSON_AddNumberToObject(json, "sun_won", test->wins[TEAM_SUN]);
        cJSON_AddNumberToObject(json, "moon_won", test->wins[TEAM_MOON]);
    } else {
        cJSON_AddNumberToObject(json, "cleared", test->clears);
        cJSON_AddNumberToObject(json, "out_of_time", test->timeouts);
    }
    cJSON_AddNumberToObject(json, "falls", test->falls);
    cJSON_AddNumberToObject(json, "median_seconds", test->seconds);
    cJSON_AddNumberToObject(json, "never_lit", test->never_lit);
    return json;
}
