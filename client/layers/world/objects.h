// The objects layer: every figure in view, animated, masked by the dark and drawn back to front.
#pragma once

#include "client/engine/geometry.h"
#include "client/layers/scene.h"

// A figure, with what the screen remembers of it from frame to frame.
typedef struct {
    Figure figure;
    unsigned frame; // When it was last in the view.
    Point at;       // On the canvas.
    float opacity;  // 0 while it is in the dark.
    float age;      // Seconds in its present state.
    float progress; // The figure's, from 0 to 1, without the steps.
    float stride;   // Tiles travelled.
    float roll;     // The same, but signed: how far a ball has turned.
    float flash;    // Seconds for which it stays white.
    bool is_facing_left;
} Actor;

typedef struct {
    Actor actors[SLOTS_MAX];       // By slot.
    const Actor *shown[SLOTS_MAX]; // Back to front.
    int shown_count;
    unsigned frame;
} Cast;

void objects_update(Scene *scene, const SceneInput *input);
void objects_draw(const Scene *scene);

// How solidly the figure in a slot is drawn: 0 if it is absent, off the canvas or in the dark.
float cast_opacity(const Cast *cast, int slot);
// Any slot is safe.
void cast_flash(Cast *cast, int slot);
