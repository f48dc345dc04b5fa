// The HUD layer: the strip along the top, and alerts of how the round stands for the viewer.
#pragma once

#include "client/layers/scene.h"

typedef struct {
    float scores[TEAM_COUNT]; // Counting up to the true ones.
    float lit[TEAM_COUNT];    // Each side's share of the lanterns, likewise.
    float lantern_pulse;      // Seconds left of the icon's leap.
    float heart_pulse;
    int hearts;
} Hud;

void hud_update(Scene *scene, const SceneInput *input);
void hud_draw(const Scene *scene);
