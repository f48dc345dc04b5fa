// The round on show, live or replayed: it feeds each view to the scene, the audio and rumble.
#pragma once

#include "client/audio/shared_audio.h"
#include "client/layers/scene.h"
#include "client/play/membership.h"
#include "client/play/player_input.h"

enum { CHAT_LINES_KEPT = 16 };

// What one local player sees, hears and does.
typedef struct {
    Scene *scene;
    GameAudio game_audio;
    Dread felt_dread;
    PlayerInput player_input;
} LocalView;

typedef struct {
    LocalView views[SEATS_MAX]; // By seat.
    int panes[SEATS_MAX];       // The seats that are on show.
    int pane_count;
    SharedAudio shared_audio;
    Membership membership;

    bool has_view; // There is something to draw; these two come from the first pane's last view.
    Status status;
    int viewer;
    bool is_loading; // A new level is not yet ready to be drawn.

    uint64_t muted;                 // A bit for each player number.
    ChatLine chat[CHAT_LINES_KEPT]; // Oldest first.
    int chat_count;
    bool has_shown_motd;
    char draft[CHAT_SIZE]; // The line being written,
    bool shows_draft;      // and whether it is the scene that shows it.
    // The `since` of the screen on which it was last being typed, or 0: the next screen carries on.
    Micros draft_screen;
} Playfield;

// Forgets the picture, the chat and who was muted, on leaving a room or a replay.
void playfield_reset(Context *context);
// For a player who has just joined.
void playfield_reset_view(Context *context, int seat);
void playfield_free(Playfield *field);
// One frame in a room: sends the commands that are due, takes in chat, and shows the views.
void playfield_update(Context *context);
// One view, on the whole canvas.
void playfield_show(Context *context, const View *view, const Roster *roster, float seconds);
void playfield_draw(const Playfield *field);
// How much of the bottom of the canvas its messages take up.
float playfield_foot(const Playfield *field);

// `place` is on the couch.
const LocalView *playfield_view(const Context *context, int place);
// What the player aims with, which decides the names of the controls that they are shown.
Device playfield_device_of(const Context *context, int place);
// The same, for whoever is working the menus.
Device playfield_device(const Context *context);
bool playfield_has_crosshair(const Context *context);
