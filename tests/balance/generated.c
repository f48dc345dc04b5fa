// Bots play generated levels to the end, while every bot and ghost is watched for being stuck.
// A level that the builder refuses ends the program, so each one played is valid.
#include <stdio.h>
#include <stdlib.h>

#include "common/defs/ghost_kind.h"
#include "tests/balance/study.h"

enum {
    MAZES = 1000,
    FIELDS = 200,
    STAGES = 16, // Past the one at which generated levels stop growing.
    TRIES = 10,
    STUCK_TICKS = 15 * TICK_RATE,
    STUCK_RADIUS = TILE,
};

// Where an entity has been, and since when.
typedef struct {
    Vec at;
    int32_t since;
} Anchor;

typedef struct {
    int level; // The one being played.
    int completed, at_first_try, stuck;
} Results;

static bool should_move(const EntityState *entity)
{
    return (entity->type == ENTITY_PLAYER && entity->state != AVATAR_DOWN) ||
           (entity->type == ENTITY_GHOST && entity->state != GHOST_RESTING &&
            entity->state != GHOST_STUNNED);
}

static int count_stuck(const View *whole, Anchor *anchors, const Results *tally)
{
    int stuck = 0;
    FOR_EACH_ENTITY(entity, whole)
    {
        Anchor *anchor = &anchors[entity->slot];
        bool is_put = should_move(entity) && vec_within(entity->at, anchor->at, STUCK_RADIUS);
        if (is_put && whole->tick - anchor->since < STUCK_TICKS) {
            continue;
        }
        if (is_put) {
            printf("stuck: a %s, %s, at %d, %d of level %d\n", entity_type_name(entity->type),
                   entity_type_state_name(entity->type, entity->state), entity->at.x / TILE,
                   entity->at.y / TILE, tally->level);
            stuck++;
        }
        *anchor = (Anchor){entity->at, whole->tick};
    }
    return stuck;
}

// Returns whether the bots lit every lantern.
static bool play(const WorldSetup *setup, Results *tally)
{
    Match *match = match_new(setup, SKILL_HARD);
    Anchor *anchors = NEW_ARRAY(Anchor, world_slot_limit(match->world));
    int fields = 0;
    while (match_step(match)) {
        fields += match_count(match, EVENT_FIELD_CLEARED);
        if (world_tick(match->world) % (TICK_RATE / 6) == 0) {
            tally->stuck += count_stuck(&match->whole, anchors, tally);
        }
    }
    bool is_completed = fields > 0 || world_status(match->world)->outcome == OUTCOME_ALL_LIT;
    free(anchors);
    match_free(match);
    return is_completed;
}

static void study_mode(Study *study, int mode, int levels, int first_stage, int team_size)
{
    Results tally = {0};
    for (; tally.level < levels; tally.level++) {
        WorldSetup setup = {.mode = mode,
                            .seed = study_seed(study, tally.level),
                            .stage = first_stage + tally.level % STAGES,
                            .team_size = team_size};
        setup.level =
            catalogue_pick(study->catalogue, mode_at(mode)->name, setup.stage, setup.seed);
        for (int tries = 0; tries < TRIES; tries++, setup.seed++) {
            if (play(&setup, &tally)) {
                tally.completed++;
                tally.at_first_try += tries == 0;
                break;
            }
        }
        level_release(setup.level);
    }
    printf("%-6s %6d %10d %10d %6d", mode_at(mode)->name, levels, tally.completed,
           tally.at_first_try, tally.stuck);
    study_judge(study, tally.completed == levels && tally.stuck == 0, "all completed, none stuck");
}

void study_generated(Study *study)
{
    printf("Generated levels: hard bots, up to %d tries\n"
           "       levels  completed  first try  stuck\n",
           TRIES);
    study_mode(study, MODE_COOP, study_rounds(study, MAZES), COOP_LEVELS, 2);
    study_mode(study, MODE_TILT, study_rounds(study, FIELDS), 0, 1);
}
