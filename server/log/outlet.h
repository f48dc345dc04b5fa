// A stream that never blocks its writers. A thread of its own carries the lines to a descriptor
// that may be slow, stuck or closed; what will not fit meanwhile is counted and dropped.
#pragma once

#include <stdio.h>

#include "common/base/error.h"

typedef struct Outlet Outlet;

Outlet *outlet_open(int descriptor, Error *error);
// Line-buffered, and closed with the outlet.
FILE *outlet_file(const Outlet *outlet);
uint64_t outlet_dropped_lines(const Outlet *outlet);
// Waits only briefly for what is still to be written.
void outlet_close(Outlet *outlet);
