#include "protocol/replay/reader.h"

#include <stdlib.h>

#include "common/platform/file.h"
#include "protocol/replay/format.h"

// Keyframes that come closer than this are not indexed, so that a file cannot inflate the index.
enum { INDEX_GAP_TICKS = TICK_RATE };

// Passes over chunks that a later release may have added. Returns the frame's tag, or 0.
static int next_frame(Cursor *cursor, Cursor *body)
{
    int tag = 0;
    do {
        tag = cursor_chunk(cursor, body);
    } while (tag != 0 && tag != CHUNK_KEYFRAME && tag != CHUNK_DELTA);
    return tag;
}

static void add_keyframe(ReplayReader *reader, Keyframe keyframe)
{
    int count = reader->keyframe_count;
    if (count > 0 && keyframe.tick - reader->keyframes[count - 1].tick < INDEX_GAP_TICKS) {
        return;
    }
    reader->keyframes =
        memory_grow(reader->keyframes, count, &reader->keyframe_capacity, sizeof(Keyframe));
    reader->keyframes[reader->keyframe_count++] = keyframe;
}

// Finds the keyframes, and the cut: the first frame that is not whole, or that goes back in time.
static bool index_frames(ReplayReader *reader, Cursor cursor)
{
    const uint8_t *chunk = cursor.at;
    Cursor body;
    for (int tag = next_frame(&cursor, &body); tag != 0; tag = next_frame(&cursor, &body)) {
        int32_t tick = frame_tick(&body);
        if (body.has_failed || tick < reader->last_tick) {
            break;
        }
        if (tag == CHUNK_KEYFRAME) {
            add_keyframe(reader, (Keyframe){tick, chunk});
        }
        reader->last_tick = tick;
        chunk = cursor.at;
    }
    if (reader->keyframe_count == 0) {
        return false;
    }
    reader->first_tick = reader->keyframes[0].tick;
    reader->summary.length = replay_time_of(reader->last_tick - reader->first_tick);
    reader->ahead = (Cursor){.at = reader->keyframes[0].chunk, .end = chunk};
    return true;
}

static bool read_file(ReplayReader *reader, Cursor cursor, Error *error)
{
    if (!summary_get(&cursor, &reader->summary, error)) {
        return false;
    }
    Cursor schema;
    Cursor level;
    if (cursor_chunk(&cursor, &schema) != CHUNK_SCHEMA ||
        cursor_chunk(&cursor, &level) != CHUNK_LEVEL || !index_frames(reader, cursor)) {
        return error_set(error, REPLAY_NO_FRAMES);
    }
    replay_schema_get(&schema, &reader->schema);
    if (schema.has_failed) {
        return error_set(error, "its list of names: damaged");
    }
    reader->level = stored_level_get(&level, error);
    return reader->level || error_wrap(error, "its level");
}

ReplayReader *replay_reader_open(uint8_t *bytes, size_t size, Error *error)
{
    ReplayReader *reader = NEW(ReplayReader);
    reader->bytes = bytes;
    if (!read_file(reader, (Cursor){.at = bytes, .end = bytes + size}, error)) {
        replay_reader_free(reader);
        return NULL;
    }
    return reader;
}

ReplayReader *replay_reader_load(const char *path, Error *error)
{
    size_t size = 0;
    char *bytes = file_read(path, REPLAY_BYTES_MAX, &size, error);
    if (!bytes) {
        return NULL;
    }
    ReplayReader *reader = replay_reader_open((uint8_t *)bytes, size, error);
    if (!reader) {
        error_wrap(error, "%s", path);
    }
    return reader;
}

void replay_reader_free(ReplayReader *reader)
{
    level_release(reader->level);
    free(reader->keyframes);
    free(reader->bytes);
    free(reader);
}

// There must be one.
static void apply_next(ReplayReader *reader, View *events)
{
    Cursor body;
    if (next_frame(&reader->ahead, &body) == CHUNK_KEYFRAME) {
        replay_frame_clear(&reader->frame);
    }
    frame_get(&body, &reader->schema, &reader->frame, events);
}

static bool is_next_frame_due(Cursor *cursor, int32_t tick)
{
    Cursor body;
    return next_frame(cursor, &body) != 0 && frame_tick(&body) <= tick;
}

void replay_reader_seek(ReplayReader *reader, int32_t tick)
{
    int nearest = reader->keyframe_count - 1;
    while (nearest > 0 && reader->keyframes[nearest].tick > tick) {
        nearest--;
    }
    reader->ahead = (Cursor){.at = reader->keyframes[nearest].chunk, .end = reader->ahead.end};

    // A scout keeps one frame in front, so that the frame that is wanted is left unread.
    Cursor scout = reader->ahead;
    is_next_frame_due(&scout, tick);
    while (is_next_frame_due(&scout, tick)) {
        apply_next(reader, NULL);
    }
}

static void show_roster(const ReplaySchema *schema, const ReplayFrame *frame, Roster *roster)
{
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        StoredMember seat = frame->seats[player];
        record_mend(schema, RECORD_SEAT, &seat);
        Member *member = &roster->members[player];
        *member = (Member){.is_present = seat.is_present,
                           .is_bot = seat.is_bot,
                           .is_spectator = seat.is_spectator,
                           .is_away = seat.is_away,
                           .team = seat.team,
                           .colour = seat.colour,
                           .outfit = {seat.hat, seat.lamp},
                           .score = seat.score};
        memcpy(member->name, frame->names[player], NAME_SIZE);
    }
}

bool replay_reader_next(ReplayReader *reader, DecodedFrame *decoded)
{
    Cursor scout = reader->ahead;
    if (!is_next_frame_due(&scout, reader->last_tick)) {
        return false;
    }
    View *view = &decoded->view;
    view_begin_from(view,
                    &(View){.level = level_overlay(reader->level, &decoded->masks[MASK_CHANGED],
                                                   &decoded->overlaid),
                            .mode = reader->summary.mode,
                            .embers = &decoded->masks[MASK_EMBERS],
                            .viewer = NO_PLAYER});
    apply_next(reader, view);

    const ReplayFrame *frame = &reader->frame;
    view->tick = frame->tick;
    view->status = frame->status;
    record_mend(&reader->schema, RECORD_STATUS, &view->status);
    FOR_EACH_BIT (slot, frame->present, SLOT_WORDS) {
        EntityState entity = frame->entities[slot];
        if (replay_schema_mend_entity(&reader->schema, &entity)) {
            *view_add_entity(view) = entity;
        }
    }
    memcpy(decoded->masks, frame->masks, sizeof frame->masks);
    view->explored = frame->has_explored ? &decoded->masks[MASK_EXPLORED] : NULL;
    show_roster(&reader->schema, frame, &decoded->roster);
    return true;
}
