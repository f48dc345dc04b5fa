// What the files of the widget set share.
#pragma once

#include "client/widgets/ui.h"

enum { CONTROL_PADDING = 18, ARROW_WIDTH = 28, SLIDER_NUMBER_WIDTH = 58 };

// Copies the widget's strings. A control takes the focus here if the pointer has come to it.
Widget *ui_add(Ui *ui, Widget widget);
const char *ui_keep(Ui *ui, const char *text);
// Whether the control declared last was clicked or accepted.
bool ui_take_press(Ui *ui, Box box);

static inline bool widget_is_control(const Widget *widget)
{
    return widget->kind >= WIDGET_BUTTON;
}

// Where a control with a name on its left shows its value.
static inline Box value_area(Box box)
{
    Box inner = narrowed(box, CONTROL_PADDING);
    return cut_right(&inner, inner.w * 0.56F);
}

static inline Box slider_track(Box box)
{
    Box track = value_area(box);
    cut_right(&track, SLIDER_NUMBER_WIDTH);
    return box_around(box_centre(track), track.w - 20, 8);
}
