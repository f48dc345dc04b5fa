// Places and colours on the canvas, which is 1280 by 720 whatever the window.
#pragma once

#include <SDL.h>

#include "common/base/basics.h"

enum { CANVAS_WIDTH = 1280, CANVAS_HEIGHT = 720 };

typedef SDL_FPoint Point;
typedef SDL_FRect Box;
typedef SDL_Color Colour;

#define WHOLE_CANVAS ((Box){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

// An initialiser, for tables; RGB is the same as an expression.
#define RGB_INIT(hex)                                     \
    {                                                     \
        (hex) >> 16, (hex) >> 8 & 0xFF, (hex)&0xFF, 0xFF, \
    }
#define RGB(hex) ((Colour)RGB_INIT(hex))
#define WHITE RGB(0xFFFFFF)
#define BLACK RGB(0x000000)

static inline float clamp_unit(float value)
{
    return SDL_clamp(value, 0.0F, 1.0F);
}

static inline Colour colour_fade(Colour colour, float opacity)
{
    colour.a = (uint8_t)((float)colour.a * clamp_unit(opacity));
    return colour;
}

static inline Box box_around(Point centre, float width, float height)
{
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

// A negative margin grows the box.
static inline Box box_inset(Box box, float margin)
{
    return (Box){box.x + margin, box.y + margin, box.w - 2 * margin, box.h - 2 * margin};
}

static inline bool box_holds(Box box, Point point)
{
    return SDL_PointInFRect(&point, &box);
}
