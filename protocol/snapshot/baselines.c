#include "protocol/snapshot/baselines.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4 };

static SentSnapshot *place_of(const Baselines *baselines, int32_t number)
{
    return (SentSnapshot *)(baselines->ring +
                            (number & (baselines->capacity - 1)) * baselines->stride);
}

static void make_ring(Baselines *baselines, int capacity)
{
    baselines->capacity = capacity;
    baselines->ring = memory_new(capacity, baselines->stride);
    for (int i = 0; i < capacity; i++) {
        place_of(baselines, i)->number = NO_SNAPSHOT;
    }
}

Baselines baselines_new(const RoundParams *params)
{
    size_t slots_size = BIT_WORDS(params->slot_limit) * sizeof(uint64_t);
    Baselines baselines = {.acknowledged = NO_SNAPSHOT,
                           .stride = sizeof(SentSnapshot) + slots_size};
    make_ring(&baselines, FIRST_CAPACITY);
    return baselines;
}

void baselines_free(Baselines *baselines)
{
    free(baselines->ring);
}

static bool is_needed(const Baselines *baselines, const SentSnapshot *delivery)
{
    return delivery->number != NO_SNAPSHOT && delivery->number >= baselines->acknowledged;
}

static void grow(Baselines *baselines)
{
    Baselines old = *baselines;
    make_ring(baselines, old.capacity * 2);
    for (int i = 0; i < old.capacity; i++) {
        const SentSnapshot *delivery = place_of(&old, i);
        if (is_needed(&old, delivery)) {
            memcpy(place_of(baselines, delivery->number), delivery, old.stride);
        }
    }
    baselines_free(&old);
}

SentSnapshot *baselines_add(Baselines *baselines, int32_t number)
{
    while (baselines->capacity < SNAPSHOT_HISTORY &&
           is_needed(baselines, place_of(baselines, number))) {
        grow(baselines);
    }
    SentSnapshot *delivery = place_of(baselines, number);
    delivery->number = number;
    return delivery;
}

const SentSnapshot *baselines_find(const Baselines *baselines, int32_t number)
{
    const SentSnapshot *delivery = place_of(baselines, number);
    return number != NO_SNAPSHOT && delivery->number == number ? delivery : NULL;
}

void baselines_prefetch(const Baselines *baselines, int32_t number)
{
    memory_prefetch(place_of(baselines, number), baselines->stride);
}

void baselines_acknowledge(Baselines *baselines, int32_t number)
{
    if (number > baselines->acknowledged && baselines_find(baselines, number)) {
        baselines->acknowledged = number;
    }
}
