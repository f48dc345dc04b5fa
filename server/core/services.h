// What the game server asks of its host. None of it may block, and any function may be NULL.
#pragma once

#include "common/base/error.h"
#include "common/view/view.h"
#include "protocol/messages/room.h"
#include "protocol/seal/player_key.h"
#include "protocol/transport/invite.h"
#include "server/core/saved_run.h"

// Names a session across a wait. It is never used again, so a late answer is harmless.
typedef uint64_t SessionId;

// Asks for a table, and first saves a game's row if it names a game. A game is saved many times,
// perhaps in different tables; it has one row, and the last save wins. The host fills in the day.
typedef struct {
    SessionId session; // Who waits for the answer, or 0.
    ScoreKey key;
    uint64_t game; // Random, so that servers can share a database; 0 only to read.
    ScoreRow row;
    PlayerKey player; // Whose row it is, or who asks.
    bool is_signed;   // The player has just chosen the initials.
} ScoreJob;

typedef struct {
    char room[NAME_SIZE], name[NAME_SIZE], text[CHAT_SIZE];
    PlayerKey key;
    Address address;
} ChatRecord;

typedef struct {
    void *context;
    bool is_meeting_point;
    // Whether a newcomer needs no invite, or holds it. `secret` is NULL if they showed none.
    bool (*admits)(void *context, const PeerInfo *peer, const InviteSecret *secret);
    // Answered later, through `server_scores_done`. After a failure the host goes on trying to
    // save.
    void (*scores)(void *context, const ScoreJob *job);
    // Done in the order asked, and answered later through `server_run_done`.
    void (*runs)(void *context, const RunJob *job);
    void (*log_chat)(void *context, const ChatRecord *record);
    void (*persons_changed)(void *context); // Time to save `server_unsaved_persons`.
    void (*command_waits)(void *context);   // For `server_take_command`.
    int64_t (*date)(void);                  // In seconds since 1970.
    int32_t (*today)(void);                 // In UTC days since 1970.
    // Returns a recording for the two functions below, or NULL to leave the round unrecorded.
    void *(*record_begin)(void *context, const char *room, int mode, const Level *level);
    void (*record)(void *recording, const View *whole, const Roster *roster);
    void (*record_end)(void *recording);
} Services;

typedef struct Server Server;

// The answer to a ScoreJob: its table, or NULL and why not.
void server_scores_done(Server *server, const ScoreJob *job, const ScoreTable *table,
                        const Error *failure);
// The answer to a RunJob. `failure` is for RUN_JOB_FAILED, and names the file.
void server_run_done(Server *server, const RunJob *job, const Error *failure);
