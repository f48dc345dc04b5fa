// What the screens share: the services, the player's profile and their stay on a server. What only
// one screen needs is private to that screen's file.
#pragma once

#include "client/audio/sounds.h"
#include "client/cutscene/cutscene.h"
#include "client/engine/resources.h"
#include "client/net/key_ring.h"
#include "client/play/client_session.h"
#include "client/play/launch.h"
#include "client/play/level_watch.h"
#include "client/play/local_players.h"
#include "client/play/notices.h"
#include "client/play/playfield.h"
#include "client/play/profile_sync.h"
#include "client/play/progress.h"
#include "common/defs/mode.h"
#include "protocol/messages/level_card.h"

typedef enum { CUTSCENE_INTRO, CUTSCENE_ENDING, CUTSCENE_DAWN, CUTSCENE_COUNT } CutsceneId;

enum { NO_SIGNAL = -1 };

// The game that the player last chose, alone or for a room.
typedef struct {
    int mode;
    int stages[MODE_COUNT]; // Past those that are open come the levels outside the order.
    LevelCard card;         // Of the level last shown.
    int fill_to[MODE_COUNT];
    int bot_skill;
    int difficulty;
    bool reopens; // The title leads straight on to it.
} GameSetup;

// What the top screen knows of itself. The stack fills it in.
typedef struct {
    void *state;  // Its own, which no other screen sees.
    Micros since; // When its widgets arrived, or will.
    bool is_over_round, shows_hud, steers, takes_joins;
    int signal;   // Raised and not yet followed, or NO_SIGNAL.
    bool is_busy; // This frame, it has work that the next frame should not keep waiting.
} TopScreen;

struct Context {
    Canvas *canvas;
    Audio *audio;
    Input input;
    Ui ui;
    Notices notices;

    Resources resources;
    Cutscene *cutscenes[CUTSCENE_COUNT]; // NULL if it failed to load.
    Catalogue *catalogue;                // The stock levels and the player's; NULL likewise.

    Launch launch; // What the command line asked for and has not yet been given.
    Profile profile;
    ProfileSync profile_sync;
    Progress progress;
    KeyRing keys;
    GameSetup setup;
    LevelWatch level_watch;
    Path replay; // The file to watch.
    Couch couch;
    ClientSession session;
    Playfield playfield;

    TopScreen screen;
    Micros now;
    float seconds; // Since the last update.
    bool shows_graph;
    bool searches_lan; // Tests must not broadcast.
    bool is_quitting;
};

// Reads the profile into a zeroed context, which then needs its canvas. The launch's strings must
// outlive it.
void context_open(Context *context, const Launch *launch, Micros now);
void context_close(Context *context);

// Saves the player's changes, and takes up those of any other client, a moment later.
void context_sync_profile(Context *context);
// Of the first player.
const char *context_player_name(const Context *context);
Path context_key_path(const Context *context);
// Seconds since the top screen's widgets arrived; negative until then.
float context_screen_age(const Context *context);
