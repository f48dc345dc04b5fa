// A stamp is SVG art in one pose. Its parts are stacked, recoloured, turned and scaled as vectors
// and rasterised once, so that drawing it is a plain copy, which even the software renderer does
// quickly. Every different pose is another texture: animate in a few fixed steps.
#pragma once

#include "client/engine/canvas.h"
#include "common/base/text.h"

enum { STAMP_PARTS_MAX = 4, STAMP_DIRECTIONS = 32 };

// Zeroed, a member changes nothing. The point (0, 0) of the art is the pivot.
typedef struct {
    const char *parts[STAMP_PARTS_MAX]; // Bottom first; any may be NULL.
    uint32_t paint;                     // 0xRRGGBB, in place of the art's three reds.
    int hue;                            // Degrees by which every colour is turned.
    int turn;                           // Clockwise, in the game's angle steps.
    int growth;                         // Per cent added to the size.
    int squash;                         // Per cent wider and lower.
    bool is_mirrored;                   // Before it is turned.
    bool is_flashing;                   // All white.
    bool is_kept;                       // However long it goes unused.
} Stamp;

#define STAMP(name) ((Stamp){.parts = {name}})

// The nearest of the directions in which things are stamped.
int stamp_direction(int angle);
// Where a point of the art lies in this pose, from the pivot.
Point stamp_offset(const Stamp *stamp, Point point);
void stamp_draw(Canvas *canvas, Stamp stamp, Point at, float opacity);
