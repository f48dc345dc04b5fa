// How a split screen shares out the canvas.
#pragma once

#include "client/engine/geometry.h"

enum { PANES_MAX = 4 };

// One player's part. A scene that is alone has the whole canvas.
typedef struct {
    int place, count;
    Box area;   // On the canvas.
    float zoom; // What is drawn there is this much smaller,
    Point size; // so that it has this many units to draw in.
} Pane;

// Two stand side by side; three or four take the quarters, in reading order.
static inline Pane pane_at(int place, int count)
{
    const float quarter_zoom = 0.75F; // The least at which a lamp's whole pool fits.
    Point side = {CANVAS_WIDTH / (count > 1 ? 2.0F : 1), CANVAS_HEIGHT / (count > 2 ? 2.0F : 1)};
    Box area = {place % 2 ? side.x : 0, place >= 2 ? side.y : 0, side.x, side.y};
    float zoom = count > 2 ? quarter_zoom : 1;
    return (Pane){place, max_int(count, 1), area, zoom, {side.x / zoom, side.y / zoom}};
}

static inline Point pane_to_canvas(const Pane *pane, Point at)
{
    return (Point){pane->area.x + at.x * pane->zoom, pane->area.y + at.y * pane->zoom};
}

static inline Point pane_from_canvas(const Pane *pane, Point at)
{
    return (Point){(at.x - pane->area.x) / pane->zoom, (at.y - pane->area.y) / pane->zoom};
}
