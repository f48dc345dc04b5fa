// The picture of a round: a list of layers that turns a view, from the network or from a replay,
// into a frame.
#pragma once

#include "client/layers/state/scene_input.h"

// The canvas must outlive the scene.
Scene *scene_new(Canvas *canvas);
// NULL is allowed.
void scene_free(Scene *scene);

// A view of another level, or of a much earlier tick, starts the picture afresh.
void scene_update(Scene *scene, const SceneInput *input);
// After all the scenes of a split screen have been updated: what one has met, they all know.
void scenes_share(Scene *const *scenes, int count);
// Between frames, and optional: does a slice of what a new level needs, and returns true once none
// is left. Drawing any sooner gives the same picture, but takes several frames' time.
bool scenes_prepare(Scene *const *scenes, int count);
bool scene_is_prepared(const Scene *scene);
// How high its messages stood along the bottom of the canvas, when it was last drawn first.
float scene_foot(const Scene *scene);
// Covers the whole canvas. Draws nothing before the first update.
void scene_draw(const Scene *scene);
// A split screen: each in its pane, under the parts that they share. All have been updated.
void scenes_draw(Scene *const *scenes, int count);
void scene_add_chat(Scene *scene, const ChatLine *line);
// This kind of ghost needs no card to introduce it.
void scene_know_ghost(Scene *scene, int kind);

// A scene starts with every layer. A removed one is neither updated nor drawn, and returns to its
// own place in both orders when added. A hidden one is still updated.
void scene_add_layer(Scene *scene, LayerId layer);
void scene_remove_layer(Scene *scene, LayerId layer);
void scene_hide_layer(Scene *scene, LayerId layer, bool is_hidden);
// Hides all that is not the world, for a screen that puts its own words over the game.
void scene_hide_interface(Scene *scene, bool is_hidden);

// The point of the world under a point of the canvas.
Vec scene_to_world(const Scene *scene, float x, float y);
