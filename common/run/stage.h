// Playing the stages of a run: what it puts into a world, and what it takes from one that has
// ended.
#pragma once

#include "common/game/world/world.h"
#include "common/run/run.h"

// `level` is what `stage_order` made of `run_stage`.
WorldSetup run_world_setup(const Run *run, Level *level);
// For a runner who came after the world was made: call it before they join.
void run_equip(const Run *run, int runner, World *world);
// Pays for a completed stage and goes on to the choices or to dawn. Any other outcome loses the
// run.
void run_finish_stage(Run *run, const World *world);
