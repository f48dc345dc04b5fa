#include "common/game/world/world.h"
#include "common/game/world/exploration.h"
#include "common/game/world/lamp.h"

#include <stdlib.h>

#include "common/game/ghosts/hazard.h"
#include "common/game/ground/terrain.h"
#include "common/game/modes/rules.h"
#include "common/game/world/factory.h"
#include "common/game/world/object_class.h"

// Of the clock, for a level that names no par.
enum { PAR_PERCENT = 50 };

int world_full_clock(const World *world)
{
    int seconds = world->level->info.clock_seconds;
    return seconds ? seconds : world->rules->clock_seconds;
}

void world_set_clock(World *world, int seconds)
{
    world->status.seconds_total = seconds;
    world->status.seconds_left = seconds;
    world->clock_ticks = seconds * TICK_RATE;
}

static void take_over(World *world, const Carry *carry)
{
    world->status.scores[TEAM_NONE] = carry->score;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        world->players[player].score = carry->player_scores[player];
        world->keeper.hints_heard[player] = carry->hints_heard[player];
    }
}

World *world_new(const WorldSetup *setup)
{
    World *world = NEW(World);
    const Level *level = ground_open(&world->ground, level_retain(setup->level));
    const ModeRules *rules = mode_rules(setup->mode);
    world->setup = *setup;
    world->setup.team_size = max_int(setup->team_size, 1);
    world->level = level;
    world->mode = mode_at(setup->mode);
    world->difficulty = difficulty_at(setup->difficulty);
    world->status.difficulty = setup->difficulty;
    world->rules = rules;
    world->mode_state = memory_new(1, rules->state_size);
    world->rng = (Rng){setup->seed};
    world->pack = pack_new(world->ground.to_ghosts, world->setup.team_size, setup->stage);
    world->charms = setup->mode == MODE_NIGHT ? charms_new() : NULL;
    object_pool_open(&world->pool, level, world->mode->players_max, world->charms != NULL);

    if (world->mode->is_uncharted && !level->info.is_lit) {
        world->ground.explored = level_mask_new(level);
    }

    for (int i = 0; i < level->placement_count; i++) {
        factory_make(world, &level->placements[i]);
    }
    if (setup->carry.is_carried) {
        take_over(world, &setup->carry);
    }
    world_set_clock(world, world_full_clock(world));
    rules->begin(world);
    world->status.par_seconds = level->info.par_seconds
                                    ? level->info.par_seconds
                                    : world->status.seconds_total * PAR_PERCENT / 100;
    object_pool_sweep(world);
    return world;
}

void world_free(World *world)
{
    if (!world) {
        return;
    }
    ground_close(&world->ground);
    object_pool_close(&world->pool);
    pack_free(world->pack);
    free(world->charms);
    free(world->events);
    level_release(world->setup.level);
    free(world->mode_state);
    free(world);
}

void world_end(World *world, Outcome outcome, Team winner)
{
    if (world->status.outcome != OUTCOME_NONE) {
        return;
    }
    world->status.outcome = outcome;
    world->status.winner = winner;
    world->status.seconds_played = min_int(whole_seconds(world->tick), LEVEL_CLOCK_MAX);
    FOR_EACH_OBJECT (arrow, world, ENTITY_ARROW) {
        world_destroy(world, arrow);
    }
    hazards_clear(world);
    FOR_EACH_OBJECT (ping, world, ENTITY_PING) {
        world_destroy(world, ping);
    }
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        ghost->velocity = (Vec){0};
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        player_set_grace(world, player, 0);
        player->velocity = (Vec){0};
        world->players[player->slot].avatar.velocity = (Vec){0};
    }
    world_report(world, EVENT_ENDED, NULL, NULL, outcome);
}

static Team leading_side(const Status *status)
{
    int lead = status->scores[TEAM_SUN] - status->scores[TEAM_MOON];
    if (lead == 0) {
        return TEAM_NONE;
    }
    return lead > 0 ? TEAM_SUN : TEAM_MOON;
}

static void run_clocks(World *world)
{
    world->flare_ticks = max_int(world->flare_ticks - 1, 0);
    world->status.flare_seconds = whole_seconds(world->flare_ticks);
    if (world->clock_ticks > 0 && world->status.outcome == OUTCOME_NONE) {
        world->status.seconds_left = whole_seconds(--world->clock_ticks);
        if (world->clock_ticks == 0) {
            world_end(world, OUTCOME_CLOCK_EXPIRED, leading_side(&world->status));
        }
    }
}

static void update_type(World *world, EntityType type)
{
    void (*update)(World *, Object *) = object_class(type)->update;
    FOR_EACH_OBJECT (object, world, type) {
        update(world, object);
    }
}

static void update_awake_fixtures(World *world)
{
    ObjectPool *pool = &world->pool;
    FOR_EACH_BIT (slot, pool->awake, pool->words) {
        Object *object = pool->objects[slot];
        bits_remove(pool->awake, slot);
        object_class(object->type)->update(world, object);
    }
}

void world_prefetch(const World *world)
{
    memory_prefetch(&world->level, offsetof(World, pool.doomed) - offsetof(World, level));
    object_pool_prefetch(&world->pool);
    pack_prefetch(world->pack);
    FOR_EACH_BIT (player, world->pool.taken, BIT_WORDS(ROOM_PLAYERS_MAX)) {
        memory_prefetch(&world->players[player], sizeof(Player));
    }
}

void world_step(World *world)
{
    world->tick++;
    if (world->status.outcome != OUTCOME_NONE) {
        update_awake_fixtures(world);
        return;
    }
    update_type(world, ENTITY_PLAYER);
    update_type(world, ENTITY_ARROW);
    hedges_update(world);
    mirrors_update(world);
    wind_blow(world, world->level->info.gusts);
    lamps_update(world);
    exploration_update(world);
    pack_update(world);
    update_type(world, ENTITY_GHOST);
    update_type(world, ENTITY_HAZARD);
    charms_update(world);
    update_type(world, ENTITY_EFFECT);
    update_type(world, ENTITY_PING);
    update_awake_fixtures(world);
    world->rules->step(world);
    run_clocks(world);
    object_pool_sweep(world);
    lag_history_record(world);
}

int32_t world_tick(const World *world)
{
    return world->tick;
}

const Status *world_status(const World *world)
{
    return &world->status;
}

Carry world_carry(const World *world)
{
    Carry carry = {.is_carried = true,
                   .score = world->status.scores[TEAM_NONE],
                   .lives = world->status.lives,
                   .team_size = world->setup.team_size};
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        carry.player_scores[player] = world_player_score(world, player);
        carry.hints_heard[player] = world->keeper.hints_heard[player];
        carry.charms[player] = world_charms(world, player);
        carry.hearts_bought[player] = world->setup.carry.hearts_bought[player];
        const Avatar *avatar = world_avatar(world, player);
        carry.weapons[player] = avatar ? avatar->weapon : world->setup.carry.weapons[player];
    }
    return carry;
}
