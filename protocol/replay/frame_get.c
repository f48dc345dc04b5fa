// Reads a frame.
#include "protocol/replay/format.h"
#include "protocol/replay/frame.h"

// A field that we do not know is read and dropped.
static void get_change(Cursor *cursor, const ReplaySchema *schema, RecordType type, void *record)
{
    uint64_t mask = cursor_number(cursor);
    FOR_EACH_BIT (theirs, &mask, 1) {
        uint32_t folded = (uint32_t)cursor_number(cursor);
        uint32_t change = folded >> 1 ^ (0 - (folded & 1));
        int ours = name_map_find(&schema->fields[type], theirs);
        if (ours != UNKNOWN_NAME) {
            const Field *field = &record_fields(type)->fields[ours];
            field_set(field, record, (int32_t)((uint32_t)field_get(field, record) + change));
        }
    }
}

// Reads the key, below `count`, of a list's next entry. False at the end of the list.
static bool next_key(Cursor *cursor, int count, int *key)
{
    *key = cursor_int(cursor, count) - 1;
    return *key >= 0;
}

static void get_mask(Cursor *body, TileMask *mask)
{
    for (int key = 0; next_key(body, MASK_ROWS, &key);) {
        mask->blocks[key / MASK_BLOCK_SIDE][key % MASK_BLOCK_SIDE] =
            (uint16_t)cursor_int(body, UINT16_MAX);
    }
}

int32_t frame_tick(Cursor *body)
{
    return cursor_int(body, REPLAY_TICK_MAX - 1);
}

void frame_get(Cursor *body, const ReplaySchema *schema, ReplayFrame *frame, View *view)
{
    frame->tick = frame_tick(body);
    get_change(body, schema, RECORD_STATUS, &frame->status);
    int key = 0;
    while (next_key(body, ROOM_PLAYERS_MAX, &key)) {
        get_change(body, schema, RECORD_SEAT, &frame->seats[key]);
    }
    while (next_key(body, ROOM_PLAYERS_MAX, &key)) {
        CURSOR_TEXT(body, frame->names[key]);
    }
    get_mask(body, &frame->masks[MASK_EMBERS]);
    while (next_key(body, SLOTS_MAX, &key)) {
        get_change(body, schema, RECORD_ENTITY, replay_frame_entity(frame, key));
    }
    while (next_key(body, SLOTS_MAX, &key)) {
        bits_remove(frame->present, key);
    }
    for (int left = cursor_int(body, UINT16_MAX); left > 0; left--) {
        Event event = {0};
        get_change(body, schema, RECORD_EVENT, &event);
        if (body->has_failed) {
            return;
        }
        if (view && replay_schema_mend_event(schema, &event)) {
            view_add_event(view, &event);
        }
    }
    if (body->at < body->end) {
        frame->has_explored = cursor_int(body, 1);
        get_mask(body, &frame->masks[MASK_EXPLORED]);
        get_mask(body, &frame->masks[MASK_CHANGED]);
    }
}
