// The name-tag layer: names over the nearest players, and a marker over the viewer.
#pragma once

#include "client/layers/scene.h"

typedef struct {
    float opacity[ROOM_PLAYERS_MAX];
} NameTags;

void name_tags_update(Scene *scene, const SceneInput *input);
void name_tags_draw(const Scene *scene);
