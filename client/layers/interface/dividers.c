#include "client/layers/interface/dividers.h"

#include "client/layers/interface/plaque.h"

static void draw_line(Canvas *canvas, float width, float height)
{
    Box line = box_around(box_centre(WHOLE_CANVAS), width, height);
    canvas_fill(canvas, box_inset(line, -4), DEEP_NIGHT);
    canvas_fill(canvas, line, VIOLET);
}

void dividers_draw(const Scene *scene)
{
    if (scene->pane.count == PANES_MAX - 1) {
        canvas_fill(scene->canvas, pane_at(PANES_MAX - 1, PANES_MAX).area, DEEP_NIGHT);
    }
    draw_line(scene->canvas, 2, CANVAS_HEIGHT);
    if (scene->pane.count > 2) {
        draw_line(scene->canvas, CANVAS_WIDTH, 2);
    }
}
