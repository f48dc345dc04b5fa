// A player's commands, between arriving and being applied: each once, in order, one a tick.
//
// A tick without a command earns credit, which late commands spend to catch up. So loss causes no
// misprediction, yet nobody ever has more commands applied than ticks have passed.
#pragma once

#include "common/base/limits.h"
#include "protocol/messages/commands.h"

enum { INPUT_QUEUE_SIZE = 64, CREDIT_MAX = MS_TO_TICKS(250), COMMANDS_A_TICK_MAX = 4 };

// Zeroed, it is ready for a new stream.
typedef struct {
    int32_t received; // The number of the newest command.
    int32_t applied;  // The number of the last one taken out.
    int32_t skipped;
    int credit;
    bool is_flowing; // Credit is earned only from the first command after a start or a pause.
    bool has_slack;
    int slack;
    TimedCommand ring[INPUT_QUEUE_SIZE];
} InputQueue;

// Takes the batch's commands that are new. `tick` is the round's present one.
void input_receive(InputQueue *queue, const CommandBatch *batch, int32_t tick);
// Fills `due`, which has room for COMMANDS_A_TICK_MAX, with what to apply in this tick.
int input_take(InputQueue *queue, int32_t tick, TimedCommand *due);
void input_pause(InputQueue *queue);

// How many ticks early the latest command was since the last call; negative if it was late.
int input_report_slack(InputQueue *queue);
