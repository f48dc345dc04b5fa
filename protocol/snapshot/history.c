#include "protocol/snapshot/history.h"

#include <assert.h>
#include <stdlib.h>

// Each array has the level's blocks alone, as `block_index` orders them.
typedef struct {
    uint16_t (*rows)[MASK_BLOCK_SIDE];
    int32_t (*row_changed_in)[MASK_BLOCK_SIDE]; // A snapshot's number, or NO_SNAPSHOT.
    int32_t *changed_in;                        // The latest of each block's rows.
} MaskHistory;

struct History {
    RoundParams params;
    // Only the moments that a viewer may still use are kept, so that few and warm ones take turns.
    View *moments[SNAPSHOT_HISTORY];
    View *spare;
    int32_t oldest, newest;
    int32_t needed_from;           // As viewers have said since the newest.
    MaskHistory masks[MASK_COUNT]; // Each is zeroed until a moment has it.
    Vec blocks;                    // Of the level, across and down.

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
    history->blocks = (Vec){(params->level->width + MASK_BLOCK_SIDE - 1) / MASK_BLOCK_SIDE,
                            (params->level->height + MASK_BLOCK_SIDE - 1) / MASK_BLOCK_SIDE};
    history->perception = perception_new(params->level);
    return history;
}

static void free_moment(View *moment)
{
    if (moment) {
        view_free(moment);
        free(moment);
    }
}

void history_free(History *history)
{
    if (!history) {
        return;
    }
    for (int i = 0; i < SNAPSHOT_HISTORY; i++) {
        free_moment(history->moments[i]);
        if (history->deltas[i]) {
            delta_free(history->deltas[i]);
            free(history->deltas[i]);
        }
    }
    free_moment(history->spare);
    perception_free(history->perception);
    delta_free(&history->wholes);
    for (int id = 0; id < MASK_COUNT; id++) {
        free(history->masks[id].rows);
        free(history->masks[id].row_changed_in);
        free(history->masks[id].changed_in);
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
    bool is_recent = number >= history->oldest && number <= history->newest;
    return is_recent ? history->moments[number % SNAPSHOT_HISTORY] : NULL;
}

void history_keep(History *history, int32_t number)
{
    history->needed_from = min_int(history->needed_from, number);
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

static int block_index(const History *history, int block)
{
    return block / MASK_BLOCKS_ACROSS * history->blocks.x + block % MASK_BLOCKS_ACROSS;
}

static void begin_mask(MaskHistory *kept, size_t blocks)
{
    kept->rows = memory_new(blocks, sizeof *kept->rows);
    kept->row_changed_in = memory_new(blocks, sizeof *kept->row_changed_in);
    kept->changed_in = memory_new(blocks, sizeof *kept->changed_in);
    static_assert(NO_SNAPSHOT == -1, "they are filled by the byte");
    memset(kept->row_changed_in, NO_SNAPSHOT, blocks * sizeof *kept->row_changed_in);
    memset(kept->changed_in, NO_SNAPSHOT, blocks * sizeof *kept->changed_in);
}

static void record_block(MaskHistory *kept, int index, const uint16_t *rows, int32_t number)
{
    for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
        if (kept->rows[index][row] != rows[row]) {
            kept->rows[index][row] = rows[row];
            kept->changed_in[index] = kept->row_changed_in[index][row] = number;
        }
    }
}

static void record_mask(const History *history, MaskHistory *kept, const TileMask *mask)
{
    if (!mask) {
        return;
    }
    if (!kept->rows) {
        begin_mask(kept, (size_t)history->blocks.x * history->blocks.y);
    }
    for (int y = 0, index = 0; y < history->blocks.y; y++) {
        for (int x = 0; x < history->blocks.x; x++, index++) {
            const uint16_t *rows = mask->blocks[y * MASK_BLOCKS_ACROSS + x];
            if (memcmp(kept->rows[index], rows, sizeof *kept->rows) != 0) {
                record_block(kept, index, rows, history->newest);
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
        bits_add(history->present, exact->slot);

        const EntityState *earlier = before ? view_seek(before, &cursor, exact->slot) : NULL;
        // Most are fixtures, which stand on round numbers and seldom change.
        if (earlier && entity_equal(earlier, exact)) {
            continue;
        }
        entity_quantise(entity);
        if (!earlier || entity_has_jumped(earlier, entity, history->params.interval)) {
            bits_add(history->jumped, entity->slot);
        }
    }
}

static void forget_before(History *history, int32_t number)
{
    for (; history->oldest < number && history->oldest <= history->newest; history->oldest++) {
        View **moment = &history->moments[history->oldest % SNAPSHOT_HISTORY];
        if (*moment) {
            free_moment(history->spare);
            history->spare = *moment;
            *moment = NULL;
        }
    }
    history->oldest = max_int(history->oldest, number);
}

static View *add_moment(History *history, int32_t number)
{
    forget_before(history, max_int(history->needed_from, number - SNAPSHOT_HISTORY + 1));
    View *moment = history->spare ? history->spare : NEW(View);
    history->spare = NULL;
    history->moments[number % SNAPSHOT_HISTORY] = moment;
    history->newest = history->needed_from = number;
    return moment;
}

void history_prefetch(const History *history)
{
    const View *newest = history_at(history, history->newest);
    view_prefetch(newest);
    view_prefetch(history->spare);
    size_t row_size = history->blocks.x * sizeof *history->masks->rows;
    for (int id = 0; id < MASK_COUNT; id++) {
        const TileMask *mask = newest && history->masks[id].rows ? view_mask(newest, id) : NULL;
        for (int y = 0; mask && y < history->blocks.y; y++) {
            memory_prefetch(mask->blocks[y * MASK_BLOCKS_ACROSS], row_size);
            memory_prefetch(history->masks[id].rows[y * history->blocks.x], row_size);
        }
    }
}

void history_record(History *history, const View *whole)
{
    int32_t number = whole->tick / history->params.interval;
    assert(number > history->newest);
    View *moment = add_moment(history, number);
    const View *before = history_at(history, number - 1);

    view_begin_from(moment, whole);
    record_entities(history, moment, whole, before);
    for (int i = 0; i < whole->event_count; i++) {
        if (event_delivery(whole->events[i].type) == EVENT_UNRELIABLE) {
            view_add_event(moment, &whole->events[i]);
        }
    }
    for (int id = 0; id < MASK_COUNT; id++) {
        record_mask(history, &history->masks[id], view_mask(whole, id));
    }
    perception_update(history->perception, moment);
    delta_begin(&history->wholes, &history->params, moment, NO_SNAPSHOT);
    history->delta_count = 0;
}

bool history_has_patch(const History *history, MaskId id, int block, int32_t since)
{
    return history->masks[id].changed_in[block_index(history, block)] > since;
}

MaskPatch history_mask_patch(const History *history, MaskId id, int block, int32_t since)
{
    const MaskHistory *kept = &history->masks[id];
    int index = block_index(history, block);
    MaskPatch patch = {.mask = id, .block = block};
    for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
        patch.rows[row] = kept->rows[index][row];
        if (kept->row_changed_in[index][row] > since) {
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
