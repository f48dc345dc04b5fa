// The Keeper's layer: its speech or lesson, the mission, and the prompt to use what is at hand.
#pragma once

#include "client/layers/scene.h"

typedef struct {
    int remark;
    float remark_seconds; // Left.
    char text[512];       // What is on screen, with the player's bindings filled in.
    float opacity;
    bool is_raised; // The viewer is at the foot of the canvas, so the speech is at its head.
} Speech;

void keeper_layer_update(Scene *scene, const SceneInput *input);
void keeper_layer_draw(const Scene *scene);
