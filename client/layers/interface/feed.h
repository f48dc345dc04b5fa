// The feed layer: the latest news of the round, a line each.
#pragma once

#include "client/engine/geometry.h"
#include "client/layers/scene.h"

enum { FEED_LINES = 4 };

typedef struct {
    const char *icon;
    char subject[NAME_SIZE];
    Colour colour; // The subject's.
    char rest[2 * NAME_SIZE];
    float seconds; // Left.
} FeedLine;

typedef struct {
    FeedLine lines[FEED_LINES]; // Newest first.
} FeedLines;

void feed_update(Scene *scene, const SceneInput *input);
// The most that its present lines can cover of the canvas; empty while there are none.
Box feed_box(const Scene *scene);
void feed_draw(const Scene *scene);
