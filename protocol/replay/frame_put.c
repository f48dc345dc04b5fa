// Writes a frame.
#include "protocol/replay/format.h"
#include "protocol/replay/frame.h"

// A frame's lists give each entry's key plus one, and end with this.
enum { END_OF_LIST = 0, FIELDS_MAX = 64 };

static_assert(MASK_BLOCK_SIDE == 16 && MASK_BLOCKS_ACROSS == 16, "replays store rows of masks");

// A mask of the fields that differ, and then by how much each does, with the sign lowest.
static void put_change(Bytes *bytes, RecordType type, const void *before, const void *after)
{
    const FieldTable *table = record_fields(type);
    assert(table->count <= FIELDS_MAX);
    uint32_t changes[FIELDS_MAX];
    int count = 0;
    uint64_t mask = 0;
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        uint32_t change = (uint32_t)field_get(field, after) - (uint32_t)field_get(field, before);
        if (change != 0) {
            mask |= (uint64_t)1 << i;
            changes[count++] = change << 1 ^ (0 - (change >> 31));
        }
    }
    bytes_put_number(bytes, mask);
    for (int i = 0; i < count; i++) {
        bytes_put_number(bytes, changes[i]);
    }
}

static void put_seats(Bytes *bytes, ReplayFrame *frame, const Roster *roster)
{
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        const Member *member = &roster->members[player];
        StoredMember seat = {member->score,  member->team,         member->is_present,
                             member->is_bot, member->is_spectator, member->is_away,
                             member->colour, member->outfit.hat,   member->outfit.lamp};
        if (memcmp(&seat, &frame->seats[player], sizeof seat) != 0) {
            bytes_put_number(bytes, player + 1);
            put_change(bytes, RECORD_SEAT, &frame->seats[player], &seat);
            frame->seats[player] = seat;
        }
    }
    bytes_put_number(bytes, END_OF_LIST);
}

static void put_names(Bytes *bytes, ReplayFrame *frame, const Roster *roster)
{
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        const char *name = roster->members[player].name;
        if (strcmp(name, frame->names[player]) != 0) {
            bytes_put_number(bytes, player + 1);
            bytes_put_text(bytes, name);
            memcpy(frame->names[player], name, NAME_SIZE);
        }
    }
    bytes_put_number(bytes, END_OF_LIST);
}

static void put_mask(Bytes *bytes, ReplayFrame *frame, const View *whole, MaskId id)
{
    static const TileMask EMPTY;
    const TileMask *mask = view_mask(whole, id) ? view_mask(whole, id) : &EMPTY;
    for (int block = 0; block < level_mask_blocks(whole->level); block++) {
        uint16_t *rows = frame->masks[id].blocks[block];
        if (memcmp(rows, mask->blocks[block], sizeof mask->blocks[block]) == 0) {
            continue;
        }
        for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
            if (rows[row] != mask->blocks[block][row]) {
                rows[row] = mask->blocks[block][row];
                bytes_put_number(bytes, block * MASK_BLOCK_SIDE + row + 1);
                bytes_put_number(bytes, rows[row]);
            }
        }
    }
    bytes_put_number(bytes, END_OF_LIST);
}

// Two lists: the entities that are new or changed, and then the slots that have been emptied.
static void put_entities(Bytes *bytes, ReplayFrame *frame, const View *whole)
{
    uint64_t gone[SLOT_WORDS];
    memcpy(gone, frame->present, sizeof gone);
    FOR_EACH_ENTITY(entity, whole)
    {
        bool is_new = !bits_has(gone, entity->slot);
        bits_remove(gone, entity->slot);
        EntityState *before = replay_frame_entity(frame, entity->slot);
        if (is_new || memcmp(before, entity, sizeof *entity) != 0) {
            bytes_put_number(bytes, entity->slot + 1);
            put_change(bytes, RECORD_ENTITY, before, entity);
            *before = *entity;
        }
    }
    bytes_put_number(bytes, END_OF_LIST);

    FOR_EACH_BIT (slot, gone, SLOT_WORDS) {
        bytes_put_number(bytes, slot + 1);
        bits_remove(frame->present, slot);
    }
    bytes_put_number(bytes, END_OF_LIST);
}

static void put_events(Bytes *bytes, const View *whole)
{
    int count = 0;
    for (int i = 0; i < whole->event_count; i++) {
        count += event_delivery(whole->events[i].type) != EVENT_DERIVED;
    }
    bytes_put_number(bytes, count);
    for (int i = 0; i < whole->event_count; i++) {
        if (event_delivery(whole->events[i].type) != EVENT_DERIVED) {
            put_change(bytes, RECORD_EVENT, &(Event){0}, &whole->events[i]);
        }
    }
}

void frame_put(Bytes *bytes, ReplayFrame *frame, const View *whole, const Roster *roster)
{
    frame->tick = whole->tick;
    bytes_put_number(bytes, whole->tick);
    put_change(bytes, RECORD_STATUS, &frame->status, &whole->status);
    frame->status = whole->status;
    put_seats(bytes, frame, roster);
    put_names(bytes, frame, roster);
    put_mask(bytes, frame, whole, MASK_EMBERS);
    put_entities(bytes, frame, whole);
    put_events(bytes, whole);
    if (whole->explored || view_mask(whole, MASK_CHANGED)) {
        bytes_put_number(bytes, whole->explored != NULL);
        put_mask(bytes, frame, whole, MASK_EXPLORED);
        put_mask(bytes, frame, whole, MASK_CHANGED);
    }
}
