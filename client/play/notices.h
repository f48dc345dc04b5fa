// Short messages that appear over any screen for a few seconds.
#pragma once

#include "client/widgets/ui.h"

enum { NOTICES_MAX = 3 };

typedef struct {
    Error message;
    bool is_problem;
    Micros until; // 0 until it is first shown.
} Notice;

// Zeroed, there are none.
typedef struct {
    Notice list[NOTICES_MAX];
    int count;
} Notices;

void notices_add(Notices *notices, const char *text);
// Also printed on stderr.
void notices_report(Notices *notices, const Error *problem);
// They stand on `foot`, the height of what must stay in sight at the bottom of the canvas.
void notices_show(Notices *notices, Ui *ui, float foot, Micros now);
