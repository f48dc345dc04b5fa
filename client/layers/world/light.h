// The light layer. It adds up the pools of the viewer's lamp and the lit lanterns, darkens the maze
// with the sum, and so decides what is in the dark.
#pragma once

#include "client/layers/scene.h"
#include "client/layers/world/pool.h"

// The view, the tile that it may straddle, and a tile more all round.
enum {
    LIGHT_COLUMNS = (VIEW_WIDTH / TILE + 3) * CELLS_PER_TILE,
    LIGHT_ROWS = (VIEW_HEIGHT / TILE + 3) * CELLS_PER_TILE,
};

typedef enum { GLOW_WARM, GLOW_COOL, GLOW_COUNT } Glow;

typedef struct {
    Vec first_tile;
    uint16_t cells[GLOW_COUNT][LIGHT_ROWS][LIGHT_COLUMNS];
    float flames[SLOTS_MAX]; // How far each lantern has come up, from 0 to 1.
    float dawn;              // Rises to 1 when the level is won.
    uint32_t wash;           // A colour that the whole maze takes for a moment.
    float wash_share;
} Lighting;

// The pools of the flames in view, and the texture that their sum is drawn with.
typedef struct Pools Pools;

Pools *pools_new(void);
// NULL is allowed.
void pools_free(Pools *pools);

void light_update(Scene *scene, const SceneInput *input);
void light_draw(const Scene *scene);
void light_wash(Lighting *lighting, uint32_t colour);

// 0 in the dark and 1 in the light, with a short fade at the light's edge.
float light_visibility(const Scene *scene, Vec at);
