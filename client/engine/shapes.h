// Smooth rounded panels, outlines and discs.
#pragma once

#include "client/engine/canvas.h"

// A radius of half the shorter side, or more, makes a pill or a disc.
void shape_panel(Canvas *canvas, Box box, float radius, Colour colour);
// Drawn just inside the box.
void shape_outline(Canvas *canvas, Box box, float radius, float thickness, Colour colour);
void shape_disc(Canvas *canvas, Point centre, float radius, Colour colour);
