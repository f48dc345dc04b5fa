// Where the parts of the interface go, so that none covers another or hides the fight. Each claims
// its box as it is drawn, and those that can move look for a free place first.
#pragma once

#include "client/layers/state/scene_state.h"

// From the canvas's edge.
#define MARGIN 10.0F
// The strips along the top and the bottom lie within a level's outer wall.
#define STRIP_TOP 2.0F
#define STRIP_HEIGHT 35.0F
#define BELOW_STRIP 46.0F

void layout_begin(const Scene *const *scenes, int count);
// A phone has the picture to itself.
bool layout_is_handheld(const Scene *scene);
// On a phone, what is drawn until the release hangs on this point of the screen (0 to 1 each way).
void layout_anchor(const Scene *scene, float x, float y);
// Of what is being drawn in: the pane, or the whole canvas for what is shared.
float layout_width(const Scene *scene);
// The layer list does this after each layer.
void layout_release(const Scene *scene);

// Returns how solidly to draw there: less while the viewer or a threat is behind the box.
float layout_claim(const Scene *scene, Box box);
bool layout_is_free(const Scene *scene, Box box);
// The box, moved down (or up, from the lower half of the canvas) until it is clear.
Box layout_stack(const Scene *scene, Box box);
// A free place across the middle for a message, at `top` unless that would hide a player's view: a
// screen in quarters has what they all share along its foot, or in the quarter that is spare.
Box layout_message(const Scene *scene, float top, float width, float height);
// A free place for the player's own things, at the outer side of their pane.
Box layout_corner(const Scene *scene, float top, float width, float height);
// The free square on the edge of `frame` that is nearest to `wanted`, which is on that edge.
Point layout_slide(const Scene *scene, Box frame, Point wanted, float side);

// The whole level is in view, so a fight may be anywhere but in the strips.
bool layout_is_tight(const Scene *scene);
