// What the files of the widget set share.
#pragma once

#include "client/widgets/ui.h"

enum { CONTROL_PADDING = 18, ARROW_WIDTH = 28, FIELD_SHOWN_SIZE = 1024 + COMPOSITION_SIZE };

// Copies the widget's strings. A control takes the focus here if the pointer has come to it.
Widget *ui_add(Ui *ui, Widget widget);
const char *ui_keep(Ui *ui, const char *text);
// Whether the control declared last was clicked or accepted.
bool ui_take_press(Ui *ui, Box box);

// Decides where each widget is shown.
void fit_widgets(Ui *ui);
// Turns the finger's taps and drags on the widgets last shown into scrolling, or a mouse's deeds.
void fit_follow_finger(Ui *ui);
// The sticks and buttons of play.
void touch_controls_draw(const Input *input, Canvas *canvas);
void touch_draw_turn_request(Canvas *canvas);

static inline bool widget_is_control(const Widget *widget)
{
    return widget->kind >= WIDGET_BUTTON;
}

// Where a control with a name on its left shows its value.
static inline Box value_area(Box box)
{
    Box inner = narrowed(box, CONTROL_PADDING);
    return cut_right(&inner, SDL_min(inner.w * 0.56F, 400));
}

static inline Box slider_track(const Widget *slider)
{
    Box track = *slider->text ? value_area(slider->box) : narrowed(slider->box, CONTROL_PADDING);
    cut_right(&track, *slider->text ? 58 : 120);
    return box_around(box_centre(track), track.w - 20, 8);
}
