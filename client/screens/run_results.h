// What the results of a stage, or of a whole run, add to those of any level.
#pragma once

#include "client/screens/run_view.h"

enum { RUN_RESULTS_HEIGHT = ROUTE_HEIGHT + 76 };

const char *run_results_headline(const Run *run, Outcome outcome);
// The route, why the run ended, its seed, and the player's charms.
void run_results_show(Context *context, Box area, const RunInfo *info);
// Of a lost run: what dealt the last blow, or was left undone, and how to do better.
void run_results_lesson(Context *context, Box area, const Run *run);
// What the stage that was just completed has paid.
void run_results_reward(Ui *ui, Box box, const Run *run);
