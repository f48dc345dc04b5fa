// What charms are built from: harm to one ghost, bursts, and effects that stay in the world. All of
// it reaches ghosts as a weapon does, so each kind and boss answers it in its own way.
#pragma once

#include "common/defs/charm.h"
#include "common/defs/effect_kind.h"
#include "common/game/world/object.h"

// Whose doing something is.
typedef struct {
    int player;
    CharmId charm;
} Source;

// Returns whether it took effect. A shove is away from `from`.
bool harm_ghost(World *world, Source source, Object *ghost, Harm harm, Vec from);
// Harms the ghosts in sight within `radius`, and returns how many.
int harm_around(World *world, Source source, Harm harm, Vec at, int radius);
// The same for what is called tick after tick: a ghost that it harms is then spared for a moment.
int harm_touching(World *world, Source source, Harm harm, Vec at, int radius);

// When the world is full of effects, it replaces the fire that is nearest to going out; failing
// that, it returns NULL.
Object *effect_leave(World *world, Source source, EffectKindId kind, Vec at);
// A line that only shows where something leapt.
void effect_bolt(World *world, Source source, const Object *from, Vec to);
// Has it last until the next tick, and no longer.
void effect_keep_up(Object *effect);
void effect_update(World *world, Object *effect);
void effect_show(const World *world, const Object *effect, EntityState *entity);
