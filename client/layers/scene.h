// The picture of a round: a list of layers that turns a view, from the network or from a replay,
// into a frame.
#pragma once

#include "client/net/client.h"
#include "common/view/roster.h"

typedef struct Canvas Canvas;
typedef struct Scene Scene;

typedef enum {
    LAYER_CAMERA,
    LAYER_FLOOR,
    LAYER_WALLS,
    LAYER_LIGHT,
    LAYER_EMBERS,
    LAYER_OBJECTS,
    LAYER_REHEARSAL, // The scene adds and removes this one itself.
    LAYER_PARTICLES,
    LAYER_NAME_TAGS,
    LAYER_POINTERS,
    LAYER_HUD,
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
    const char *move, *aim, *attack, *dash, *use;
} BindingLabels;

// All that one frame is made from. The scene copies what it needs.
// Only `view` is required.
typedef struct {
    const View *view; // Its events are played once, by this update.
    const Roster *roster;
    float seconds; // Since the last update. 0 holds the picture still.
    bool is_motion_reduced;
    BindingLabels bindings;

    bool has_pointer; // The player aims with the mouse, which is at:
    float pointer_x, pointer_y;

    const char *typing; // The chat line being typed; NULL while the chat is closed.
    uint64_t muted;     // A bit for each player number.

    const ClientStats *stats; // NULL in a replay.
} SceneInput;

// The canvas must outlive the scene.
Scene *scene_new(Canvas *canvas);
// NULL is allowed.
void scene_free(Scene *scene);

// A view of another level, or of a much earlier tick, starts the picture afresh.
void scene_update(Scene *scene, const SceneInput *input);
// Covers the whole canvas. Draws nothing before the first update.
void scene_draw(const Scene *scene);
void scene_add_chat(Scene *scene, const ChatLine *line);

// A scene starts with every layer. A removed one is neither updated nor drawn, and returns to its
// own place in both orders when added. A hidden one is still updated.
void scene_add_layer(Scene *scene, LayerId layer);
void scene_remove_layer(Scene *scene, LayerId layer);
void scene_hide_layer(Scene *scene, LayerId layer, bool is_hidden);
// Hides all that is not the world, for a screen that puts its own words over the game.
void scene_hide_interface(Scene *scene, bool is_hidden);

// The point of the world under a point of the canvas.
Vec scene_to_world(const Scene *scene, float x, float y);

// Calls `visit` with the name of each image that a scene may draw.
void scene_list_art(void (*visit)(void *context, const char *name), void *context);
