// The objects layer: every entity in view, animated, masked by the dark and drawn back to front.
#pragma once

#include "client/layers/state/scene_state.h"

void objects_update(Scene *scene, const SceneInput *input);
// Threats and the viewer are left to `fighters_draw`, which comes after the particles.
void objects_draw(const Scene *scene);
void fighters_draw(const Scene *scene);

bool actor_is_threat(const Scene *scene, const Actor *actor);

// How solidly the entity in a slot is drawn: 0 if it is absent, off the canvas or in the dark.
float cast_opacity(const Cast *cast, int slot);
// Any slot is safe.
void cast_flash(Cast *cast, int slot);
