// A scene on a small off-screen canvas, with a view that a test arranges by hand.
#pragma once

#include "client/engine/canvas.h"
#include "client/layers/scene.h"

enum { STUDIO_VIEWER = 0 };

typedef struct {
    Canvas *canvas;
    Scene *scene;
    Level *level;
    View view;
    Roster roster;
    SceneInput input;
} Studio;

// A cmocka fixture. The level is two rooms with a wall between them at x = 8; the viewer stands in
// the left one, on tile (5, 4).
int studio_open(void **state);
int studio_close(void **state);
#define STUDIO_TEST(name) cmocka_unit_test_setup_teardown(name, studio_open, studio_close)

// Adds a figure in the next free slot for its kind. Add players before anything else.
Figure *studio_add(Studio *studio, Kind kind, Vec tile);
// Takes away the figure added last.
void studio_remove(Studio *studio);

// Updates the scene for some frames. The view's events are spent by the first.
void studio_play(Studio *studio, int frames);
// Draws, and returns a hash of the picture.
uint64_t studio_picture(Studio *studio);
// The picture a moment after a fresh start, so that two arrangements can be compared.
uint64_t studio_shoot(Studio *studio);
// A hash of the art alone, drawn all in white.
uint64_t studio_silhouette(Studio *studio, const char *art);
// From 0 to 255, the mean over a tile of the last picture.
int studio_brightness(const Studio *studio, Vec tile);
