// Layout by cutting: each call slices a piece off one side of an area, and shrinks the area.
#pragma once

#include "client/engine/geometry.h"

enum { ROW_HEIGHT = 46, GAP = 8 };

static inline Box cut_top(Box *area, float height)
{
    Box piece = {area->x, area->y, area->w, height};
    area->y += height;
    area->h -= height;
    return piece;
}

static inline Box cut_bottom(Box *area, float height)
{
    area->h -= height;
    return (Box){area->x, area->y + area->h, area->w, height};
}

static inline Box cut_left(Box *area, float width)
{
    Box piece = {area->x, area->y, width, area->h};
    area->x += width;
    area->w -= width;
    return piece;
}

static inline Box cut_right(Box *area, float width)
{
    area->w -= width;
    return (Box){area->x + area->w, area->y, width, area->h};
}

// The next line of a form, and the gap under it.
static inline Box cut_row(Box *area)
{
    Box row = cut_top(area, ROW_HEIGHT);
    cut_top(area, GAP);
    return row;
}

// One of `count` equal columns, `gap` apart.
static inline Box column_of(Box area, int index, int count, float gap)
{
    float pitch = (area.w + gap) / (float)count;
    return (Box){area.x + pitch * (float)index, area.y, pitch - gap, area.h};
}

static inline Box narrowed(Box box, float margin)
{
    return (Box){box.x + margin, box.y, box.w - 2 * margin, box.h};
}
