// What the layers that lie over the world keep between frames.
#pragma once

#include "client/layers/state/pane.h"
#include "client/layers/state/scene_input.h"

enum { LAYOUT_BOXES_MAX = 128 };

// What the interface has covered so far in the frame being drawn.
typedef struct {
    Box boxes[LAYOUT_BOXES_MAX];
    int count;
    // The whole picture's viewport. A pane or an anchored part has another, and is converted.
    SDL_Rect viewport;
    float scale;
    const Scene *scenes[PANES_MAX]; // All that share the picture.
    int scene_count;
    bool is_in_pane; // Just now.
    float foot;      // How high the messages along the bottom of the canvas are stacked.
} Layout;

typedef struct {
    float opacity[ROOM_PLAYERS_MAX];
} NameTags;

typedef struct {
    float scores[TEAM_COUNT]; // Counting up to the true ones.
    float lit[TEAM_COUNT];    // Each side's share of the lanterns, likewise.
    float lantern_pulse;      // Seconds left of the icon's leap.
    float heart_pulse;
    int hearts;
    float oil; // The lamp's, from 0 to 1, without the steps.
    float oil_pulse;
    float charm_pulses[CHARM_COUNT];
    int captures[ROOM_PLAYERS_MAX], downs[ROOM_PLAYERS_MAX];
} Hud;

typedef struct {
    int remark;
    float remark_seconds; // Left.
    char text[512];       // What is on screen, with the player's bindings filled in.
    float opacity;
    bool is_raised; // The viewer is at the foot of the canvas, so the speech is at its head.
} Speech;

// The level's floor plan, as a texture.
typedef struct MapPicture MapPicture;

typedef struct {
    int lantern;   // Its slot.
    float seconds; // Until it would go out.
} Snuffing;

typedef struct {
    float trail; // The boss's health, from 0 to 1, catching up with the truth.
    int card_kind;
    bool is_card_of_elder;
    float card_seconds; // Left.
    int last_blow;      // 1 + the kind of ghost that last hit the viewer, or 0.
} Foes;

enum { FEED_LINES = 4 };

typedef struct {
    const char *icon;
    char subject[NAME_SIZE];
    Colour colour; // The subject's.
    char rest[2 * NAME_SIZE];
    float seconds; // Left.
} FeedLine;

typedef struct {
    FeedLine lines[FEED_LINES]; // Newest first.
} FeedLines;

enum { CHAT_LINES_SHOWN = 16 };

typedef struct {
    ChatLine lines[CHAT_LINES_SHOWN]; // Newest first.
    float seconds[CHAT_LINES_SHOWN];  // Until each fades. All return while the player types.
    int count;
    bool is_typing;
    char typed[2 * CHAT_SIZE]; // With an input method's draft.
} Chat;

enum { GRAPH_SAMPLES = 120 };

typedef struct {
    float frame_ms;
    float round_trip_ms;
    bool has_loss; // A snapshot went missing, or prediction was corrected.
} GraphSample;

typedef struct {
    GraphSample samples[GRAPH_SAMPLES];
    int next;
    bool has_stats;
    ClientStats stats;

    // The printed numbers change once a second, so that they can be read.
    float seconds;
    int frames;
    ClientStats second_ago;
    char lines[4][64];
} Graph;
