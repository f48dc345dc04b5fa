// What a scene is told each frame, and the names of its layers.
#pragma once

#include "client/net/client.h"
#include "common/view/roster.h"

typedef struct Canvas Canvas;
typedef struct Scene Scene;

typedef enum {
    LAYER_CAMERA,
    LAYER_MAZE,
    LAYER_LIGHT,
    LAYER_EXPLORED,
    LAYER_SCENERY,
    LAYER_EMBERS,
    LAYER_OBJECTS,
    LAYER_PREWARM, // The scene adds and removes this one itself.
    LAYER_PARTICLES,
    LAYER_FIGHTERS, // Threats and the viewer, which nothing in the world may cover.
    LAYER_FRIGHT,   // These two are for Haunt, and the scene adds and removes them too.
    LAYER_LESSON,
    LAYER_NAME_TAGS,
    LAYER_POINTERS,
    LAYER_HUD,
    LAYER_FOES,
    LAYER_ALERTS,
    LAYER_KEEPER, // The mission, the lesson and what the Keeper says.
    LAYER_MINIMAP,
    LAYER_FEED,
    LAYER_CHAT,
    LAYER_SCOREBOARD, // Starts hidden.
    LAYER_GRAPH,      // Starts hidden.
    LAYER_CROSSHAIR,
    LAYER_COUNT,
} LayerId;

// What the player's bindings are called, such as "W A S D" or "Left click". NULL for unbound.
typedef struct {
    const char *move, *aim, *attack, *dash, *use, *shutter, *ping;
} BindingLabels;

// All that one frame is made from. The scene copies what it needs.
// Only `view` is required.
typedef struct {
    const View *view; // Its events are played once, by this update.
    const Roster *roster;
    int pane, pane_count; // Of a split screen.
    float seconds;        // Since the last update. 0 holds the picture still.
    bool is_motion_reduced;
    int brightness;  // From -50 to 50; 0 is the picture as it was made.
    int text_growth; // By what percentage the player wants sentences larger.
    bool is_colour_blind;
    BindingLabels bindings;

    bool has_pointer; // The player aims with the mouse, which is at:
    float pointer_x, pointer_y;

    const char *typing; // The chat line being typed; NULL while the chat is closed.
    uint64_t muted;     // A bit for each player number.

    const ClientStats *stats; // NULL in a replay.
} SceneInput;
