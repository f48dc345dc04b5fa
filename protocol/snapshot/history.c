#include "protocol/snapshot/history.h"

#include <assert.h>
#include <stdlib.h>

// The present embers, and the snapshot in which each row last changed.
typedef struct {
    Embers now;
    int32_t changed_in[MASK_BLOCKS][MASK_BLOCK_SIDE];
} EmberHistory;

struct History {
    RoundParams params;
    View moments[SNAPSHOT_HISTORY];
    int32_t newest;
    EmberHistory *embers; // NULL until a moment has some.

    Perception *perception;
    uint64_t present[SLOT_WORDS];
    uint64_t jumped[SLOT_WORDS];

    Delta wholes; // Those that have been asked for so far.
    Delta *deltas[SNAPSHOT_HISTORY];
    int delta_count; // Those in use for the newest moment; the rest wait to be used again.
};

History *history_new(const RoundParams *params)
{
    History *history = NEW(History);
    history->params = *params;
    history->newest = NO_SNAPSHOT;
    history->perception = perception_new(params->level);
    return history;
}

void history_free(History *history)
{
    if (!history) {
        return;
    }
    for (int i = 0; i < SNAPSHOT_HISTORY; i++) {
        view_free(&history->moments[i]);
        if (history->deltas[i]) {
            delta_free(history->deltas[i]);
            free(history->deltas[i]);
        }
    }
    perception_free(history->perception);
    delta_free(&history->wholes);
    free(history->embers);
    free(history);
}

const RoundParams *history_params(const History *history)
{
    return &history->params;
}

int32_t history_newest(const History *history)
{
    return history->newest;
}

const View *history_at(const History *history, int32_t number)
{
    if (number < 0 || number > history->newest) {
        return NULL;
    }
    const View *moment = &history->moments[number % SNAPSHOT_HISTORY];
    return moment->level && moment->tick == number * history->params.interval ? moment : NULL;
}

const Perception *history_perception(const History *history)
{
    return history->perception;
}

const uint64_t *history_present(const History *history)
{
    return history->present;
}

const uint64_t *history_jumped(const History *history)
{
    return history->jumped;
}

static void record_embers(History *history, const Embers *embers)
{
    if (!history->embers) {
        history->embers = NEW(EmberHistory);
    }
    const Level *level = history->params.level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x += MASK_BLOCK_SIDE) {
            int block = mask_block_of((Vec){x, y});
            int row = y % MASK_BLOCK_SIDE;
            if (history->embers->now.blocks[block][row] != embers->blocks[block][row]) {
                history->embers->now.blocks[block][row] = embers->blocks[block][row];
                history->embers->changed_in[block][row] = history->newest;
            }
        }
    }
}

static void record_entities(History *history, View *moment, const View *whole, const View *before)
{
    memset(history->present, 0, sizeof history->present);
    memset(history->jumped, 0, sizeof history->jumped);
    int cursor = 0;
    FOR_EACH_ENTITY(exact, whole)
    {
        assert(exact->slot < history->params.slot_limit);
        EntityState *entity = view_add_entity(moment);
        *entity = *exact;
        entity_quantise(entity);
        bits_add(history->present, entity->slot);

        const EntityState *earlier = before ? view_seek(before, &cursor, entity->slot) : NULL;
        if (!earlier || entity_has_jumped(earlier, entity, history->params.interval)) {
            bits_add(history->jumped, entity->slot);
        }
    }
}

void history_record(History *history, const View *whole)
{
    int32_t number = whole->tick / history->params.interval;
    assert(number > history->newest);
    const View *before = history_at(history, number - 1);
    View *moment = &history->moments[number % SNAPSHOT_HISTORY];
    history->newest = number;

    view_begin_from(moment, whole);
    record_entities(history, moment, whole, before);
    for (int i = 0; i < whole->event_count; i++) {
        if (event_delivery(whole->events[i].type) == EVENT_UNRELIABLE) {
            view_add_event(moment, &whole->events[i]);
        }
    }
    if (whole->embers) {
        record_embers(history, whole->embers);
        moment->embers = &history->embers->now;
    }
    perception_update(history->perception, moment);
    delta_begin(&history->wholes, &history->params, moment, NO_SNAPSHOT);
    history->delta_count = 0;
}

EmberPatch history_ember_patch(const History *history, int block, int32_t since)
{
    EmberPatch patch = {.block = block};
    for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
        patch.rows[row] = history->embers->now.blocks[block][row];
        if (history->embers->changed_in[block][row] > since) {
            patch.row_mask |= (uint16_t)(1U << row);
        }
    }
    return patch;
}

const Delta *history_delta(History *history, int32_t baseline)
{
    for (int i = 0; i < history->delta_count; i++) {
        if (history->deltas[i]->baseline == baseline) {
            return history->deltas[i];
        }
    }
    Delta **delta = &history->deltas[history->delta_count++];
    if (!*delta) {
        *delta = NEW(Delta);
    }
    const View *moment = history_at(history, history->newest);
    delta_begin(*delta, &history->params, moment, baseline);
    delta_add_changes(*delta, history_at(history, baseline), moment);
    return *delta;
}

Chunk history_whole(History *history, int slot)
{
    if (!bits_has(history->wholes.slots, slot)) {
        EntityState blank = entity_blank(&history->params, slot);
        const EntityState *entity = view_find(history_at(history, history->newest), slot);
        delta_add(&history->wholes, &blank, 0, entity);
    }
    return delta_chunk(&history->wholes, slot, slot);
}
