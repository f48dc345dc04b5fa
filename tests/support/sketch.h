// Tiny levels for tests, drawn in text and built through the real builder.
//
//   #  wall      P  spawn        S, M  Sun's and Moon's spawn    L  lantern     K  keeper
//   c  chest     C  locked chest    k  key      f  flare         a  armour
//   w  sword     h  shield          b  bow      D  den with a chaser     N  den with a snuffer
//   ~  water     /  ice          =  gate     %  hedge         T  twin lantern     G  great lantern
//   O  bumper    U  pit
//
// Anything else is floor. Beyond the edge is solid, so a border is not needed.
#pragma once

#include "common/level/level.h"

// Rows end with '\n'. Both fail the test if the builder refuses; release the level afterwards.
Level *sketch_level(const char *rows);
Level *sketch_level_with(const LevelInfo *info, const char *rows);
// Has every den name these ghosts instead.
void sketch_name_ghosts(Level *level, const char *ghosts);
