#include "protocol/replay/reel.h"

#include <stdlib.h>

#include "common/base/file.h"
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

static void add_keyframe(Reel *reel, Keyframe keyframe)
{
    int count = reel->keyframe_count;
    if (count > 0 && keyframe.tick - reel->keyframes[count - 1].tick < INDEX_GAP_TICKS) {
        return;
    }
    reel->keyframes =
        memory_grow(reel->keyframes, count, &reel->keyframe_capacity, sizeof(Keyframe));
    reel->keyframes[reel->keyframe_count++] = keyframe;
}

// Finds the keyframes, and the cut: the first frame that is not whole, or that goes back in time.
static bool index_frames(Reel *reel, Cursor cursor)
{
    const uint8_t *chunk = cursor.at;
    Cursor body;
    for (int tag = next_frame(&cursor, &body); tag != 0; tag = next_frame(&cursor, &body)) {
        int32_t tick = frame_tick(&body);
        if (body.has_failed || tick < reel->last_tick) {
            break;
        }
        if (tag == CHUNK_KEYFRAME) {
            add_keyframe(reel, (Keyframe){tick, chunk});
        }
        reel->last_tick = tick;
        chunk = cursor.at;
    }
    if (reel->keyframe_count == 0) {
        return false;
    }
    reel->first_tick = reel->keyframes[0].tick;
    reel->summary.length = replay_time_of(reel->last_tick - reel->first_tick);
    reel->ahead = (Cursor){.at = reel->keyframes[0].chunk, .end = chunk};
    return true;
}

static bool read_file(Reel *reel, Cursor cursor, Error *error)
{
    if (!summary_get(&cursor, &reel->summary, error)) {
        return false;
    }
    Cursor legend;
    Cursor level;
    if (cursor_chunk(&cursor, &legend) != CHUNK_LEGEND ||
        cursor_chunk(&cursor, &level) != CHUNK_LEVEL || !index_frames(reel, cursor)) {
        return error_set(error, REEL_NO_FRAMES);
    }
    legend_get(&legend, &reel->legend);
    if (legend.has_failed) {
        return error_set(error, "its list of names: damaged");
    }
    reel->level = stored_level_get(&level, error);
    return reel->level || error_wrap(error, "its level");
}

Reel *reel_open(uint8_t *bytes, size_t size, Error *error)
{
    Reel *reel = NEW(Reel);
    reel->bytes = bytes;
    if (!read_file(reel, (Cursor){.at = bytes, .end = bytes + size}, error)) {
        reel_free(reel);
        return NULL;
    }
    return reel;
}

Reel *reel_load(const char *path, Error *error)
{
    size_t size = 0;
    char *bytes = file_read(path, REPLAY_BYTES_MAX, &size, error);
    if (!bytes) {
        return NULL;
    }
    Reel *reel = reel_open((uint8_t *)bytes, size, error);
    if (!reel) {
        error_wrap(error, "%s", path);
    }
    return reel;
}

void reel_free(Reel *reel)
{
    level_release(reel->level);
    free(reel->keyframes);
    free(reel->bytes);
    free(reel);
}

// There must be one.
static void apply_next(Reel *reel, View *events)
{
    Cursor body;
    if (next_frame(&reel->ahead, &body) == CHUNK_KEYFRAME) {
        moment_clear(&reel->moment);
    }
    frame_get(&body, &reel->legend, &reel->moment, events);
}

static bool is_next_frame_due(Cursor *cursor, int32_t tick)
{
    Cursor body;
    return next_frame(cursor, &body) != 0 && frame_tick(&body) <= tick;
}

void reel_seek(Reel *reel, int32_t tick)
{
    int nearest = reel->keyframe_count - 1;
    while (nearest > 0 && reel->keyframes[nearest].tick > tick) {
        nearest--;
    }
    reel->ahead = (Cursor){.at = reel->keyframes[nearest].chunk, .end = reel->ahead.end};

    // A scout keeps one frame in front, so that the frame that is wanted is left unread.
    Cursor scout = reel->ahead;
    is_next_frame_due(&scout, tick);
    while (is_next_frame_due(&scout, tick)) {
        apply_next(reel, NULL);
    }
}

static void show_roster(const Moment *moment, Roster *roster)
{
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        StoredMember seat = moment->seats[player];
        record_clamp(RECORD_SEAT, &seat);
        Member *member = &roster->members[player];
        *member = (Member){.is_present = seat.is_present,
                           .is_bot = seat.is_bot,
                           .is_spectator = seat.is_spectator,
                           .is_away = seat.is_away,
                           .team = seat.team,
                           .score = seat.score};
        memcpy(member->name, moment->names[player], NAME_SIZE);
    }
}

bool reel_next(Reel *reel, Still *still)
{
    Cursor scout = reel->ahead;
    if (!is_next_frame_due(&scout, reel->last_tick)) {
        return false;
    }
    View *view = &still->view;
    view_begin_from(view, &(View){.level = reel->level,
                                  .mode = reel->summary.mode,
                                  .embers = &still->embers,
                                  .viewer = NO_PLAYER});
    apply_next(reel, view);

    const Moment *moment = &reel->moment;
    view->tick = moment->tick;
    view->status = moment->status;
    record_clamp(RECORD_STATUS, &view->status);
    FOR_EACH_BIT (slot, moment->present, SLOT_WORDS) {
        Figure figure = moment->figures[slot];
        if (legend_mend_figure(&reel->legend, &figure)) {
            *view_add_figure(view) = figure;
        }
    }
    still->embers = moment->embers;
    show_roster(moment, &still->roster);
    return true;
}
