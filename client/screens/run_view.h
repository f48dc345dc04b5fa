// The pictures and words of a run that its screens share.
#pragma once

#include "client/net/run.h"
#include "client/screens/page.h"

enum { ROUTE_HEIGHT = 74 };

// NULL unless the player's room has a run.
const RunInfo *run_view_info(const Context *context);
// The way from dusk to dawn, and how far the team has come. Districts ahead are not named.
void run_view_route(Ui *ui, Box box, const Run *run);
// Such as "Tonight · Normal · Seed K7Q-2XM".
void run_view_caption(Ui *ui, Box box, LabelStyle style, const RunInfo *info);
void run_view_charm(Ui *ui, Box box, int charm);
// In a row from the left, as large as fits.
void run_view_charms(Ui *ui, Box box, CharmSet charms);
void run_view_reward(Ui *ui, Box box, Reward reward);
// The kind of ghost that is master of the stage's district.
int run_view_boss(const NightStage *stage);
// The one thing to know as the run's stage begins.
const char *run_view_briefing(const Run *run);
