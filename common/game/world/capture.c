// The world as the outside gets it: as a view, and as a hash.
#include "common/base/hash.h"
#include "common/game/modes/rules.h"
#include "common/game/world/object_class.h"

static void show(const World *world, const Object *object, EntityState *entity)
{
    *entity = (EntityState){.slot = object->slot,
                            .generation = object->generation % ENTITY_GENERATIONS,
                            .type = object->type,
                            .variant = object->variant,
                            .state = object->state,
                            .team = object->team,
                            .at = object->at,
                            .velocity = object->velocity,
                            .aim = object->aim,
                            .progress = object->progress,
                            .flags = object->flags};
    const ObjectClass *type = object_class(object->type);
    if (type->show) {
        type->show(world, object, entity);
    }
}

void world_capture(World *world, View *view)
{
    view->level = world->level;
    view->mode = world->setup.mode;
    view->tick = world->tick;
    view->status = world->status;
    view->embers = world->ground.embers;
    view->explored = world->ground.explored;
    view->viewer = NO_PLAYER;
    view->has_avatar = false;

    const ObjectPool *pool = &world->pool;
    view->entity_count = 0;
    FOR_EACH_BIT (slot, pool->taken, pool->words) {
        if (pool->objects[slot]->life == LIFE_ALIVE) {
            show(world, pool->objects[slot], view_add_entity(view));
        }
    }
    view->event_count = 0;
    for (int i = 0; i < world->event_count; i++) {
        view_add_event(view, &world->events[i]);
    }
    world->event_count = 0;
}

// `record` must hold only 32-bit numbers, so that it has no padding.
static uint64_t hash_numbers(uint64_t hash, const void *record, size_t size)
{
    for (size_t offset = 0; offset < size; offset += sizeof(int32_t)) {
        hash = hash_int(hash, field_get(&(Field){.offset = offset}, record));
    }
    return hash;
}

static uint64_t hash_words(uint64_t hash, const uint64_t *words, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_int(hash, (int64_t)words[i]);
    }
    return hash;
}

static uint64_t hash_object(uint64_t hash, const World *world, const Object *object)
{
    const ObjectClass *type = object_class(object->type);
    const Visitors *visitors = &object->visitors;
    size_t size = offsetof(Object, ghost) + type->data_size - offsetof(Object, slot);
    hash = hash_numbers(hash, &object->slot, size);
    hash = hash_words(hash, (uint64_t[]){visitors->now, visitors->before, visitors->tick}, 3);
    for (int lag = 0; type->group < GROUP_FIXTURES && lag < LAG_HISTORY_TICKS; lag++) {
        Vec spot = lag_history_at(&world->pool, object, world->tick - lag);
        hash = hash_int(hash, (int64_t)spot.x << 16 | spot.y);
    }
    return hash;
}

static uint64_t hash_player(uint64_t hash, const Player *player)
{
    hash = hash_numbers(hash, player, offsetof(Player, has_moved));
    hash = hash_byte(hash, player->has_moved);
    return hash_words(hash, player->struck, COUNT_OF(player->struck));
}

static uint64_t hash_mask(uint64_t hash, const Level *level, const TileMask *mask)
{
    for (int block = 0; mask && block < MASK_BLOCKS; block++) {
        for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
            uint16_t tiles = block < level_mask_blocks(level) ? mask->blocks[block][row] : 0;
            hash = hash_byte(hash_byte(hash, (uint8_t)tiles), (uint8_t)(tiles >> 8));
        }
    }
    return hash;
}

uint64_t world_hash(const World *world)
{
    const ObjectPool *pool = &world->pool;
    const int32_t counters[] = {world->setup.mode, world->tick, world->clock_ticks,
                                world->flare_ticks, world->flare_catches};
    uint64_t hash = hash_numbers(HASH_START, counters, sizeof counters);
    hash = hash_words(hash, &world->rng.state, 1);
    hash = hash_numbers(hash, world->joins, sizeof world->joins);
    hash = hash_numbers(hash, world->spawnings, sizeof world->spawnings);
    hash = hash_numbers(hash, &world->status, sizeof world->status);
    hash = hash_numbers(hash, &world->keeper, sizeof world->keeper);
    hash = hash_numbers(hash, world->mode_state, world->rules->state_size);
    hash = hash_words(hash, pool->awake, pool->words);
    FOR_EACH_BIT (slot, pool->taken, pool->words) {
        hash = hash_object(hash, world, pool->objects[slot]);
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        hash = hash_player(hash, &world->players[player->slot]);
    }
    for (int i = 0; i < COUNT_OF(world->vacancies); i++) {
        const Vacancy *vacancy = &world->vacancies[i];
        hash = vacancy->is_open ? hash_numbers(hash, vacancy, sizeof *vacancy) : hash;
    }
    hash = world->keys_dropped ? hash_int(hash, world->keys_dropped) : hash;
    if (world->ground.changed) {
        hash = hash_numbers(hash, world->ground.fires, sizeof world->ground.fires);
    }
    hash = charms_hash(world->charms, hash);
    hash = hash_mask(hash, world->level, world->ground.changed);
    return pack_hash(world->pack, hash_mask(hash, world->level, world->ground.embers));
}
