#include "protocol/snapshot/history.h"

#include <assert.h>
#include <stdlib.h>

// A mask as it is now, and the snapshot in which each block and row last changed, if it ever has.
typedef struct {
    TileMask now;
    int32_t block_changed_in[MASK_BLOCKS];
    int32_t changed_in[MASK_BLOCKS][MASK_BLOCK_SIDE];
} MaskHistory;

struct History {
    RoundParams params;
    View moments[SNAPSHOT_HISTORY];
    int32_t newest;
    MaskHistory *masks[MASK_COUNT]; // Each is NULL until a moment has it.
    Level overlaid;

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
    for (int id = 0; id < MASK_COUNT; id++) {
        free(history->masks[id]);
    }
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

static bool record_block(MaskHistory *kept, const TileMask *mask, int block, int32_t number)
{
    uint16_t *rows = kept->now.blocks[block];
    if (memcmp(rows, mask->blocks[block], sizeof mask->blocks[block]) == 0) {
        return false;
    }
    kept->block_changed_in[block] = number;
    for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
        if (rows[row] != mask->blocks[block][row]) {
            rows[row] = mask->blocks[block][row];
            kept->changed_in[block][row] = number;
        }
    }
    return true;
}

// Returns whether it has changed.
static bool record_mask(History *history, MaskId id, const TileMask *mask)
{
    if (!mask) {
        return false;
    }
    if (!history->masks[id]) {
        history->masks[id] = NEW(MaskHistory);
        static_assert(NO_SNAPSHOT == -1, "it is filled by the byte");
        memset(history->masks[id], NO_SNAPSHOT, sizeof(MaskHistory));
        history->masks[id]->now = (TileMask){0};
    }
    const Level *level = history->params.level;
    bool has_changed = false;
    for (Vec tile = {0}; tile.y < level->height; tile.y += MASK_BLOCK_SIDE) {
        for (tile.x = 0; tile.x < level->width; tile.x += MASK_BLOCK_SIDE) {
            has_changed |=
                record_block(history->masks[id], mask, mask_block_of(tile), history->newest);
        }
    }
    return has_changed;
}

static void record_masks(History *history, View *moment, const View *whole)
{
    record_mask(history, MASK_EMBERS, whole->embers);
    record_mask(history, MASK_EXPLORED, whole->explored);
    moment->embers = whole->embers ? &history->masks[MASK_EMBERS]->now : NULL;
    moment->explored = whole->explored ? &history->masks[MASK_EXPLORED]->now : NULL;
    // Light falls differently once a tile has changed.
    if (record_mask(history, MASK_CHANGED, view_mask(whole, MASK_CHANGED))) {
        perception_free(history->perception);
        history->perception = perception_new(level_overlay(
            history->params.level, &history->masks[MASK_CHANGED]->now, &history->overlaid));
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
    record_masks(history, moment, whole);
    perception_update(history->perception, moment);
    delta_begin(&history->wholes, &history->params, moment, NO_SNAPSHOT);
    history->delta_count = 0;
}

MaskPatch history_mask_patch(const History *history, MaskId id, int block, int32_t since)
{
    const MaskHistory *kept = history->masks[id];
    MaskPatch patch = {.mask = id, .block = block};
    for (int row = 0; kept->block_changed_in[block] > since && row < MASK_BLOCK_SIDE; row++) {
        patch.rows[row] = kept->now.blocks[block][row];
        if (kept->changed_in[block][row] > since) {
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
