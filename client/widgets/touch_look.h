// What the touch controls of play are called on the screen.
#pragma once

#include "client/engine/control.h"

// Of the set that TOUCH_OTHER_ICONS asks for, if `is_other`.
ControlName touch_caption(Control control, bool is_other);
