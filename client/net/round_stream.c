#include "client/net/round_stream.h"

#include <stdlib.h>

#include "client/net/command_clock.h"
#include "client/net/interpolation_clock.h"
#include "client/net/interpolator.h"
#include "client/net/predictor.h"

// Commands go in pairs. With no pair to send, a datagram still carries the acknowledgement.
enum { COMMANDS_A_BATCH = 2 };
#define BATCH_WAIT_MAX (30 * MILLISECOND)
// A link that has lost one snapshot is likely to lose more.
#define LOSS_MEMORY (30 * SECOND)

struct RoundStream {
    Level *level;
    ClientStats *stats;
    Micros now, heard_at, sent_at;
    Micros lossy_until;
    bool takes_commands;
    int unsent;
    Command intent;
    CommandAck self; // From the newest snapshot.

    CommandClock command_clock;
    InterpolationClock interpolation_clock;
    SnapshotReader reader;
    Predictor predictor;
    Interpolator interpolator;
};

RoundStream *stream_new(const RoundStart *start, Level *level, ClientStats *stats, Micros now)
{
    RoundStream *stream = NEW(RoundStream);
    stream->level = level;
    stream->stats = stats;
    stream->now = now;
    RoundParams params = {level, start->mode, start->slot_limit, start->interval};
    snapshot_reader_init(&stream->reader, &params, start->stream);
    interpolator_init(&stream->interpolator);
    return stream;
}

void stream_free(RoundStream *stream)
{
    if (stream) {
        interpolator_free(&stream->interpolator);
        snapshot_reader_free(&stream->reader);
        level_release(stream->level);
        free(stream);
    }
}

void stream_skim(RoundStream *stream)
{
    stream->reader.is_skimming = true;
}

Level *stream_level(const RoundStream *stream)
{
    return stream->level;
}

static bool has_snapshot(const RoundStream *stream)
{
    return stream->reader.newest != NO_SNAPSHOT;
}

Micros stream_silence(const RoundStream *stream)
{
    return has_snapshot(stream) ? stream->now - stream->heard_at : 0;
}

// Among thousands of clients in one process, each finds its memory gone from the caches. This
// arrives while the socket is read.
static void prefetch(const RoundStream *stream)
{
    const SnapshotReader *reader = &stream->reader;
    memory_prefetch(&stream->interpolation_clock, sizeof(InterpolationClock));
    memory_prefetch(&reader->spare, sizeof(Snapshot));
    for (int32_t number = max_int(reader->newest - 1, 0); number <= reader->newest + 1; number++) {
        memory_prefetch(&reader->ring[number % SNAPSHOT_HISTORY], sizeof(Snapshot));
    }
    predictor_prefetch(&stream->predictor);
}

void stream_update(RoundStream *stream, bool takes_commands, Micros now)
{
    prefetch(stream);
    Micros elapsed = now - stream->now;
    stream->now = now;
    if (!stream->takes_commands || predictor_room(&stream->predictor) == 0) {
        command_clock_hold(&stream->command_clock, now);
    }
    // A snapshot tells of the outcome sooner than the room's state, which a loss can hold up.
    stream->takes_commands = takes_commands && stream->self.has_avatar &&
                             stream_latest(stream)->status.outcome == OUTCOME_NONE;
    command_clock_update(&stream->command_clock, now);
    interpolation_clock_advance(&stream->interpolation_clock, elapsed);
    predictor_fade(&stream->predictor, elapsed);
}

static bool reconcile(RoundStream *stream, const PlayerSnapshot *summary, Error *error)
{
    const CommandAck *self = &summary->ack;
    if (self->applied < stream->predictor.applied || self->applied > stream->predictor.newest) {
        return error_set(error, "applied: names a command that is not in flight");
    }
    ClientStats *stats = stream->stats;
    int32_t passed = self->applied - stream->predictor.applied;
    stats->commands_sent += passed;
    stats->commands_applied += passed - (self->skipped - stream->self.skipped);

    int distance = predictor_reconcile(&stream->predictor, self->applied, &summary->avatar,
                                       stream->reader.params.level);
    if (distance > 0) {
        stats->corrections++;
        stats->last_correction = distance;
    }
    command_clock_adjust(&stream->command_clock, self->slack, stream->reader.params.interval);
    return true;
}

