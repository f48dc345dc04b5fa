// An echo that crosses from side to side and grows duller each time, as in a stone hall.
#pragma once

#include "client/audio/synth/block.h"

typedef struct {
    float amount, feedback;
    Block *past; // A ring.
    int length, at;
} Echo;

Echo echo_new(float amount, float seconds, float feedback);
void echo_free(Echo *echo);
void echo_apply(Echo *echo, Block *block);
