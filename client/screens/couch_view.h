// The people on the couch, as the screens show them.
#pragma once

#include "client/screens/page.h"

// The colour that a player wears, from 1, and the same as 0xRRGGBB.
int couch_view_colour(const Context *context, int place);
uint32_t couch_view_paint(const Context *context, int place);
// Their head and name.
void couch_view_name(Context *context, Box box, int place);
// Leads to Local Players, and says how to join or who has.
void couch_view_button(Context *context, Box box);

// A ribbon in each pane whose player has something to be told. With `shows_keys`, that is all.
void couch_view_panes(Context *context, bool shows_keys);
