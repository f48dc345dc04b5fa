// The chat layer: recent lines, and the one being typed.
#pragma once

#include "client/layers/scene.h"

enum { CHAT_LINES_SHOWN = 16 };

typedef struct {
    ChatLine lines[CHAT_LINES_SHOWN]; // Newest first.
    float seconds[CHAT_LINES_SHOWN];  // Until each fades. All return while the player types.
    int count;
    bool is_typing;
    char typed[CHAT_SIZE];
} Chat;

void chat_layer_update(Scene *scene, const SceneInput *input);
void chat_layer_draw(const Scene *scene);
