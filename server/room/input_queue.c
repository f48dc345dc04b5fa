#include "server/room/input_queue.h"

// After an outage a client's stale commands arrive all at once. Played out, they would leave the
// player acting in the past for a long time.
enum { BACKLOG_MAX = MS_TO_TICKS(400), BACKLOG_KEPT = 2 };
_Static_assert(BACKLOG_MAX + CREDIT_MAX < INPUT_QUEUE_SIZE, "only stale commands are overwritten");

static int backlog(const InputQueue *queue)
{
    return queue->received - queue->applied - queue->credit;
}

void input_receive(InputQueue *queue, const CommandBatch *batch, int32_t tick)
{
    int64_t first = codec_widen(batch->first, BATCH_COUNTER_BITS, queue->received);
    for (int64_t i = queue->received + 1 - first; i >= 0 && i < batch->count; i++) {
        if (queue->received == COMMAND_NUMBER_MAX) {
            break;
        }
        TimedCommand *timed = &queue->ring[++queue->received % INPUT_QUEUE_SIZE];
        *timed = batch->commands[i];
        timed->seen_tick = (int32_t)codec_widen(timed->seen_tick, BATCH_COUNTER_BITS, tick);
        queue->is_flowing = true;
    }
    if (backlog(queue) > BACKLOG_MAX) {
        int stale = backlog(queue) - BACKLOG_KEPT;
        queue->applied += stale;
        queue->skipped += stale;
    }
}

int input_take(InputQueue *queue, int32_t tick, TimedCommand *due)
{
    if (!queue->is_flowing) {
        return 0;
    }
    int count = 0;
    queue->credit++;
    for (; count < COMMANDS_A_TICK_MAX && queue->credit > 0 && queue->applied < queue->received;
         queue->credit--) {
        due[count++] = queue->ring[++queue->applied % INPUT_QUEUE_SIZE];
    }
    if (queue->credit > CREDIT_MAX) {
        // Time goes on for a silent player, or withholding commands would hold a pose for ever.
        queue->credit = CREDIT_MAX;
        int aim = queue->ring[queue->applied % INPUT_QUEUE_SIZE].command.aim;
        due[count++] = (TimedCommand){{.aim = aim}, tick};
    }
    queue->slack = queue->has_slack ? min_int(queue->slack, backlog(queue)) : backlog(queue);
    queue->has_slack = true;
    return count;
}

void input_pause(InputQueue *queue)
{
    queue->is_flowing = false;
    queue->credit = 0;
}

int input_report_slack(InputQueue *queue)
{
    int slack = queue->has_slack ? queue->slack : 0;
    queue->has_slack = false;
    return slack;
}