bool stream_receive_snapshot(RoundStream *stream, const uint8_t *bytes, size_t size, Error *error)
{
    SnapshotReader *reader = &stream->reader;
    int32_t before = reader->newest;
    SnapshotResult result = snapshot_read(reader, bytes, size, error);
    if (before != NO_SNAPSHOT && reader->newest != before + 1) {
        stream->lossy_until = stream->now + LOSS_MEMORY;
    }
    if (result != SNAPSHOT_READ) {
        return result == SNAPSHOT_IGNORED;
    }
    before = before == NO_SNAPSHOT ? reader->newest - 1 : before;
    int interval = reader->params.interval;
    interpolation_clock_note_arrival(&stream->interpolation_clock, before * interval, stream->now);
    stream->heard_at = stream->now;
    stream->stats->snapshots++;
    stream->stats->snapshots_lost += reader->newest - before - 1;
    stream->stats->interpolation_ms =
        (int)((ticks_to_micros(interval) +
               interpolation_clock_cushion(&stream->interpolation_clock)) /
              MILLISECOND);

    const PlayerSnapshot *summary = &snapshot_at(reader, reader->newest)->summary;
    bool is_sound = !summary->ack.has_avatar || reconcile(stream, summary, error);
    stream->self = summary->ack;
    return is_sound;
}

void stream_receive_reliable_events(RoundStream *stream, const EventBatch *event_batch)
{
    for (int i = 0; i < event_batch->count && event_batch->stream == stream->reader.stream; i++) {
        interpolator_add_event(&stream->interpolator, &event_batch->events[i], event_batch->tick);
    }
}

int stream_commands_due(const RoundStream *stream)
{
    int due = stream->takes_commands ? command_clock_due(&stream->command_clock, stream->now) : 0;
    return min_int(due, predictor_room(&stream->predictor));
}

void stream_intend(RoundStream *stream, Command command)
{
    stream->intent = command_clamp(command);
}

void stream_command(RoundStream *stream, Command command)
{
    if (stream_commands_due(stream) == 0) {
        return;
    }
    stream_intend(stream, command);
    // A command that is overdue belongs to the moment when it fell due.
    Micros seen =
        interpolation_clock_time(&stream->interpolation_clock, stream->command_clock.next_at);
    TimedCommand timed = {stream->intent, (int32_t)((seen * TICK_RATE + SECOND / 2) / SECOND)};
    Event effect;
    if (predictor_apply(&stream->predictor, timed, stream->reader.params.level, stream->self.viewer,
                        &effect)) {
        interpolator_add_event(&stream->interpolator, &effect, 0);
    }
    command_clock_take(&stream->command_clock);
    stream->unsent++;
}

bool stream_take_batch(RoundStream *stream, Packet *packet)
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
    batch.is_link_clean = stream->now >= stream->lossy_until;
    predictor_pending(&stream->predictor, &batch);
    command_batch_write(&batch, packet);
    stream->unsent = 0;
    stream->sent_at = stream->now;
    return true;
}

const View *stream_latest(const RoundStream *stream)
{
    return has_snapshot(stream) ? &snapshot_at(&stream->reader, stream->reader.newest)->view : NULL;
}

// The others are drawn a little in the past, but oneself from the newest word and beyond it.
static void show_self(RoundStream *stream, View *view)
{
    const EntityState *latest = view_find(stream_latest(stream), view->viewer);
    const EntityState *drawn = view_find(view, view->viewer);
    view->avatar = *predictor_avatar(&stream->predictor);
    if (latest && drawn) {
        EntityState *entity = &view->entities[drawn - view->entities];
        int share =
            stream->takes_commands ? command_clock_share(&stream->command_clock, stream->now) : 0;
        *entity = *latest;
        predictor_show(&stream->predictor, stream->intent, share, stream->reader.params.level,
                       entity);
    }
}

const View *stream_view(RoundStream *stream)
{
    if (!has_snapshot(stream)) {
        return NULL;
    }
    View *view = &stream->interpolator.view;
    interpolator_build(&stream->interpolator, &stream->reader,
                       interpolation_clock_time(&stream->interpolation_clock, stream->now));
    if (view->has_avatar) {
        show_self(stream, view);
    }
    return view;
}
