#include "protocol/snapshot/delta.h"

#include <assert.h>
#include <stdlib.h>

enum { ENTRY_BYTES_MAX = 56 };

void delta_free(Delta *delta)
{
    free(delta->extents);
    free(delta->codec.out);
}

void delta_begin(Delta *delta, const RoundParams *params, const View *moment, int32_t baseline)
{
    if (!delta->extents) {
        delta->extents = NEW_ARRAY(Extent, params->slot_limit);
    }
    uint8_t *bytes = delta->codec.out;
    if (delta->entity_capacity < moment->entity_count) {
        delta->entity_capacity = moment->entity_capacity;
        bytes = memory_resize(bytes, delta->entity_capacity * ENTRY_BYTES_MAX + CODEC_SLACK, 1);
    }
    delta->codec = codec_writer(bytes, (size_t)delta->entity_capacity * ENTRY_BYTES_MAX);
    delta->baseline = baseline;
    memset(delta->slots, 0, BIT_WORDS(params->slot_limit) * sizeof *delta->slots);
}

void delta_add(Delta *delta, const EntityState *base, int ticks, const EntityState *entity)
{
    uint32_t start = (uint32_t)delta->codec.bit_count;
    EntityState written = *entity;
    entity_codec(&delta->codec, base, ticks, &written);
    assert(codec_ok(&delta->codec));
    delta->extents[entity->slot] = (Extent){start, (uint32_t)delta->codec.bit_count};
    bits_add(delta->slots, entity->slot);
}

static bool has_carried_on(const EntityState *base, int ticks, const EntityState *entity)
{
    if (vec_equal(base->velocity, (Vec){0})) {
        return entity_equal(base, entity);
    }
    EntityState expected = entity_extrapolate(base, ticks);
    return entity_equal(&expected, entity);
}

void delta_add_changes(Delta *delta, const View *base, const View *moment)
{
    int ticks = moment->tick - base->tick;
    int cursor = 0;
    int previous = NO_SLOT;
    FOR_EACH_ENTITY(entity, moment)
    {
        const EntityState *earlier = view_seek(base, &cursor, entity->slot);
        if (!earlier) {
            continue;
        }
        if (!has_carried_on(earlier, ticks, entity)) {
            previous = slot_codec(&delta->codec, previous, entity->slot);
            delta_add(delta, earlier, ticks, entity);
        }
    }
}
