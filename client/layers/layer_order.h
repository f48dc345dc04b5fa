// Which layers a scene updates and draws, and in what order.
#pragma once

#include "client/layers/scene.h"

typedef struct {
    LayerId ids[LAYER_COUNT];
    int count;
} LayerList;

LayerList scene_update_order(const Scene *scene);
LayerList scene_draw_order(const Scene *scene);

void layers_update(Scene *scene, const SceneInput *input);
void layers_draw(const Scene *const *scenes, int count);
// One slice of the work that would otherwise all fall on the first frame of a level.
void layers_prepare(Scene *scene);
bool layers_are_prepared(const Scene *scene);
