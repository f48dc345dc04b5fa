// Turns a round into a replay's bytes, frame by frame.
#include <stdlib.h>

#include "common/base/text.h"
#include "protocol/replay/format.h"
#include "protocol/replay/frame.h"

struct ReplayWriter {
    bool has_frames;
    int32_t first_tick, keyframe_tick;
    Bytes body;
    ReplayFrame frame;
};

ReplayWriter *replay_begin(const char *room, int mode, const Level *level, int64_t started_at,
                           Bytes *out)
{
    ReplaySummary summary = {.mode = mode, .started_at = started_at};
    TEXT_COPY(summary.room, room);
    TEXT_COPY(summary.level, level->info.title);
    summary_put(out, &summary);

    ReplayWriter *writer = NEW(ReplayWriter);
    replay_schema_put(&writer->body);
    bytes_put_chunk(out, CHUNK_SCHEMA, &writer->body);
    stored_level_put(&writer->body, level);
    bytes_put_chunk(out, CHUNK_LEVEL, &writer->body);
    return writer;
}

void replay_record(ReplayWriter *writer, const View *whole, const Roster *roster, Bytes *out)
{
    bool is_keyframe = !writer->has_frames || whole->tick - writer->keyframe_tick >= KEYFRAME_TICKS;
    if (!writer->has_frames) {
        writer->has_frames = true;
        writer->first_tick = whole->tick;
    }
    if (is_keyframe) {
        writer->keyframe_tick = whole->tick;
        replay_frame_clear(&writer->frame);
    }
    frame_put(&writer->body, &writer->frame, whole, roster);
    bytes_put_chunk(out, is_keyframe ? CHUNK_KEYFRAME : CHUNK_DELTA, &writer->body);
}

void replay_end(ReplayWriter *writer, Bytes *out)
{
    summary_put_end(out, writer->frame.tick - writer->first_tick);
    free(writer->body.data);
    free(writer);
}
