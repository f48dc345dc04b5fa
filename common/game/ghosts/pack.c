#include "common/game/ghosts/pack.h"

#include <stdlib.h>

#include "common/base/hash.h"
#include "common/game/ghosts/glare.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"

enum {
    STAGE_MAX = 100,     // Nothing changes beyond it.
    KEENNESS_FIRST = 93, // And one more for each stage.
    KEENNESS_MAX = 100,

    REST_ALONE_TICKS = MS_TO_TICKS(12000),
    REST_LESS_TICKS = MS_TO_TICKS(700), // For each stage.
    REST_MIN_TICKS = MS_TO_TICKS(4000),
    STAGES_FOR_A_TEAM = 4, // Against two or more, ghosts rest as if this much further on.
};

int pack_rest_ticks(int team_size, int stage)
{
    int steps = min_int(stage, STAGE_MAX) + (team_size > 1 ? STAGES_FOR_A_TEAM : 0);
    return max_int(REST_ALONE_TICKS - steps * REST_LESS_TICKS, REST_MIN_TICKS);
}

Pack *pack_new(const Level *level, int team_size, int stage)
{
    Pack *pack = NEW(Pack);
    pack->paths = paths_new(level);
    pack->keenness = min_int(KEENNESS_FIRST + min_int(stage, STAGE_MAX), KEENNESS_MAX);
    pack->rest_ticks = pack_rest_ticks(team_size, stage);
    return pack;
}

void pack_free(Pack *pack)
{
    paths_free(pack->paths);
    free(pack);
}

void pack_prefetch(const Pack *pack)
{
    memory_prefetch(pack, offsetof(Pack, call_after));
    memory_prefetch(&pack->climax, sizeof(Pack) - offsetof(Pack, climax));
}

uint64_t pack_hash(const Pack *pack, uint64_t hash)
{
    // Not to the struct's end, whose padding depends on the size of a pointer.
    size_t end = offsetof(Pack, shared) + sizeof pack->shared;
    for (size_t offset = offsetof(Pack, keenness); offset < end; offset += sizeof(int32_t)) {
        hash = hash_int(hash, field_get(&(Field){.offset = offset}, pack));
    }
    return paths_hash(pack->paths, hash);
}

void pack_silence(Pack *pack)
{
    pack->is_silent = true;
}

static void note_places(World *world)
{
    Pack *pack = world->pack;
    pack->ghosts = pack->players = (BroadPhase){0};
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        broad_add(&pack->players, player->slot, player->at);
    }
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        steering_note_place(world, ghost);
    }
}

bool pack_may_touch_player(const World *world, const Object *ghost)
{
    int reach = ghost->radius + AVATAR_RADIUS;
    return ghost_is_solid(ghost) && (2 * reach > BROAD_LANE_WIDTH ||
                                     broad_near(&world->pack->players, ghost->at, reach).words[0]);
}

void pack_update(World *world)
{
    paths_begin_tick(world->pack->paths);
    climax_update(world);
    director_update(world);
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (ghost_rules(kind)->plan) {
            ghost_rules(kind)->plan(world);
        }
    }
    note_places(world);
}

void pack_observe(World *world, const Event *event)
{
    senses_hear(world, event);
    glare_observe(world, event);
    director_observe(world, event);
    climax_observe(world, event);
    boss_observe(world, event);
}
