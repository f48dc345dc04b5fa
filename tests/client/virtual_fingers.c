#include "tests/client/virtual_fingers.h"

#include "client/widgets/parts.h"

enum { SWIPES_MAX = 30 };

void resize_window(Rig *rig, int width, int height)
{
    SDL_SetWindowMinimumSize(rig->app->window.handle, 1, 1);
    SDL_SetWindowSize(rig->app->window.handle, width, height);
    canvas_begin(rig->context->canvas);
    canvas_present(rig->context->canvas);
}

void pick_up_phone(Rig *rig)
{
    rig->has_phone = true;
    rig->context->input.has_screen_keyboard = true;
    rig->context->input.device = DEVICE_TOUCH;
    rig->context->canvas->insets =
        (Insets){47.0F / PHONE_WIDTH, 0, 47.0F / PHONE_WIDTH, 21.0F / PHONE_HEIGHT};
    resize_window(rig, PHONE_WIDTH, PHONE_HEIGHT);
}

void finger(Rig *rig, SDL_EventType type, int id, Point at)
{
    Box whole = rig->context->canvas->screen;
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .touchId = 1,
                                           .fingerId = id,
                                           .x = (at.x - whole.x) / whole.w,
                                           .y = (at.y - whole.y) / whole.h}});
}

void swipe(Rig *rig, Point from, Point to)
{
    finger(rig, SDL_FINGERDOWN, 0, from);
    rig_frame(rig);
    finger(rig, SDL_FINGERMOTION, 0, to);
    rig_frame(rig);
    finger(rig, SDL_FINGERUP, 0, to);
    rig_frame(rig);
    rig_frame(rig);
}

// No finger is quite still.
void tap_at(Rig *rig, Point at)
{
    swipe(rig, at, (Point){at.x + 4, at.y + 4});
}

Point place_of(const Rig *rig, Control control)
{
    return box_centre(touch_place(&rig->context->input.touch.screen, control));
}

static const Widget *control_named(const Ui *ui, const char *text)
{
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget_is_control(widget) && strcmp(widget->text, text) == 0) {
            return widget;
        }
    }
    return NULL;
}

Box bring_into_sight(Rig *rig, const char *text)
{
    const Ui *ui = &rig->context->ui;
    if (ui->is_typing && ui->is_editing) {
        tap_at(rig, (Point){ui->fit.area.x + 1, 1});
    }
    for (int swipes = 0; swipes < SWIPES_MAX && control_named(ui, text); swipes++) {
        const Widget *control = control_named(ui, text);
        if (control->is_pinned || box_holds(ui->fit.window, box_centre(control->shown))) {
            return ui_place(ui, control);
        }
        Point middle = box_centre(WHOLE_CANVAS);
        bool is_below = control->shown.y > ui->fit.window.y;
        swipe(rig, middle, (Point){middle.x, middle.y + (is_below ? -200.0F : 200.0F)});
    }
    fail_msg("no finger can reach \"%s\"", text);
    return (Box){0};
}

void tap_way_back(Rig *rig)
{
    static const char *const WAYS[] = {"Back", "Resume", "Cancel", "Disconnect", "Skip", "Leave"};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (control_named(&rig->context->ui, WAYS[i])) {
            tap_at(rig, box_centre(bring_into_sight(rig, WAYS[i])));
            return;
        }
    }
    fail_msg("%s has no button that leads back", stack_top(&rig->app->stack)->state.name);
}
