// The drawing that every screen shares: scenery, widgets, fades and screenshots.
#pragma once

#include "client/app/screenshot.h"
#include "client/screens/screen_stack.h"

// What is on the display, so that an unchanged frame need not be drawn again.
typedef struct {
    uint64_t digest;
    Scenery scenery;
    Micros scenery_since;
    float veil; // It eases towards what the screen asks for.
    bool is_stale;
    Screenshot screenshot;
} Picture;

// Returns whether there was anything new to draw.
bool picture_draw(Picture *picture, Context *context, const ScreenStack *stack, bool is_visible);
