// A straight band of light, which fades towards its edges.
#pragma once

#include "client/engine/canvas.h"

void streak_draw(Canvas *canvas, Point from, Point to, float width, Colour colour);
