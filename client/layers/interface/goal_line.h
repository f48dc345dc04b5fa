// What a stage of the Long Night asks of the team just now, in a line, and what is in their way.
#pragma once

#include "client/layers/state/scene_state.h"

// Among the alerts, as near to `top` as there is room.
void goal_line_draw_shared(const Scene *scene, float top);
// What is asked of this player in particular.
void goal_line_draw(const Scene *scene, float top);

// What the strip counts: lanterns, or else whatever the stage's goal is about.
typedef struct {
    const char *icon; // NULL against a boss, whose own bar tells how the stage is going.
    int done, total;
    bool is_walk; // It is told as the steps that are left.
} Task;

Task goal_line_task(const View *view);
