// How good a bot is.
#pragma once

#include "common/bots/bot.h"

// Skills differ only in a person's failings. Every bot knows the same and has the same tactics.
typedef struct {
    const char *name;
    int reaction_ticks;  // It takes from this to half as long again to notice anything.
    int turn_speed;      // Of its aim, in angle steps a tick.
    int aim_error;       // Angle steps, either way.
    int range_error;     // World units, either way.
    int dash_percent;    // How often it thinks of dashing when that would help.
    int shutter_percent; // And of the shutter.
    int dawdle_ticks;    // It looks about for up to this long after each errand.
    int roll_speed;      // As an orb, in units a tick.
    int lookahead_ticks; // How far it thinks a blow or a dash through; at 0, it minds only its
                         // step.
} Skill;

const Skill *skill_at(int skill);
