// What the game server asks of its host. None of it may block, and any function may be NULL.
#pragma once

#include "common/base/error.h"
#include "common/view/view.h"
#include "protocol/link/link.h"
#include "protocol/messages/room.h"

// Names a session across a wait. It is never used again, so a late answer is harmless.
typedef uint64_t SessionId;

// Asks for a table, and with `has_row` first saves a row in it. The host fills in the day.
typedef struct {
    SessionId session;
    int mode;
    int team_size;
    bool has_row;
    ScoreRow row;
} ScoreJob;

typedef struct {
    void *context;
    // Fills `why` with words for the player.
    bool (*is_banned)(void *context, Address address, Error *why);
    // Answered later, through `server_scores_done`.
    void (*scores)(void *context, const ScoreJob *job);
    // Returns a recording for the two functions below, or NULL to leave the round unrecorded.
    void *(*record_begin)(void *context, const char *room, int mode, const Level *level);
    void (*record)(void *recording, const View *whole, const Roster *roster);
    void (*record_end)(void *recording);
} Services;
