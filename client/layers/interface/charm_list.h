// Who holds which charms: the viewer's under their hearts, and everyone's on the scoreboard.
#pragma once

#include "client/layers/state/scene_state.h"

#define CHARM_LINE_HEIGHT 25.0F

// None for someone who is not in the round.
CharmSet charms_of_player(const Scene *scene, int player);

void charm_bar_update(Scene *scene);
// Each icon leaps when its charm acts.
void charm_bar_draw(const Scene *scene);
// A row of icons, which close up to fit the box.
void charm_row_draw(const Scene *scene, int player, Box box);
// The viewer's charms in words, a line each, as many as fit the box.
void charm_lines_draw(const Scene *scene, Box box);
