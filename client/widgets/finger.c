// What a finger does to the widgets as they are shown: it taps the nearest control, drags a slider
// sideways, or scrolls.
#include <math.h>

#include "client/widgets/parts.h"

static const Point NOWHERE = {-CANVAS_WIDTH, -CANVAS_HEIGHT};

static const Widget *control_near(const Ui *ui, Point at)
{
    const Fit *fit = &ui->fit;
    float y = (at.y - fit->area.y) / fit->zoom;
    bool is_in_window = y >= fit->window.y && y <= fit->window.y + fit->window.h;
    const Widget *nearest = NULL;
    float least = 2 * GAP;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        Box box = ui_place(ui, widget);
        float distance = hypotf(at.x - SDL_clamp(at.x, box.x, box.x + box.w),
                                at.y - SDL_clamp(at.y, box.y, box.y + box.h));
        if (widget_is_control(widget) && (widget->is_pinned || is_in_window) && distance < least) {
            least = distance;
            nearest = widget;
        }
    }
    return nearest;
}

// The same point of a control, where its screen put that.
static Point as_declared(const Ui *ui, const Widget *control, Point at)
{
    if (!control) {
        return NOWHERE;
    }
    Box seen = ui_place(ui, control);
    Box box = box_inset(control->box, 0.5F);
    return (Point){box.x + box.w * clamp_unit((at.x - seen.x) / seen.w), box_centre(box).y};
}

static void follow_drag(Ui *ui, const Finger *finger)
{
    const Widget *control = control_near(ui, finger->origin);
    Point slide = {finger->at.x - finger->origin.x, finger->at.y - finger->origin.y};
    if (!ui->is_dragging && !ui->is_scrolling) {
        ui->is_dragging =
            control && control->kind == WIDGET_SLIDER && fabsf(slide.x) > fabsf(slide.y);
        ui->is_scrolling = !ui->is_dragging;
        ui->grip = ui->fit.scroll;
    }
    if (ui->is_scrolling) {
        ui->fit.scroll = ui->grip - slide.y / ui->fit.zoom;
    } else if (control) {
        ui->focus = control->order;
        ui->pointer = as_declared(ui, control, finger->at);
    }
}

void fit_follow_finger(Ui *ui)
{
    const Finger *finger = touch_finger(&ui->input->touch, TOUCH_TAP);
    ui->is_scrolling = ui->is_scrolling && finger->has_slid;
    if (ui->stroke.control == TOUCH_TAP) {
        const Widget *control = control_near(ui, ui->stroke.at);
        ui->pointer = ui->stroke.at = as_declared(ui, control, ui->stroke.at);
        ui->is_editing = ui->is_editing && control; // This puts an on-screen keyboard away.
    } else if (finger->has_slid) {
        follow_drag(ui, finger);
    }
}
