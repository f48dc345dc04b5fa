// A scene on a small off-screen canvas, with a view that a test arranges by hand.
#pragma once

#include "client/engine/canvas.h"
#include "client/layers/scene.h"

enum { TEST_SCENE_VIEWER = 0 };

typedef struct {
    Canvas *canvas;
    Scene *scene;
    Level *level;
    View view;
    Roster roster;
    SceneInput input;
} TestScene;

// A cmocka fixture. The level is two rooms with a wall between them at x = 8; the viewer stands in
// the left one, on tile (5, 4).
int test_scene_open(void **state);
int test_scene_close(void **state);
#define TEST_SCENE_TEST(name) \
    cmocka_unit_test_setup_teardown(name, test_scene_open, test_scene_close)

// Adds an entity in the next free slot for its type. Add players before anything else.
EntityState *test_scene_add(TestScene *test_scene, EntityType kind, Vec tile);
// Takes away the entity added last.
void test_scene_remove(TestScene *test_scene);

// Updates the scene for some frames. The view's events are spent by the first.
void test_scene_play(TestScene *test_scene, int frames);
// Draws, and returns a hash of the picture.
uint64_t test_scene_picture(TestScene *test_scene);
// The picture a moment after a fresh start, so that two arrangements can be compared.
uint64_t test_scene_shoot(TestScene *test_scene);
// A hash of the art alone, drawn all in white.
uint64_t test_scene_silhouette(TestScene *test_scene, const char *art);
// From 0 to 255, the mean over a tile of the last picture.
int test_scene_brightness(const TestScene *test_scene, Vec tile);
