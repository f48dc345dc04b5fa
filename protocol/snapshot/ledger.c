#include "protocol/snapshot/ledger.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4 };

static Delivery *place_of(const Ledger *ledger, int32_t number)
{
    return (Delivery *)(ledger->ring + (number & (ledger->capacity - 1)) * ledger->stride);
}

static void make_ring(Ledger *ledger, int capacity)
{
    ledger->capacity = capacity;
    ledger->ring = memory_new(capacity, ledger->stride);
    for (int i = 0; i < capacity; i++) {
        place_of(ledger, i)->number = NO_SNAPSHOT;
    }
}

Ledger ledger_new(const Framing *framing)
{
    size_t slots_size = BIT_WORDS(framing->slot_limit) * sizeof(uint64_t);
    Ledger ledger = {.acknowledged = NO_SNAPSHOT, .stride = sizeof(Delivery) + slots_size};
    make_ring(&ledger, FIRST_CAPACITY);
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    free(ledger->ring);
}

static bool is_needed(const Ledger *ledger, const Delivery *delivery)
{
    return delivery->number != NO_SNAPSHOT && delivery->number >= ledger->acknowledged;
}

static void grow(Ledger *ledger)
{
    Ledger old = *ledger;
    make_ring(ledger, old.capacity * 2);
    for (int i = 0; i < old.capacity; i++) {
        const Delivery *delivery = place_of(&old, i);
        if (is_needed(&old, delivery)) {
            memcpy(place_of(ledger, delivery->number), delivery, old.stride);
        }
    }
    ledger_free(&old);
}

Delivery *ledger_add(Ledger *ledger, int32_t number)
{
    while (ledger->capacity < SNAPSHOT_HISTORY && is_needed(ledger, place_of(ledger, number))) {
        grow(ledger);
    }
    Delivery *delivery = place_of(ledger, number);
    delivery->number = number;
    return delivery;
}

const Delivery *ledger_find(const Ledger *ledger, int32_t number)
{
    const Delivery *delivery = place_of(ledger, number);
    return number != NO_SNAPSHOT && delivery->number == number ? delivery : NULL;
}

void ledger_prefetch(const Ledger *ledger, int32_t number)
{
    memory_prefetch(place_of(ledger, number), ledger->stride);
}

void ledger_acknowledge(Ledger *ledger, int32_t number)
{
    if (number > ledger->acknowledged && ledger_find(ledger, number)) {
        ledger->acknowledged = number;
    }
}
