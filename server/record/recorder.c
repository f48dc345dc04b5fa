#include "server/record/recorder.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/date.h"
#include "protocol/replay/replay.h"
#include "server/record/archive.h"
#include "server/thread/worker.h"

enum {
    BATCH_TICKS = TICK_RATE, // So a crash loses about a second.
    BACKLOG_BYTES_MAX = 32 * 1024 * 1024,
};

typedef struct {
    Recorder *recorder;
    atomic_bool has_failed;

    // The tick's own.
    ReplayWriter *writer;
    Bytes batch;
    int32_t batch_tick;
    bool has_frames;

    ArchiveFile file; // The thread's own, once the first batch has been sent.
} Recording;

typedef struct {
    Recording *recording;
    Bytes batch;
    bool is_last; // The thread then frees the recording.
} Job;

struct Recorder {
    Log log;
    atomic_bool has_warned;
    atomic_size_t backlog;
    Worker worker;
    Archive archive; // The worker's own.
};

static void give_up(Recording *recording, const char *cause)
{
    recording->has_failed = true;
    if (!atomic_exchange(&recording->recorder->has_warned, true)) {
        log_write(&recording->recorder->log, LOG_WARNING,
                  "a replay was cut short, and the game goes on: %s", cause);
    }
}

static void do_job(void *context)
{
    Job *job = context;
    Recording *recording = job->recording;
    Recorder *recorder = recording->recorder;
    Error error;
    if (job->batch.size > 0 && !recording->has_failed &&
        !archive_append(&recorder->archive, &recording->file, job->batch.data, job->batch.size,
                        &error)) {
        give_up(recording, error.text);
    }
    if (job->is_last) {
        if (!recording->has_failed && recording->has_frames) {
            recorder->has_warned = false; // The trouble is over, so the next is news.
        }
        archive_close(&recorder->archive, &recording->file);
        free(recording);
    }
    recorder->backlog -= job->batch.capacity;
    free(job->batch.data);
    free(job);
}

static void send_batch(Recording *recording, bool is_last)
{
    Recorder *recorder = recording->recorder;
    Job *job = NEW(Job);
    *job = (Job){.recording = recording, .batch = recording->batch, .is_last = is_last};
    recording->batch = (Bytes){0};
    if (atomic_fetch_add(&recorder->backlog, job->batch.capacity) > BACKLOG_BYTES_MAX) {
        give_up(recording, "the disk is not keeping up");
    }
    task_queue_post(recorder->worker.tasks, do_job, job);
}

Recorder *recorder_new(const char *folder, int64_t bytes_max, const Log *log)
{
    Recorder *recorder = NEW(Recorder);
    recorder->log = *log;
    recorder->archive.folder = path_of(folder);
    recorder->archive.bytes_max = bytes_max;
    worker_start(&recorder->worker, "gloam-replays");
    return recorder;
}

void recorder_free(Recorder *recorder)
{
    if (!recorder) {
        return;
    }
    worker_stop(&recorder->worker);
    free(recorder);
}

void *recorder_begin(void *recorder, const char *room, int mode, const Level *level)
{
    if (!recorder) {
        return NULL;
    }
    Recording *recording = NEW(Recording);
    recording->recorder = recorder;
    TEXT_COPY(recording->file.room, room);
    recording->file.started_at = date_now();
    recording->writer =
        replay_begin(room, mode, level, recording->file.started_at, &recording->batch);
    return recording;
}

void recorder_record(void *context, const View *whole, const Roster *roster)
{
    Recording *recording = context;
    if (recording->has_failed) {
        return;
    }
    replay_record(recording->writer, whole, roster, &recording->batch);
    if (!recording->has_frames || whole->tick - recording->batch_tick >= BATCH_TICKS) {
        recording->has_frames = true;
        recording->batch_tick = whole->tick;
        send_batch(recording, false);
    }
}

void recorder_end(void *context)
{
    Recording *recording = context;
    replay_end(recording->writer, &recording->batch);
    if (!recording->has_frames) {
        recording->batch.size = 0; // A round that never ran leaves no file.
    }
    send_batch(recording, true);
}
