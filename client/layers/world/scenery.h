// What stands on the maze without being an entity: special ground, and a level's landmarks.
#pragma once

#include "client/layers/state/scene_state.h"

// Notes the landmarks of a level. One without a picture is left out.
void scenery_take(Scenery *scenery, const Level *level);
void scenery_draw(const Scene *scene);
