// A charm's picture: its own sign, in a frame of its family's colour.
#pragma once

#include "client/layers/paint/stamp.h"
#include "common/defs/charm.h"

// 0xRRGGBB.
uint32_t charm_colour(int charm);
// `size` is its width. Each size is another texture.
void charm_icon_draw(Canvas *canvas, int charm, Point centre, float size, float opacity);
