#include "protocol/snapshot/reader.h"

#include <stdlib.h>

#include "common/defs/mode.h"

void snapshot_reader_init(SnapshotReader *reader, const RoundParams *params, int stream)
{
    *reader = (SnapshotReader){.params = *params, .stream = stream, .newest = NO_SNAPSHOT};
    if (params->level->can_change) {
        reader->masks[MASK_CHANGED] = NEW(TileMask);
        reader->params.level =
            level_overlay(params->level, reader->masks[MASK_CHANGED], &reader->overlaid);
    }
    // It must read as unexplored even before the first of it arrives.
    if (mode_at(params->mode)->is_uncharted && !params->level->info.is_lit) {
        reader->masks[MASK_EXPLORED] = NEW(TileMask);
    }
    for (int i = 0; i < SNAPSHOT_HISTORY; i++) {
        reader->ring[i].number = NO_SNAPSHOT;
    }
}

void snapshot_reader_free(SnapshotReader *reader)
{
    for (int i = 0; i < SNAPSHOT_HISTORY; i++) {
        view_free(&reader->ring[i].view);
    }
    view_free(&reader->spare.view);
    for (int id = 0; id < MASK_COUNT; id++) {
        free(reader->masks[id]);
    }
}

const Snapshot *snapshot_at(const SnapshotReader *reader, int32_t number)
{
    const Snapshot *snapshot = number < 0 ? NULL : &reader->ring[number % SNAPSHOT_HISTORY];
    return snapshot && snapshot->number == number ? snapshot : NULL;
}

static void read_masks(Codec *codec, SnapshotReader *reader)
{
    for (int64_t left = codec_count(codec, "blocks", 0, SNAPSHOT_BLOCKS_MAX); left > 0; left--) {
        MaskPatch patch = {0};
        mask_patch_codec(codec, &patch);
        if (!reader->masks[patch.mask]) {
            reader->masks[patch.mask] = NEW(TileMask);
        }
        for (int row = 0; row < MASK_BLOCK_SIDE && codec_ok(codec); row++) {
            if (patch.row_mask >> row & 1) {
                reader->masks[patch.mask]->blocks[patch.block][row] = patch.rows[row];
            }
        }
    }
}

static void read_unreliable_events(Codec *codec, const RoundParams *params, View *view)
{
    for (int64_t left = codec_count(codec, "events", 0, SNAPSHOT_UNRELIABLE_EVENTS_MAX); left > 0;
         left--) {
        Event event = {0};
        unreliable_event_codec(codec, params, &event);
        view_add_event(view, &event);
    }
}

// The baseline's entities below `slot` had no entry, so they have simply carried on.
static void carry_on(View *view, const View *base, int *cursor, int slot)
{
    for (; *cursor < base->entity_count && base->entities[*cursor].slot < slot; ++*cursor) {
        *view_add_entity(view) =
            entity_extrapolate(&base->entities[*cursor], view->tick - base->tick);
    }
}

static void read_entities(Codec *codec, const RoundParams *params, const View *base, View *view)
{
    int cursor = 0;
    int slot = NO_SLOT;
    for (int64_t left = codec_count(codec, "entities", 0, SLOTS_MAX); left > 0; left--) {
        slot = slot_codec(codec, slot, slot);
        if (slot >= params->slot_limit) {
            codec_fail(codec, "gap", "out of range");
        }
        if (!codec_ok(codec)) {
            return;
        }
        carry_on(view, base, &cursor, slot);
        if (cursor < base->entity_count && base->entities[cursor].slot == slot) {
            const EntityState *held = &base->entities[cursor++];
            if (!departure_codec(codec, false)) {
                entity_codec(codec, held, view->tick - base->tick, view_add_entity(view));
            }
        } else {
            EntityState blank = entity_blank(params, slot);
            entity_codec(codec, &blank, 0, view_add_entity(view));
        }
    }
    carry_on(view, base, &cursor, SLOTS_MAX);
}

static void read_body(Codec *codec, SnapshotReader *reader, const Snapshot *base, int32_t number,
                      Snapshot *snapshot)
{
    static const View NOTHING;
    const RoundParams *params = &reader->params;
    int32_t tick = number * params->interval;
    PlayerSnapshot *summary = &snapshot->summary;
    *summary = (PlayerSnapshot){0};
    summary_codec(codec, base ? &base->summary : NULL, base ? tick - base->view.tick : 0, summary);
    if (!reader->is_skimming) {
        read_masks(codec, reader);
    }

    View opening = {.level = params->level,
                    .mode = params->mode,
                    .tick = tick,
                    .status = summary->status,
                    .embers = reader->masks[MASK_EMBERS],
                    .explored = reader->masks[MASK_EXPLORED],
                    .viewer = summary->ack.viewer,
                    .has_avatar = summary->ack.has_avatar,
                    .avatar = summary->avatar};
    view_begin_from(&snapshot->view, &opening);
    if (!reader->is_skimming) {
        read_unreliable_events(codec, params, &snapshot->view);
        read_entities(codec, params, base ? &base->view : &NOTHING, &snapshot->view);
    }
}

SnapshotResult snapshot_read(SnapshotReader *reader, const uint8_t *bytes, size_t size,
                             Error *error)
{
    Codec codec = codec_reader(bytes, size);
    SnapshotHeader header = {0};
    header_codec(&codec, &header, reader->newest);
    if (!codec_ok(&codec)) {
        codec_finish(&codec, error);
        return SNAPSHOT_MALFORMED;
    }
    const Snapshot *base = snapshot_at(reader, header.baseline);
    if (header.stream != reader->stream || header.number <= reader->newest ||
        (header.baseline != NO_SNAPSHOT && !base)) {
        return SNAPSHOT_IGNORED;
    }
    read_body(&codec, reader, base, header.number, &reader->spare);
    bool is_sound = (reader->is_skimming && codec_ok(&codec)) || codec_finish(&codec, error);
    if (!is_sound) {
        return SNAPSHOT_MALFORMED;
    }
    Snapshot *place = &reader->ring[header.number % SNAPSHOT_HISTORY];
    Snapshot displaced = *place;
    *place = reader->spare;
    reader->spare = displaced;
    place->number = reader->newest = header.number;
    return SNAPSHOT_READ;
}
