// Chat on the screens that are not play itself. Alone, there is none.
#pragma once

#include "client/screens/page.h"

enum { CHAT_STRIP_HEIGHT = 88 };

bool chat_box_is_offered(const Context *context);
// A field to write in.
void chat_box_field(Context *context, Box box);
// The last lines, over that field.
void chat_box_show(Context *context, Box area);
// The same, side by side, in a box CHAT_STRIP_HEIGHT high.
void chat_box_strip(Context *context, Box area);
// That strip, on a panel along the foot of the canvas.
void chat_box_at_foot(Context *context);
