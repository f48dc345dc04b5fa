#include "protocol/snapshot/history.h"

#include <assert.h>
#include <stdlib.h>

// The snapshot in which a block of a mask last changed, and each of its rows, if they ever have.
typedef struct {
    int32_t changed_in;
    int32_t row_changed_in[MASK_BLOCK_SIDE];
} BlockHistory;

typedef struct {
    TileMask now;
    BlockHistory blocks[]; // As far as the level's last.
} MaskHistory;

struct History {
    RoundParams params;
    // Only the moments that a viewer may still use are kept, so that few and warm ones take turns.
    View *moments[SNAPSHOT_HISTORY];
    View *spare;
    int32_t oldest, newest;
    int32_t needed_from;            // As viewers have said since the newest.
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

static bool record_block(MaskHistory *kept, const TileMask *mask, int block, int32_t number)
{
    uint16_t *rows = kept->now.blocks[block];
    if (memcmp(rows, mask->blocks[block], sizeof mask->blocks[block]) == 0) {
        return false;
    }
    kept->blocks[block].changed_in = number;
    for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
        if (rows[row] != mask->blocks[block][row]) {
            rows[row] = mask->blocks[block][row];
            kept->blocks[block].row_changed_in[row] = number;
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
    const Level *level = history->params.level;
    if (!history->masks[id]) {
        size_t size =
            (mask_block_of((Vec){level->width - 1, level->height - 1}) + 1) * sizeof(BlockHistory);
        history->masks[id] = memory_new(1, sizeof(MaskHistory) + size);
        static_assert(NO_SNAPSHOT == -1, "it is filled by the byte");
        memset(history->masks[id]->blocks, NO_SNAPSHOT, size);
    }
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
    record_masks(history, moment, whole);
    perception_update(history->perception, moment);
    delta_begin(&history->wholes, &history->params, moment, NO_SNAPSHOT);
    history->delta_count = 0;
}

MaskPatch history_mask_patch(const History *history, MaskId id, int block, int32_t since)
{
    const MaskHistory *kept = history->masks[id];
    MaskPatch patch = {.mask = id, .block = block};
    for (int row = 0; kept->blocks[block].changed_in > since && row < MASK_BLOCK_SIDE; row++) {
        patch.rows[row] = kept->now.blocks[block][row];
        if (kept->blocks[block].row_changed_in[row] > since) {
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
