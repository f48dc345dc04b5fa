// The deeds of the journal. A new one is a row in deeds.c.
#pragma once

#include "client/layers/paint/outfit.h"
#include "common/run/run.h"
#include "common/view/view.h"

enum { DEED_COUNT = 16 };

// What a player can see just now.
typedef struct {
    const View *view; // NULL unless they are playing a round.
    const Run *run;   // NULL unless they have a place in one,
    int runner;       // which is this.
} Moment;

// How many times the thing was done in that moment.
typedef int DeedTest(const Moment *moment, int argument);

typedef struct {
    const char *name; // The player's progress stores it.
    const char *title;
    const char *sentence;
    DeedTest *test;
    int argument;
    int times;    // Within one round.
    Outfit prize; // A hat or a lamp.
} Deed;

const Deed *deed_at(int deed);
const Garment *deed_prize(const Deed *deed);
// The deed that earns this hat or this lamp; NULL for a plain one.
const Deed *deed_that_earns(Outfit prize);
