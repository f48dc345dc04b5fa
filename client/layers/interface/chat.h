// The chat layer: recent lines, and the one being typed.
#pragma once

#include "client/layers/state/scene_state.h"

void chat_layer_add(Scene *scene, const ChatLine *line);
void chat_layer_update(Scene *scene, const SceneInput *input);
void chat_layer_draw(const Scene *scene);
