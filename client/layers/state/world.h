// What the layers that show the world keep between frames.
#pragma once

#include "client/engine/geometry.h"
#include "client/layers/state/scene_input.h"
#include "common/base/rng.h"
#include "common/defs/landmark.h"
#include "common/level/sight.h"

// A tile's side on the canvas, and a world unit's.
enum { TILE_SIDE = CANVAS_WIDTH * TILE / VIEW_WIDTH };
#define WORLD_UNIT ((float)TILE_SIDE / TILE)

typedef struct {
    Vec centre;
    Point corner; // Of the pane, from the level's corner. Always on a whole pixel.
    Point size;   // The pane's.
    float shake;  // How far it swings, in canvas units.
} Camera;

typedef struct Chunks Chunks;

// The view, the tile that it may straddle, and a tile more all round.
enum {
    CELLS_PER_TILE = 8,
    LIGHT_COLUMNS = (VIEW_WIDTH / TILE + 3) * CELLS_PER_TILE,
    LIGHT_ROWS = (VIEW_HEIGHT / TILE + 3) * CELLS_PER_TILE,
};

typedef enum { GLOW_WARM, GLOW_COOL, GLOW_COUNT } Glow;

typedef struct {
    Vec first_tile;
    Vec tiles; // How many are in use, across and down: fewer in a pane.
    uint16_t cells[GLOW_COUNT][LIGHT_ROWS][LIGHT_COLUMNS];
    float flames[SLOTS_MAX];       // How far each lantern has come up, from 0 to 1.
    float lamps[ROOM_PLAYERS_MAX]; // The radius that each is drawn with.
    Point tilt;                    // Downhill; 1 long at the steepest.
    float dawn;                    // Rises to 1 when the level is won.
    uint32_t wash;                 // A colour that the whole maze takes for a moment.
    float wash_share;
} Lighting;

// The pools of the flames in view, and the texture that their sum is drawn with.
typedef struct LightGrids LightGrids;
typedef struct Shading Shading;

typedef struct {
    uint8_t tiles[LEVEL_SIDE_MAX][LEVEL_SIDE_MAX]; // How far each has faded in.
    int count;                                     // Of those that have begun to.
} Explored;

typedef struct {
    Vec tile;
    int picture;
} Landmark;

typedef struct {
    Landmark landmarks[LANDMARKS_MAX]; // Back to front.
    int count;
} Scenery;

// An entity, with what the screen remembers of it from frame to frame.
typedef struct {
    EntityState entity;
    unsigned frame; // When it was last in the view.
    Point at;       // On the canvas.
    float opacity;  // 0 while it is in the dark.
    float age;      // Seconds in its present state.
    float progress; // The entity's, from 0 to 1, without the steps.
    float stride;   // Tiles travelled.
    float roll;     // The same, but signed: how far a ball has turned.
    float flash;    // Seconds for which it stays white.
    bool is_facing_left;
    float dazzle;     // Seconds for which a stun would be the doing of a flash.
    bool is_in_glare; // A ghost that a lit lantern is slowing.
} Actor;

typedef struct {
    Actor actors[SLOTS_MAX];       // By slot.
    const Actor *shown[SLOTS_MAX]; // Back to front.
    int shown_count;
    unsigned frame;
} Cast;

// A new particle takes the place of the oldest.
enum { PARTICLES_MAX = 512 };

typedef struct Particle {
    void (*draw)(const Scene *scene, const struct Particle *particle, Point at);
    const char *art;
    uint32_t paint;
    int size; // A sprite's growth, a ring's radius, or the number shown.
    Point at; // From the level's corner.
    Point velocity;
    float fall; // Acceleration; negative rises.
    float age;  // Negative while it waits to appear.
    float life;
} Particle;

typedef struct {
    Particle all[PARTICLES_MAX];
    int next;
    Rng rng;
} Particles;
