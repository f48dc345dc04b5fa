#include "client/net/stream.h"

#include <stdlib.h>

#include "client/net/interpolator.h"
#include "client/net/pacer.h"
#include "client/net/playhead.h"
#include "client/net/predictor.h"

// Commands go in pairs. With no pair to send, a datagram still carries the acknowledgement.
enum { COMMANDS_A_BATCH = 2 };
#define BATCH_WAIT_MAX (30 * MILLISECOND)

struct Stream {
    Level *level;
    ClientStats *stats;
    Micros now, heard_at, sent_at;
    bool takes_commands;
    int unsent;
    Command intent;
    Self self; // From the newest snapshot.

    Pacer pacer;
    Playhead playhead;
    SnapshotReader reader;
    Predictor predictor;
    Interpolator interpolator;
};

Stream *stream_new(const RoundStart *start, Level *level, ClientStats *stats, Micros now)
{
    Stream *stream = NEW(Stream);
    stream->level = level;
    stream->stats = stats;
    stream->now = now;
    Framing framing = {level, start->mode, start->slot_limit, start->interval};
    snapshot_reader_init(&stream->reader, &framing, start->stream);
    interpolator_init(&stream->interpolator);
    return stream;
}

void stream_free(Stream *stream)
{
    if (stream) {
        interpolator_free(&stream->interpolator);
        snapshot_reader_free(&stream->reader);
        level_release(stream->level);
        free(stream);
    }
}

Level *stream_level(const Stream *stream)
{
    return stream->level;
}

static bool has_snapshot(const Stream *stream)
{
    return stream->reader.newest != NO_SNAPSHOT;
}

Micros stream_silence(const Stream *stream)
{
    return has_snapshot(stream) ? stream->now - stream->heard_at : 0;
}

void stream_update(Stream *stream, bool takes_commands, Micros now)
{
    Micros elapsed = now - stream->now;
    stream->now = now;
    if (!stream->takes_commands || predictor_room(&stream->predictor) == 0) {
        pacer_hold(&stream->pacer, now);
    }
    // A snapshot tells of the outcome sooner than the room's state, which a loss can hold up.
    stream->takes_commands = takes_commands && stream->self.has_avatar &&
                             stream_latest(stream)->status.outcome == OUTCOME_NONE;
    pacer_update(&stream->pacer, now);
    playhead_advance(&stream->playhead, elapsed);
    predictor_fade(&stream->predictor, elapsed);
}

static bool reconcile(Stream *stream, const Summary *summary, Error *error)
{
    const Self *self = &summary->self;
    if (self->applied < stream->predictor.applied || self->applied > stream->predictor.newest) {
        return error_set(error, "applied: names a command that is not in flight");
    }
    ClientStats *stats = stream->stats;
    int32_t passed = self->applied - stream->predictor.applied;
    stats->commands_sent += passed;
    stats->commands_applied += passed - (self->skipped - stream->self.skipped);

    int distance =
        predictor_reconcile(&stream->predictor, self->applied, &summary->avatar, stream->level);
    if (distance > 0) {
        stats->corrections++;
        stats->last_correction = distance;
    }
    pacer_adjust(&stream->pacer, self->slack, stream->reader.framing.interval);
    return true;
}

bool stream_receive_snapshot(Stream *stream, const uint8_t *bytes, size_t size, Error *error)
{
    SnapshotReader *reader = &stream->reader;
    int32_t before = reader->newest;
    SnapshotResult result = snapshot_read(reader, bytes, size, error);
    if (result != SNAPSHOT_READ) {
        return result == SNAPSHOT_IGNORED;
    }
    before = before == NO_SNAPSHOT ? reader->newest - 1 : before;
    int interval = reader->framing.interval;
    playhead_note_arrival(&stream->playhead, before * interval, stream->now);
    stream->heard_at = stream->now;
    stream->stats->snapshots++;
    stream->stats->snapshots_lost += reader->newest - before - 1;
    stream->stats->interpolation_ms =
        (int)((ticks_to_micros(interval) + playhead_cushion(&stream->playhead)) / MILLISECOND);

    const Summary *summary = &snapshot_at(reader, reader->newest)->summary;
    bool is_sound = !summary->self.has_avatar || reconcile(stream, summary, error);
    stream->self = summary->self;
    return is_sound;
}

void stream_receive_news(Stream *stream, const News *news)
{
    for (int i = 0; i < news->count && news->stream == stream->reader.stream; i++) {
        interpolator_add_event(&stream->interpolator, &news->events[i], news->tick);
    }
}

int stream_commands_due(const Stream *stream)
{
    int due = stream->takes_commands ? pacer_due(&stream->pacer, stream->now) : 0;
    return min_int(due, predictor_room(&stream->predictor));
}

void stream_intend(Stream *stream, Command command)
{
    stream->intent = command_clamp(command);
}

void stream_command(Stream *stream, Command command)
{
    if (stream_commands_due(stream) == 0) {
        return;
    }
    stream_intend(stream, command);
    // A command that is overdue belongs to the moment when it fell due.
    Micros seen = playhead_time(&stream->playhead, stream->pacer.next_at);
    TimedCommand timed = {stream->intent, (int32_t)((seen * TICK_RATE + SECOND / 2) / SECOND)};
    Event effect;
    if (predictor_apply(&stream->predictor, timed, stream->level, stream->self.viewer, &effect)) {
        interpolator_add_event(&stream->interpolator, &effect, 0);
    }
    pacer_take(&stream->pacer);
    stream->unsent++;
}

bool stream_take_batch(Stream *stream, Packet *packet)
{
    bool is_time =
        stream->unsent >= COMMANDS_A_BATCH || stream->now - stream->sent_at >= BATCH_WAIT_MAX;
    // With the first of a pair given, the second is at most a tick away.
    bool awaits_pair =
        stream->unsent == 1 && stream->now - stream->sent_at < 2 * ticks_to_micros(1);
    if (!has_snapshot(stream) || !is_time || awaits_pair || stream_commands_due(stream) > 0) {
        return false;
    }
    CommandBatch batch;
    batch.stream = stream->reader.stream;
    batch.acknowledged = stream->reader.newest;
    predictor_pending(&stream->predictor, &batch);
    command_batch_write(&batch, packet);
    stream->unsent = 0;
    stream->sent_at = stream->now;
    return true;
}

const View *stream_latest(const Stream *stream)
{
    return has_snapshot(stream) ? &snapshot_at(&stream->reader, stream->reader.newest)->view : NULL;
}

// The others are drawn a little in the past, but oneself from the newest word and beyond it.
static void show_self(Stream *stream, View *view)
{
    const Figure *latest = view_find(stream_latest(stream), view->viewer);
    const Figure *drawn = view_find(view, view->viewer);
    view->avatar = *predictor_avatar(&stream->predictor);
    if (latest && drawn) {
        Figure *figure = &view->figures[drawn - view->figures];
        int share = stream->takes_commands ? pacer_share(&stream->pacer, stream->now) : 0;
        *figure = *latest;
        predictor_show(&stream->predictor, stream->intent, share, stream->level, figure);
    }
}

const View *stream_view(Stream *stream)
{
    if (!has_snapshot(stream)) {
        return NULL;
    }
    View *view = &stream->interpolator.view;
    interpolator_build(&stream->interpolator, &stream->reader,
                       playhead_time(&stream->playhead, stream->now));
    if (view->has_avatar) {
        show_self(stream, view);
    }
    return view;
}
