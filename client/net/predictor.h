// The player's own avatar, run ahead of the server. Each command is applied at once and kept; when
// the server's avatar differs from what was predicted, the later commands are redone on top of it.
#pragma once

#include "common/avatar/avatar.h"
#include "common/base/micros.h"
#include "common/view/event.h"
#include "protocol/messages/commands.h"

enum { PREDICTOR_LOG_SIZE = BATCH_COMMANDS_MAX + 1 };

// Zeroed, it waits for its first word from the server.
typedef struct {
    bool is_started;
    int32_t newest;  // The number of the last command given.
    int32_t applied; // And of the last that the server has applied.
    struct {
        TimedCommand timed;
        Avatar after;
    } log[PREDICTOR_LOG_SIZE];

    // Where the avatar is drawn from where it is, while a correction fades.
    float error_x, error_y;
} Predictor;

// Starts fetching what the next snapshot and the next pair of commands will need.
void predictor_prefetch(const Predictor *predictor);
const Avatar *predictor_avatar(const Predictor *predictor);
// How many more commands can be kept before the server must catch up.
int predictor_room(const Predictor *predictor);

// Returns true, with the event, if the command set off something to be seen and heard. Redoing a
// command never does, so each effect plays once.
bool predictor_apply(Predictor *predictor, TimedCommand timed, const Level *level, int player,
                     Event *effect);
// Returns how far the avatar had to be moved. `applied` must be from the last one to the newest.
int predictor_reconcile(Predictor *predictor, int32_t applied, const Avatar *truth,
                        const Level *level);
void predictor_fade(Predictor *predictor, Micros elapsed);

// Shows the avatar `share` / BLEND_WHOLE of the way through a tick of `intent`.
void predictor_show(const Predictor *predictor, Command intent, int share, const Level *level,
                    EntityState *entity);
// Fills in the commands that the server has not yet applied.
void predictor_pending(const Predictor *predictor, CommandBatch *batch);
