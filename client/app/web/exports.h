// What the page calls, in place of a main function and a loop.
#pragma once

#include "client/app/app.h"

typedef struct WebApp WebApp;

// `home` is the server that served the page. It, `room` and `name` are empty if there is none.
// Returns NULL after `page_report`.
WebApp *web_start(const char *home, const char *room, const char *name, bool is_touched);
// Returns the least time until the next frame, in milliseconds.
double web_frame(WebApp *web);

// Text that was typed, pasted or committed, and what an input method has not yet committed.
void web_type(const char *text);
void web_compose(const char *text);
void web_erase(void);

// The screen's widgets, as the JSON of `Widget[]` in types.d.ts. It lasts until the next call.
const char *web_widgets(WebApp *web);

void web_note_full_screen(WebApp *web, bool is_full_screen);
// What a notch or a system bar covers, as shares of the width and the height.
void web_set_insets(WebApp *web, float left, float top, float right, float bottom);
