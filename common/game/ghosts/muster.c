#include "common/game/ghosts/muster.h"

#include "common/game/ghosts/glare.h"
#include "common/game/ghosts/hunt.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/senses.h"

enum {
    SENT_TICKS = MS_TO_TICKS(3500), // One that has not found them by then counts no more.
    REPLACE_TICKS = MS_TO_TICKS(3000),
    PERSONAL_SPACE = 4 * TILE, // No ghost sinks or rises this near anyone, even behind a wall.
    RISE_STEPS_LEAST = 8,
    RISE_STEPS_MOST = 13,
    SURVEY_TILES = 400,
    SURVEY_BATCH = 16,
    PLACE_TRIES = 10,
};

bool muster_withdraws(const World *world, const Object *object)
{
    return world->status.mood == MOOD_REST && muster_commands(&object->ghost) &&
           !hunt_fixed_on(world, object);
}

// The Long Night's waves are refilled so fast that, without this, to scatter a ghost would be worth
// less than to stun it.
static bool is_newly_scattered(const World *world, const Ghost *ghost)
{
    return world->setup.mode == MODE_NIGHT && ghost->machine.state == GHOST_RETURNING &&
           ghost->machine.age < REPLACE_TICKS;
}

int muster_count(const World *world, uint64_t players)
{
    int count = 0;
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        const Object *fixed = hunt_fixed_on(world, object);
        int quarry = fixed ? fixed->slot : object->ghost.lead.player;
        if (is_newly_scattered(world, &object->ghost)) {
            count += bits_has(&players, object->ghost.fixed_on);
            continue;
        }
        count += quarry != NO_PLAYER && bits_has(&players, quarry) &&
                 (fixed || (hunt_is_after(object, quarry) && object->ghost.glare != GLARE_NONE));
    }
    return count;
}

static bool is_unseen(const World *world, Vec point)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (vec_within(player->at, point, PERSONAL_SPACE)) {
            return false;
        }
    }
    return glare_at(world, point) == GLARE_NONE;
}

static bool is_free(const World *world, const Object *object, bool is_relentless)
{
    const Ghost *ghost = &object->ghost;
    int state = ghost->machine.state;
    return muster_commands(ghost) &&
           (state == GHOST_PATROLLING || state == GHOST_INVESTIGATING || state == GHOST_RESTING ||
            (state == GHOST_RETURNING && is_relentless && ghost->glare == GLARE_NONE)) &&
           world->tick >= ghost->fixed_until && !is_newly_scattered(world, ghost) &&
           !ghost_has_errand(world, object);
}

// One that is up and about comes before one at rest.
static Object *nearest_free(const World *world, Vec to, bool is_relentless)
{
    Object *nearest = NULL;
    int least = INT32_MAX;
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (is_free(world, object, is_relentless)) {
            int cost = vec_length(vec_sub(object->at, to)) +
                       (ghost_is_solid(object) ? 0 : 2 * POSITION_MAX);
            nearest = cost < least ? object : nearest;
            least = min_int(cost, least);
        }
    }
    return nearest;
}

static void survey(Flood *flood, Vec tile)
{
    flood_begin(flood, tile);
    for (int spent = 0; spent < SURVEY_TILES && flood_radius(flood) < RISE_STEPS_MOST;) {
        spent += flood_spread(flood, SURVEY_BATCH);
    }
}

// Of a few dark tiles a short walk away, the one most nearly ahead of the player.
static bool find_place(World *world, const Flood *flood, const Object *player, Vec *place)
{
    int64_t best = INT64_MIN;
    for (int i = 0; i < PLACE_TRIES && flood->tail > 0; i++) {
        Vec tile = flood_tile(flood, rng_between(&world->rng, flood->tail / 2, flood->tail - 1));
        int64_t ahead = vec_dot(vec_sub(tile_centre(tile), player->at), player->velocity);
        if (ahead > best && flood_steps(flood, tile) >= RISE_STEPS_LEAST &&
            is_unseen(world, tile_centre(tile))) {
            best = ahead;
            *place = tile_centre(tile);
        }
    }
    return best != INT64_MIN;
}

bool muster_send(World *world, const Object *player, bool is_relentless)
{
    Object *object =
        senses_can_see(world, player) ? nearest_free(world, player->at, is_relentless) : NULL;
    if (!object) {
        return false;
    }
    Flood around;
    flood_init(&around, world->ground.to_ghosts);
    survey(&around, tile_of(player->at));
    bool is_near = ghost_is_solid(object) && flood_steps(&around, tile_of(object->at)) != UNREACHED;
    Vec place;
    bool has_place =
        !is_near && is_unseen(world, object->at) && find_place(world, &around, player, &place);
    flood_free(&around);
    if (has_place) {
        ghost_resurface(world, object, place);
    } else if (object->ghost.machine.state == GHOST_RETURNING) {
        return false;
    } else if (!ghost_is_solid(object)) {
        object->ghost.wait_ticks = 0;
    }
    hunt_fix(world, object, player, SENT_TICKS);
    return true;
}
