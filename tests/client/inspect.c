// What every screen must satisfy, whatever it shows.
#include <stdio.h>
#include <stdlib.h>

#include "client/widgets/parts.h"
#include "tests/client/virtual_input.h"

static void check_widget(Rig *rig, const Widget *widget)
{
    const Ui *ui = &rig->context->ui;
    const char *screen = stack_top(&rig->app->stack)->state.name;
    Box box = widget->box;
    if (box.x < 0 || box.y < 0 || box.x + box.w > CANVAS_WIDTH || box.y + box.h > CANVAS_HEIGHT) {
        fail_msg("%s: \"%s\" is off the canvas", screen, widget->text);
    }
    if (widget->kind == WIDGET_LABEL &&
        label_width(rig->app->window.canvas, widget->style, widget->text) > box.w) {
        fail_msg("%s: \"%s\" is cut short", screen, widget->text);
    }
    Gesture ways[WIDGETS_MAX];
    find_ways(ui, ways);
    if (widget_is_control(widget) && widget->order != ui->focus && !ways[widget->order]) {
        fail_msg("%s: no arrows lead to \"%s\"", screen, widget->text);
    }
    Box inner = box_inset(box, 0.5F);
    for (const Widget *other = ui->widgets; other < widget && widget_is_control(widget); other++) {
        if (widget_is_control(other) && SDL_HasIntersectionF(&inner, &other->box)) {
            fail_msg("%s: \"%s\" is over \"%s\"", screen, widget->text, other->text);
        }
    }
}

// A control's share of the gaps beside it is part of the target.
static void check_for_thumbs(Rig *rig, const Widget *widget)
{
    const Ui *ui = &rig->context->ui;
    const char *screen = stack_top(&rig->app->stack)->state.name;
    Box box = ui_place(ui, widget);
    Box safe = canvas_safe_area(rig->context->canvas);
    float mm_per_unit = (float)PHONE_HEIGHT_MM / CANVAS_HEIGHT;
    float gap = GAP * ui->fit.zoom;
    if ((box.h + gap) * mm_per_unit < 8.8F || (box.w + gap) * mm_per_unit < 7) {
        fail_msg("%s: \"%s\" is too small for a thumb", screen, widget->text);
    }
    bool is_low = widget->is_pinned && !ui->is_typing && box.y + box.h > safe.y + safe.h;
    if (box.x < safe.x || box.x + box.w > safe.x + safe.w || is_low) {
        fail_msg("%s: \"%s\" is outside the safe area", screen, widget->text);
    }
}

static void draw_settled(App *app)
{
    Micros now = app->context.now;
    app->picture.is_stale = true;
    app->picture.scenery = stack_scenery(&app->stack);
    app->picture.scenery_since = now;
    app->picture.veil = app->context.ui.veil;
    app->context.now += SECOND;
    assert_true(app_draw(app));
    app->context.now = now;
}

static void save_shots(Rig *rig, const char *folder)
{
    static const SDL_Point SIZES[] = {{800, 600}, {2560, 1440}, {1280, 720}};
    static const SDL_Point PHONE_SIZES[] = {{2340, 1080}, {PHONE_WIDTH, PHONE_HEIGHT}};
    const SDL_Point *sizes = rig->has_phone ? PHONE_SIZES : SIZES;
    App *app = rig->app;
    for (int i = 0; i < (rig->has_phone ? COUNT_OF(PHONE_SIZES) : COUNT_OF(SIZES)); i++) {
        // The number of widgets tells a screen's looks apart well enough.
        char name[96];
        snprintf(name, sizeof name, "%d-%s-%d.png", sizes[i].x, stack_top(&app->stack)->state.name,
                 app->context.ui.count);
        Path path = path_join(folder, name);
        if (!file_exists(path.text)) {
            SDL_SetWindowSize(app->window.handle, sizes[i].x, sizes[i].y);
            draw_settled(app);
            assert_true(canvas_save_png(app->window.canvas, path.text, &(Error){{0}}));
        }
    }
}

void rig_inspect(Rig *rig)
{
    const Ui *ui = &rig->context->ui;
    const char *folder = getenv("GLOAM_SHOTS");
    if (folder) {
        save_shots(rig, folder);
    }
    draw_settled(rig->app);
    assert_string_equal(rig->app->window.canvas->problem.text, "");
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        check_widget(rig, widget);
        if (rig->has_phone && widget_is_control(widget)) {
            check_for_thumbs(rig, widget);
        }
    }
}
